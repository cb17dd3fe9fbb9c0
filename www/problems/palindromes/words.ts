import { outOf } from "../../locales/format";
import type { Facts, Stories } from "../../locales/story";
import maze from "../maze/words";

const letter = ({ vars, reason }: Facts, side: string): string => `“${String(vars.text)[Number(reason[side])]}”`;

export default {
  family: "select",
  aliases: { "131 · Palindrome Partitioning · 分割回文串": "" },
  en: {
    title: "Palindromes",
    unnamedLevel: (number) => `piece ${number}`,
    cuts: { mismatch: "not a palindrome" },
    progress: (now, goal) => `${outOf(now, goal, "character")} cut off`,
    task: ({ vars }) => `Find every way to cut “${vars.text}” into palindromes.`,
    choose: ({ choice }) => `Choose “${choice}”: it is a palindrome, so cut it off.`,
    undo: ({ choice }) => `Undo: take back the cut after “${choice}”.`,
    reject: {
      mismatch: (facts) =>
        `Reject “${facts.choice}”: it is no palindrome, since ${letter(facts, "left")} faces ${letter(facts, "right")}.`,
    },
    presets: { classic: "Three letters", nested: "Palindromes within palindromes" },
  },
  zh: {
    title: "分割回文串",
    unnamedLevel: (number) => `第 ${number} 段`,
    cuts: { mismatch: "不是回文" },
    progress: (now, goal) => `共 ${goal} 个字符，已切下 ${now} 个`,
    task: ({ vars }) => `把“${vars.text}”切成若干段回文，找出所有切法。`,
    choose: ({ choice }) => `做选择：“${choice}”是回文，把它切下来。`,
    undo: ({ choice }) => `撤销选择：把“${choice}”接回去。`,
    reject: {
      mismatch: (facts) =>
        `剪枝：“${facts.choice}”不是回文，对称位置上的${letter(facts, "left")}和${letter(facts, "right")}不同。`,
    },
    terms: { text: "字符串" },
    presets: { classic: "三个字母", nested: "回文里套着回文" },
    faults: maze.zh.faults,
  },
} satisfies Stories;
