import { ordinal, outOf, plural } from "../../locales/format";
import type { Stories } from "../../locales/story";

export default {
  family: "select",
  aliases: { "77 · P1157 · 组合的输出": "" },
  en: {
    title: "Combinations",
    unnamedLevel: (number) => `${ordinal(number)} item`,
    cuts: { "too-few": "too few numbers left" },
    progress: (now, goal) => `${outOf(now, goal, "number")} picked`,
    task: ({ vars }) => `List every way to pick ${plural(vars.k, "number")} from 1 to ${vars.n}.`,
    reject: {
      "too-few": ({ choice, reason }) =>
        `Reject ${choice}: it leaves ${plural(reason.left, "number")} to pick from, and the path would need ${reason.needed} more.`,
    },
    none: ({ vars }) =>
      `A path needs ${plural(vars.k, "number")}, and there ${vars.n === 1 ? "is" : "are"} only ${vars.n}.`,
    presets: { pruned: "4 of 5, pruned", huge: "20 of 40" },
  },
  zh: {
    title: "组合",
    unnamedLevel: (number) => `第 ${number} 个`,
    cuts: { "too-few": "剩下的数不够" },
    progress: (now, goal) => `要选 ${goal} 个，已选 ${now} 个`,
    task: ({ vars }) => `列出从 1 到 ${vars.n} 中选 ${vars.k} 个数的所有组合。`,
    reject: {
      "too-few": ({ choice, reason }) =>
        `剪枝：选 ${choice} 之后只剩 ${reason.left} 个数，而路径还差 ${reason.needed} 个。`,
    },
    none: ({ vars }) => `路径需要 ${vars.k} 个数，但一共只有 ${vars.n} 个。`,
    presets: { pruned: "5 选 4，剪枝", huge: "40 选 20" },
  },
} satisfies Stories;
