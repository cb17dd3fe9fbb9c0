import type { Value } from "../../api";
import { list, ordinal, outOf } from "../../locales/format";
import type { Stories } from "../../locales/story";

export default {
  family: "arrange",
  aliases: { "46 · P1706 · 排列树": "", "47 · Permutations II · 全排列 II": "items=1, 1, 2" },
  en: {
    title: "Permutations",
    unnamedLevel: (number) => `${ordinal(number)} item`,
    cuts: { used: "already on this branch", repeat: "repeat on this level" },
    progress: (now, goal) => `${outOf(now, goal, "item")} placed`,
    task: ({ vars }) => `List every ordering of ${list(vars.items as Value[])}.`,
    reject: {
      used: ({ choice, state }) =>
        `Reject ${choice}: ${state.labels.includes(choice) ? "it" : "an equal item"} is already in the path.`,
      repeat: ({ choice }) => `Reject this ${choice}: an equal item to its left is unused, and gives the same results.`,
    },
  },
  zh: {
    title: "全排列",
    unnamedLevel: (number) => `第 ${number} 个`,
    cuts: { used: "本条路径已用过", repeat: "本层重复" },
    progress: (now, goal) => `共 ${goal} 个元素，已放 ${now} 个`,
    task: ({ vars }) => `列出 ${list(vars.items as Value[])} 的所有排列。`,
    reject: {
      used: ({ choice, state }) =>
        `剪枝：${state.labels.includes(choice) ? `${choice} ` : `与 ${choice} 相同的元素`}已经在路径中。`,
      repeat: ({ choice }) => `剪枝：${choice} 左边还有一个相同且未使用的元素，选它只会得到重复的结果。`,
    },
  },
} satisfies Stories;
