import type { Value } from "../../api";
import { list, ordinal } from "../format";
import type { Stories } from "../story";

export default {
  en: {
    title: "Subsets",
    unnamedLevel: (number) => `${ordinal(number)} item`,
    cuts: { tried: "repeat on this level" },
    task: ({ it }) => `List every subset of ${list(it.items as Value[])}. Each path is one, so each call records it.`,
    reject: { tried: ({ choice }) => `Reject this ${choice}: this call has already tried that value.` },
  },
  zh: {
    title: "子集",
    unnamedLevel: (number) => `第 ${number} 个`,
    cuts: { tried: "本层重复" },
    task: ({ it }) => `列出 ${list(it.items as Value[])} 的所有子集。每条路径都是子集，所以每次调用都要记录。`,
    reject: { tried: ({ choice }) => `剪枝：本次调用已经试过 ${choice} 这个值。` },
  },
} satisfies Stories;
