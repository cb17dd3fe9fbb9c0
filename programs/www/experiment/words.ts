// What an experiment says. A sentence about a line follows `atLine`.
import type { Remedy } from "../../../build/programs/engine.js";

const en = {
  searching: "Trying small edits, to find the line",
  tried: (tried: number, total: number) => `${tried} of ${total}`,
  remedies: {
    change: "one small edit here makes the program pass the check.",
    move: "moving this statement makes the program pass the check.",
    "add-before": "one more statement before this line makes the program pass the check.",
    "add-after": "one more statement after this line makes the program pass the check.",
    undo: "this change is not undone. With an undo, the program passes the check.",
    sort: "if a list is sorted before this line, the program passes the check.",
    "switch-off":
      "with this test switched off, the program passes the check. The fault is in the test, or in what it reads.",
  } satisfies Record<Remedy, string>,
  reveal: "Show the edit",
  conceal: "Hide the edit",
  caveat: "This is one edit that works. There may be a better one.",
  none: "None of the small edits that were tried makes it pass, so no line is named.",
  stopped: "The search for the line was stopped.",
  finds: (result: string, step: number) => `Your search finds ${result} at step ${step}.`,
  findsTwice: (result: string, first: number, second: number) =>
    `Your search finds ${result} at step ${first}, and again at step ${second}.`,
  size: (calls: number, depth: number) =>
    `On this case, your search makes ${calls} ${calls === 1 ? "call" : "calls"} and reaches depth ${depth}.`,
};

export type ExperimentWords = typeof en;

const zh: ExperimentWords = {
  searching: "正在尝试各种小改动，以找出出错的行",
  tried: (tried, total) => `${tried} / ${total}`,
  remedies: {
    change: "在这里做一处小改动，程序就能通过检查。",
    move: "调整这条语句的位置，程序就能通过检查。",
    "add-before": "在这一行之前补一条语句，程序就能通过检查。",
    "add-after": "在这一行之后补一条语句，程序就能通过检查。",
    undo: "这个修改没有撤销。补上撤销，程序就能通过检查。",
    sort: "在这一行之前先给一个列表排序，程序就能通过检查。",
    "switch-off": "让这个判断不起作用，程序就能通过检查。问题出在这个判断，或者它用到的值。",
  },
  reveal: "查看改法",
  conceal: "收起改法",
  caveat: "这只是一种可行的改法，也许还有更好的。",
  none: "试过的小改动都不能让它通过，所以不指出具体的行。",
  stopped: "已停止查找出错的行。",
  finds: (result, step) => `你的搜索在第 ${step} 步得到了 ${result}。`,
  findsTwice: (result, first, second) => `你的搜索在第 ${first} 步得到了 ${result}，第 ${second} 步又得到了一次。`,
  size: (calls, depth) => `在这个用例上，你的搜索共调用 ${calls} 次，最深到第 ${depth} 层。`,
};

export const EXPERIMENT = { en, zh };
