import { ordinal, outOf, plural } from "../../locales/format";
import type { Stories, Story } from "../../locales/story";

const result: Story["result"] = (marks) => `“${marks.join("")}”`;

export default {
  family: "select",
  aliases: { "22 · Generate Parentheses · brackets": "" },
  en: {
    title: "Parentheses",
    unnamedLevel: (number) => `${ordinal(number)} mark`,
    cuts: { "all-opened": "no “(” left", "none-open": "nothing to close" },
    progress: (now, goal) => `${outOf(now, goal, "character")} written`,
    task: ({ vars }) => `List every balanced string with ${plural(vars.n, "pair")} of parentheses.`,
    choose: ({ choice }) => `Choose “${choice}”: add it to the string.`,
    undo: ({ choice }) => `Undo: take the last “${choice}” off the string.`,
    result,
    reject: {
      "all-opened": () => "Reject “(”: every pair has been opened already.",
      "none-open": () => "Reject “)”: no pair is open, so there is nothing to close.",
    },
    presets: { five: "5 pairs" },
  },
  zh: {
    title: "括号生成",
    unnamedLevel: (number) => `第 ${number} 个`,
    cuts: { "all-opened": "左括号已用完", "none-open": "没有可配对的左括号" },
    progress: (now, goal) => `共 ${goal} 个括号，已写 ${now} 个`,
    task: ({ vars }) => `列出 ${vars.n} 对括号的所有合法写法。`,
    choose: ({ choice }) => `做选择：在末尾加上“${choice}”。`,
    undo: ({ choice }) => `撤销选择：去掉末尾的“${choice}”。`,
    result,
    reject: {
      "all-opened": () => "剪枝：左括号已经用完了。",
      "none-open": () => "剪枝：没有等待配对的左括号，不能放右括号。",
    },
    presets: { five: "5 对括号" },
  },
} satisfies Stories;
