import type { Value } from "../../api";
import { plural } from "../../locales/format";
import { propagationEn as en, propagationZh as zh } from "../../locales/propagation";
import type { Facts, Stories } from "../../locales/story";

/** The listing that propagates or picks its order calls the vertex `x`. */
const vertex = ({ vars }: Facts, index = vars.v ?? vars.x): Value | undefined =>
  (vars.vertices as Value[])[Number(index)];

export default {
  family: "constrain",
  aliases: {
    "P2819 · m-coloring · graph coloring · 图的 m 着色 · 染色": "",
    "Map colouring · map coloring · Australia · CSP · 地图着色": "australia",
  },
  en: {
    title: "Graph colouring",
    cuts: { neighbor: "a neighbour has that colour", emptied: "leaves a vertex no colour" },
    choice: ({ choice }) => `colour ${choice}`,
    // Propagation counts the vertices without a colour down to 0.
    progress: (now, goal) => (goal === 0 ? `${now} left to colour` : `${now} of ${goal} coloured`),
    task: ({ vars }) => `With ${plural(vars.colors, "colour")}, paint the vertices so that no edge joins two alike.`,
    choose: (facts) => `Choose: give ${vertex(facts)} colour ${facts.choice}.${en.struck(facts, "option")}`,
    undo: (facts) => `Undo: take colour ${facts.choice} off ${vertex(facts)}.${en.restored(facts, "option")}`,
    reject: {
      neighbor: (facts) =>
        `Reject colour ${facts.choice} for ${vertex(facts)}: its neighbour ${vertex(facts, facts.reason.vertex)} has it.`,
      emptied: (facts) =>
        `Reject colour ${facts.choice} for ${vertex(facts)}: ${vertex(facts, facts.reason.variable)} would have no colour left.`,
    },
    none: () => "This graph needs more colours.",
    terms: { ...en.terms, first: "first vertex", fewest: "fewest colours left" },
    mistakes: en.mistakes,
    presets: {
      odd: "An odd cycle in 2 colours",
      australia: "The map of Australia",
      forward: "Australia: forward checking",
      arc: "Australia: what arc consistency saves",
    },
  },
  zh: {
    title: "图的着色",
    cuts: { neighbor: "邻点已用这种颜色", emptied: "使某顶点无色可用" },
    choice: ({ choice }) => `颜色 ${choice}`,
    progress: (now, goal) => (goal === 0 ? `还有 ${now} 个顶点没着色` : `共 ${goal} 个顶点，已着色 ${now} 个`),
    task: ({ vars }) => `用 ${vars.colors} 种颜色给顶点着色，使每条边的两端颜色不同。`,
    choose: (facts) => `做选择：给 ${vertex(facts)} 涂上颜色 ${facts.choice}。${zh.struck(facts, "候选颜色")}`,
    undo: (facts) => `撤销选择：擦掉 ${vertex(facts)} 的颜色 ${facts.choice}。${zh.restored(facts, "候选颜色")}`,
    reject: {
      neighbor: (facts) =>
        `剪枝：${vertex(facts)} 的邻点 ${vertex(facts, facts.reason.vertex)} 已经是颜色 ${facts.choice}。`,
      emptied: (facts) =>
        `剪枝：若给 ${vertex(facts)} 涂上颜色 ${facts.choice}，${vertex(facts, facts.reason.variable)} 就没有颜色可用了。`,
    },
    none: () => "这个图需要更多的颜色。",
    terms: { ...zh.terms, first: "按顶点顺序", fewest: "剩余颜色最少优先" },
    mistakes: zh.mistakes,
    presets: {
      odd: "奇环，2 种颜色",
      australia: "澳大利亚地图",
      forward: "澳大利亚：前向检查",
      arc: "澳大利亚：弧相容能省多少",
    },
  },
} satisfies Stories;
