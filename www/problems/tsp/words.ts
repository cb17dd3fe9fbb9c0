import type { Value } from "../../api";
import type { Facts, Stories } from "../../locales/story";
import cycles from "../hamiltonian/words";

function costAfter({ vars }: Facts): string {
  const [from, to] = [vars.here, vars.city].map((name) => (vars.vertices as Value[]).indexOf(name as Value));
  const leg = Number((vars.distances as number[][])[from ?? 0]?.[to ?? 0]);
  return `${vars.cost} + ${leg} = ${Number(vars.cost) + leg}`;
}

export default {
  family: "optimize",
  aliases: { "P1171 · TSP · traveling salesman · traveling salesperson · 旅行售货员 · 货郎担": "" },
  en: {
    ...cycles.en,
    title: "Travelling salesman",
    progress: (now, goal, { state }) =>
      `${now} of ${goal} visited${now === goal && !state.endHolds ? ", but no edge leads back" : ""}`,
    task: ({ vars }) =>
      `Find the cheapest round trip from ${(vars.vertices as Value[])[0]} that visits each city once.`,
    choose: (facts) => `Choose: go from ${facts.vars.here} to ${facts.choice}. The cost so far is ${costAfter(facts)}.`,
    reject: {
      ...cycles.en.reject,
      bound: ({ choice, state }) =>
        `Reject ${choice}: a tour that way costs at least ${state.beaten}, which cannot beat the best so far, ${state.best}.`,
    },
    terms: { cheapest: "bound by cheapest exits", cost: "bound by cost so far", none: "no bound" },
    mistakes: { "tight-bound": "The bound takes each dearest edge, not the cheapest" },
    presets: {
      five: "Five cities",
      bounds: "What the bound saves",
      "one-way": "One-way distances",
      coordinates: "Cities as coordinates",
      "too-tight": "A bound that is too tight",
    },
    grown: "The cities are scattered over a grid of streets.",
  },
  zh: {
    ...cycles.zh,
    title: "旅行商问题",
    progress: (now, goal, { state }) =>
      `共 ${goal} 个城市，已到 ${now} 个${now === goal && !state.endHolds ? "，但回不到起点" : ""}`,
    task: ({ vars }) => `从 ${(vars.vertices as Value[])[0]} 出发，找出恰好经过每个城市一次、费用最小的回路。`,
    choose: (facts) => `做选择：从 ${facts.vars.here} 走到 ${facts.choice}，当前费用为 ${costAfter(facts)}。`,
    reject: {
      ...cycles.zh.reject,
      bound: ({ choice, state }) =>
        `剪枝：走到 ${choice}，回路的费用至少是 ${state.beaten}，而当前最优值已是 ${state.best}。`,
    },
    terms: { bound: "限界函数", cheapest: "最小出边下界", cost: "当前费用下界", none: "不限界" },
    mistakes: { "tight-bound": "下界用了最大出边，而不是最小出边" },
    faults: {
      "city-count": ([max]) => `回路需要 3 到 ${max} 个城市`,
      "no-distance": ([edge, max]) => `边 ${edge} 需要一个 0 到 ${max} 之间的整数距离，如 ${edge}:30`,
    },
    presets: {
      five: "五个城市",
      bounds: "限界省了多少",
      "one-way": "往返距离不同",
      coordinates: "用坐标给出城市",
      "too-tight": "过紧的限界",
    },
    grown: "城市散布在棋盘式的街道上。",
  },
} satisfies Stories;
