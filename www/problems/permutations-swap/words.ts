import { plural } from "../../locales/format";
import type { Stories } from "../../locales/story";
import permutations from "../permutations/words";

export default {
  family: "arrange",
  en: {
    title: "Permutations by swapping",
    level: (p) => `p = ${p}`,
    cuts: { tried: "repeat on this level" },
    progress: (now, goal) => `${plural(now, "position")} fixed, ${Math.max(0, Number(goal))} needed`,
    task: permutations.en.task,
    choose: ({ vars: { p, i }, choice }) =>
      `Choose ${choice} for position ${p}: ${p === i ? "it is there already" : `swap positions ${p} and ${i}`}.`,
    undo: ({ vars: { p, i }, choice }) =>
      `Undo: ${p === i ? `${choice} stays, and position ${p} is free again` : `swap positions ${p} and ${i} back`}.`,
    reject: {
      tried: ({ vars, choice }) => `Reject ${choice}: that value has already been tried at position ${vars.p}.`,
    },
  },
  zh: {
    title: "全排列（交换法）",
    level: (p) => `位置 ${p}`,
    cuts: { tried: "本层重复" },
    progress: (now, goal) => `需固定 ${Math.max(0, Number(goal))} 位，已固定 ${now} 位`,
    task: permutations.zh.task,
    choose: ({ vars: { p, i }, choice }) =>
      `做选择：${p === i ? `${choice} 已在位置 ${p}，无需交换` : `交换位置 ${p} 和 ${i}，把 ${choice} 放到位置 ${p}`}。`,
    undo: ({ vars: { p, i }, choice }) =>
      `撤销选择：${p === i ? `${choice} 不动，位置 ${p} 不再固定` : `把位置 ${p} 和 ${i} 换回来`}。`,
    reject: { tried: ({ vars, choice }) => `剪枝：位置 ${vars.p} 已经试过 ${choice} 这个值。` },
  },
} satisfies Stories;
