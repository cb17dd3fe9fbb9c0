import type { Value } from "../../api";
import { en } from "../../locales/en";
import { decision, list, ordinal, outOf } from "../../locales/format";
import type { Facts, Stories } from "../../locales/story";
import { zh } from "../../locales/zh";

/** The item that a step is about, in either form. */
export const item = ({ vars, choice }: Facts): string => (vars.binary ? decision(choice)[1] : choice);
export const skips = ({ vars }: Facts): boolean => vars.take === false;

export default {
  family: "select",
  aliases: {
    "78 · power set · 幂集": "",
    "90 · Subsets II · 子集 II": "items=1, 2, 2",
    "Include or exclude · 子集树 · 选或不选": "form=binary",
  },
  en: {
    title: "Subsets",
    level: (decides) => (typeof decides === "number" ? en.level(decides) : `item ${decides}`),
    unnamedLevel: (number) => `${ordinal(number)} item`,
    cuts: { tried: "repeat on this level", skipped: "an equal item was skipped" },
    progress: (now, goal) => `${outOf(now, goal, "item")} decided`,
    task: ({ vars }) =>
      `List every subset of ${list(vars.items as Value[])}${vars.binary ? ": take or skip each item in turn" : ". Each path is one, so each call records it"}.`,
    choose: (facts) =>
      facts.vars.binary ? `Choose: ${skips(facts) ? "skip" : "take"} ${item(facts)}.` : en.choose(facts),
    undo: (facts) =>
      skips(facts)
        ? `Undo: skipping ${item(facts)} changed nothing, so there is nothing to put back.`
        : en.undo({ ...facts, choice: item(facts) }),
    reject: {
      tried: ({ choice }) => `Reject this ${choice}: this call has already tried that value.`,
      skipped: (facts) =>
        `Reject taking ${item(facts)}: an equal item was just skipped, so this could only repeat a result.`,
    },
    terms: { form: "tree", loop: "loop from start", binary: "take or skip" },
    presets: { binary: "Take or skip each item" },
  },
  zh: {
    title: "子集",
    level: (decides) => (typeof decides === "number" ? zh.level(decides) : `元素 ${decides}`),
    unnamedLevel: (number) => `第 ${number} 个`,
    cuts: { tried: "本层重复", skipped: "相同的元素没选" },
    progress: (now, goal) => `共 ${goal} 个元素，已决定 ${now} 个`,
    task: ({ vars }) =>
      `列出 ${list(vars.items as Value[])} 的所有子集${vars.binary ? "：依次决定每个元素选还是不选" : "。每条路径都是子集，所以每次调用都要记录"}。`,
    choose: (facts) =>
      facts.vars.binary ? `做选择：${skips(facts) ? "不选" : "选"} ${item(facts)}。` : zh.choose(facts),
    undo: (facts) =>
      skips(facts) ? `撤销选择：刚才没有选 ${item(facts)}，无需恢复。` : zh.undo({ ...facts, choice: item(facts) }),
    reject: {
      tried: ({ choice }) => `剪枝：本次调用已经试过 ${choice} 这个值。`,
      skipped: (facts) => `剪枝：前一个相同的元素没有选，再选 ${item(facts)} 只会得到重复的结果。`,
    },
    terms: { form: "写法", loop: "枚举选哪个", binary: "选或不选" },
    presets: { binary: "每个元素选或不选" },
  },
} satisfies Stories;
