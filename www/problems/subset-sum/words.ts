import type { Value } from "../../api";
import { list } from "../../locales/format";
import type { Facts, Stories } from "../../locales/story";
import subsets, { item, skips } from "../subsets/words";

const sum = (facts: Facts): string =>
  `${facts.vars.total} + ${item(facts)} = ${Number(facts.vars.total) + Number.parseInt(item(facts), 10)}`;

/** What to add to an overshoot that ends the loop. */
function afterBreak({ flags }: Facts, ifSorted: string, ifUnsorted: string): string {
  if (!flags.includes("breaks")) return "";
  return flags.includes("sorts") ? ifSorted : ifUnsorted;
}

const notPositiveZh = ([position, item, max]: Value[]): string =>
  `第 ${position} 个元素是“${item}”，但每个元素都必须是 1 到 ${max} 之间的整数`;

export default {
  family: "select",
  aliases: {
    "39 · Combination Sum · 组合总和": "items=2, 3, 6, 7&target=7&reuse",
    "40 · Combination Sum II · 组合总和 II": "items=1, 1, 2, 5, 6&target=8",
    "Sum of subsets": "",
  },
  en: {
    ...subsets.en,
    title: "Subset sum",
    cuts: { ...subsets.en.cuts, overshoot: "over the target", unreachable: "the rest cannot reach the target" },
    progress: (now, goal) => `the sum is ${now}${now === goal ? "" : `, not ${goal}`}`,
    task: ({ vars }) => `Find every way to make ${vars.target} from ${list(vars.items as Value[])}.`,
    choose: (facts) =>
      `Choose ${facts.vars.binary ? `to ${skips(facts) ? "skip" : "take"} ` : ""}${item(facts)}: the sum ${skips(facts) ? "stays at" : "rises to"} ${facts.vars.total}.`,
    undo: (facts) =>
      skips(facts)
        ? subsets.en.undo(facts)
        : `Undo: take ${item(facts)} off the path, and the sum falls to ${facts.vars.total}.`,
    reject: {
      ...subsets.en.reject,
      overshoot: (facts) =>
        `Reject ${item(facts)}: ${sum(facts)} overshoots ${facts.vars.target}.${afterBreak(facts, " No later item is smaller, so none is tried.", " No later item is tried, although they are not sorted.")}`,
      unreachable: (facts) =>
        `Reject ${facts.vars.binary ? (skips(facts) ? "skipping " : "taking ") : ""}${item(facts)}: with every item after it, the sum is ${facts.reason.most}, which is short of ${facts.vars.target}.`,
    },
    none: ({ vars }) => `No choice of items adds up to ${vars.target}.`,
    terms: { ...subsets.en.terms, reachable: "reach test", sorted: "sort and break" },
    mistakes: { "break-unsorted": "break without sorting" },
    presets: {
      ...subsets.en.presets,
      reused: "Items may be reused",
      reachable: "Cut what cannot reach the target",
      sorted: "Sort, then break",
      unsorted: "break without sorting",
      subproblems: "Repeated subproblems",
      coins: "Change for 100",
    },
  },
  zh: {
    ...subsets.zh,
    title: "子集和",
    cuts: { ...subsets.zh.cuts, overshoot: "超过目标", unreachable: "剩下的凑不到目标" },
    progress: (now, goal) => `和是 ${now}${now === goal ? "" : `，不是 ${goal}`}`,
    task: ({ vars }) => `从 ${list(vars.items as Value[])} 中选数，找出和为 ${vars.target} 的所有方法。`,
    choose: (facts) =>
      skips(facts)
        ? `做选择：不选 ${item(facts)}，和仍是 ${facts.vars.total}。`
        : `做选择：加入 ${item(facts)}，和变为 ${facts.vars.total}。`,
    undo: (facts) =>
      skips(facts) ? subsets.zh.undo(facts) : `撤销选择：去掉 ${item(facts)}，和回到 ${facts.vars.total}。`,
    reject: {
      ...subsets.zh.reject,
      overshoot: (facts) =>
        `剪枝：${sum(facts)}，超过了 ${facts.vars.target}。${afterBreak(facts, "后面的元素不会更小，所以都不再尝试。", "后面的元素都不再尝试，可它们并没有排过序。")}`,
      unreachable: (facts) =>
        `剪枝：${skips(facts) ? "不选" : "选"} ${item(facts)}，再加上它后面的所有元素，和也只有 ${facts.reason.most}，凑不到 ${facts.vars.target}。`,
    },
    none: ({ vars }) => `怎么选都凑不出 ${vars.target}。`,
    faults: {
      "not-positive": notPositiveZh,
      "too-many-terms": ([max]) => `重复使用元素时，一个和最多 ${max} 项，请减小目标`,
      "too-many-sums": () => "重复使用元素时凑法多到数不完，请减小目标或减少元素",
    },
    terms: { ...subsets.zh.terms, reachable: "检查能否凑到目标", sorted: "排序并提前退出循环" },
    mistakes: { "break-unsorted": "没排序就用 break" },
    presets: {
      ...subsets.zh.presets,
      reused: "元素可以重复使用",
      reachable: "剪掉凑不到目标的分支",
      sorted: "先排序，再 break",
      unsorted: "没排序就用 break",
      subproblems: "重复的子问题",
      coins: "用硬币凑 100",
    },
  },
} satisfies Stories;
