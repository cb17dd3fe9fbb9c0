import type { Value } from "../../api";
import { ordinal } from "../../locales/format";
import type { Facts, Stories } from "../../locales/story";

/** Under a mistake the path may be as long, or longer, for other reasons. */
const isFull = ({ vars, state }: Facts): boolean =>
  state.stack.length === (vars.vertices as Value[]).length && state.path.length + 1 === state.stack.length;

export default {
  family: "walk",
  aliases: { "Hamilton circuit · 哈密尔顿回路 · 汉密尔顿回路": "" },
  en: {
    title: "Hamiltonian cycles",
    unnamedLevel: (number) => `${ordinal(number)} stop`,
    cuts: { visited: "already on this branch", "no-edge": "no edge leads there" },
    progress: (now, goal, { state }) =>
      `${now} of ${goal} visited${now === goal && !state.endHolds ? ", but no edge leads back" : ""}`,
    task: ({ vars }) => `Find every round trip from ${(vars.vertices as Value[])[0]} that visits each vertex once.`,
    fallsShort: (facts) =>
      isFull(facts) &&
      `The end condition does not hold: the path is complete, but no edge leads from ${facts.vars.here} back to ${facts.state.origin}.`,
    choose: ({ vars, choice }) => `Choose: go from ${vars.here} to ${choice}.`,
    undo: ({ vars, choice }) => `Undo: go back from ${choice} to ${vars.here}.`,
    reject: {
      visited: ({ choice }) => `Reject ${choice}: the path has been there already.`,
      "no-edge": ({ vars, choice }) => `Reject ${choice}: no edge leads there from ${vars.here}.`,
    },
    none: () => "No cycle passes through every vertex.",
    presets: { complete: "Complete graph on 5 vertices" },
  },
  zh: {
    title: "哈密顿回路",
    unnamedLevel: (number) => `第 ${number} 站`,
    cuts: { visited: "已经访问过", "no-edge": "没有边相连" },
    progress: (now, goal, { state }) =>
      `共 ${goal} 个顶点，已到 ${now} 个${now === goal && !state.endHolds ? "，但回不到起点" : ""}`,
    task: ({ vars }) => `从 ${(vars.vertices as Value[])[0]} 出发，找出恰好经过每个顶点一次的所有回路。`,
    fallsShort: (facts) =>
      isFull(facts) && `不满足结束条件：所有顶点都已经过，但从 ${facts.vars.here} 没有边回到 ${facts.state.origin}。`,
    choose: ({ vars, choice }) => `做选择：从 ${vars.here} 走到 ${choice}。`,
    undo: ({ vars, choice }) => `撤销选择：从 ${choice} 退回 ${vars.here}。`,
    reject: {
      visited: ({ choice }) => `剪枝：${choice} 已经访问过。`,
      "no-edge": ({ vars, choice }) => `剪枝：从 ${vars.here} 到 ${choice} 没有边。`,
    },
    none: () => "没有经过所有顶点的回路。",
    faults: { "no-cycle": () => "回路至少需要 3 个顶点" },
    presets: { complete: "5 个顶点的完全图" },
  },
} satisfies Stories;
