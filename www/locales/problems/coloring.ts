import type { Value } from "../../api";
import { plural } from "../format";
import type { Facts, Stories } from "../story";

const vertex = ({ it }: Facts, index = it.v): Value | undefined => (it.vertices as Value[])[Number(index)];

export default {
  family: "constrain",
  aliases: {
    "P2819 · m-coloring · graph coloring · 图的 m 着色 · 染色": "",
    "Map colouring · map coloring · Australia · CSP · 地图着色": "australia",
  },
  en: {
    title: "Graph colouring",
    cuts: { neighbor: "a neighbour has that colour" },
    task: ({ it }) => `With ${plural(it.colors, "colour")}, paint the vertices so that no edge joins two alike.`,
    choose: (facts) => `Choose: give ${vertex(facts)} colour ${facts.choice}.`,
    undo: (facts) => `Undo: take colour ${facts.choice} off ${vertex(facts)}.`,
    reject: {
      neighbor: (facts) =>
        `Reject colour ${facts.choice} for ${vertex(facts)}: its neighbour ${vertex(facts, facts.reason.vertex)} has it.`,
    },
    none: () => "This graph needs more colours.",
    presets: { odd: "An odd cycle in 2 colours", australia: "The map of Australia" },
  },
  zh: {
    title: "图的着色",
    cuts: { neighbor: "邻点已用这种颜色" },
    task: ({ it }) => `用 ${it.colors} 种颜色给顶点着色，使每条边的两端颜色不同。`,
    choose: (facts) => `做选择：给 ${vertex(facts)} 涂上颜色 ${facts.choice}。`,
    undo: (facts) => `撤销选择：擦掉 ${vertex(facts)} 的颜色 ${facts.choice}。`,
    reject: {
      neighbor: (facts) =>
        `剪枝：${vertex(facts)} 的邻点 ${vertex(facts, facts.reason.vertex)} 已经是颜色 ${facts.choice}。`,
    },
    none: () => "这个图需要更多的颜色。",
    presets: { odd: "奇环，2 种颜色", australia: "澳大利亚地图" },
  },
} satisfies Stories;
