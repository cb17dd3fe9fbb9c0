import type { Value } from "../../api";
import { decision, outOf } from "../../locales/format";
import type { Facts, Stories } from "../../locales/story";

/** The load's weight and value with the item of this step. The listings count in whole units, which add up exactly. */
function loadAfter({ choice, vars }: Facts): number[] {
  const index = Number(decision(choice)[1]);
  const after = (sum?: Value, amounts?: Value, scale?: Value): number =>
    (Number(sum) + Number((amounts as Value[])[index])) / Number(scale);
  return [
    after(vars.weight, vars.scaledWeights, vars.weightScale),
    after(vars.value, vars.scaledValues, vars.valueScale),
  ];
}

const weightSum = (facts: Facts): string =>
  `${Number(facts.vars.weight) / Number(facts.vars.weightScale)} + ${chosenItem(facts)[1]} = ${loadAfter(facts)[0]}`;

/** The number, the weight and the value of the item that a choice is about. */
function chosenItem({ choice, vars }: Facts): (Value | undefined)[] {
  const index = Number(decision(choice)[1]);
  return [index, (vars.weights as Value[])[index], (vars.values as Value[])[index]];
}

/** The item as its card in the picture shows it, or only its number. */
function cardOf(facts: Facts, hasRoom: boolean): string {
  const [index, weight, value] = chosenItem(facts);
  return hasRoom ? `${index} (w ${weight}, v ${value})` : `${index}`;
}

function itemEn(facts: Facts): string {
  const [index, weight, value] = chosenItem(facts);
  return `item ${index} (weight ${weight}, value ${value})`;
}

function itemZh(facts: Facts): string {
  const [index, weight, value] = chosenItem(facts);
  return `物品 ${index}（重 ${weight}，价值 ${value}）`;
}

export default {
  family: "optimize",
  aliases: { "P1048 · 01背包 · 采药 · branch and bound · 限界函数": "" },
  en: {
    title: "0-1 knapsack",
    level: (item) => `item ${item}`,
    cuts: { "too-heavy": "too heavy" },
    choice: (facts, hasRoom) => `${decision(facts.choice)[0] ? "take" : "skip"} item ${cardOf(facts, hasRoom)}`,
    progress: (now, goal) => `${outOf(now, goal, "item")} decided`,
    task: ({ vars }) => `Pack the greatest value that weighs at most ${vars.capacity}.`,
    choose: (facts) =>
      facts.vars.take
        ? `Choose: take ${itemEn(facts)}. The load weighs ${loadAfter(facts).join(" and is worth ")}.`
        : `Choose: skip ${itemEn(facts)}.`,
    undo: ({ vars }) =>
      vars.take ? `Undo: take item ${vars.i} out again.` : `Undo: item ${vars.i} is undecided again.`,
    reject: {
      "too-heavy": (facts) =>
        `Reject taking item ${facts.vars.i}: ${weightSum(facts)} is over the capacity of ${facts.vars.capacity}.`,
      bound: ({ vars, state }) =>
        `Reject ${vars.take ? "taking" : "skipping"} item ${vars.i}. Its bound, ${state.beaten}, cannot beat the best so far, ${state.best}.`,
    },
    terms: { fractional: "fractional bound", remaining: "bound by all remaining items", none: "no bound" },
    mistakes: { "tight-bound": "The fractional bound drops its fraction" },
    presets: {
      five: "Five items",
      bounds: "What the bound saves",
      "too-tight": "A bound that is too tight",
      decimals: "Decimals",
      huge: "20 items",
    },
    grown: "Each value is its weight plus 10, and half of the weight fits.",
  },
  zh: {
    title: "0-1 背包",
    level: (item) => `物品 ${item}`,
    cuts: { "too-heavy": "超重" },
    choice: (facts, hasRoom) => `${decision(facts.choice)[0] ? "选" : "不选"}物品 ${cardOf(facts, hasRoom)}`,
    progress: (now, goal) => `共 ${goal} 个物品，已决定 ${now} 个`,
    task: ({ vars }) => `在总重量不超过 ${vars.capacity} 的前提下，装入价值最大的物品。`,
    choose: (facts) =>
      facts.vars.take
        ? `做选择：装入${itemZh(facts)}。现在重量为 ${loadAfter(facts).join("，价值为 ")}。`
        : `做选择：不选${itemZh(facts)}。`,
    undo: ({ vars }) => (vars.take ? `撤销选择：取出物品 ${vars.i}。` : `撤销选择：物品 ${vars.i} 重新待定。`),
    reject: {
      "too-heavy": (facts) =>
        `剪枝：装入物品 ${facts.vars.i} 后重 ${weightSum(facts)}，超过容量 ${facts.vars.capacity}。`,
      bound: ({ vars, state }) =>
        `剪枝：${vars.take ? "选" : "不选"}物品 ${vars.i}，价值至多 ${state.beaten}，而当前最优值已是 ${state.best}。`,
    },
    terms: {
      weights: "重量",
      values: "价值",
      capacity: "容量",
      bound: "限界函数",
      fractional: "分数背包上界",
      remaining: "剩余价值上界",
      none: "不限界",
    },
    mistakes: { "tight-bound": "分数背包上界漏掉了分数部分" },
    faults: {
      "not-amount": ([item, max, places]) => `“${item}”不是 0 到 ${max} 之间、最多 ${places} 位小数的数`,
      unpaired: ([values, weights]) => `它有 ${values} 个元素，而重量有 ${weights} 个`,
    },
    presets: {
      five: "五个物品",
      bounds: "限界省了多少",
      "too-tight": "过紧的限界",
      decimals: "带小数",
      huge: "20 个物品",
    },
    grown: "每个物品的价值是重量加 10，容量是总重量的一半。",
  },
} satisfies Stories;
