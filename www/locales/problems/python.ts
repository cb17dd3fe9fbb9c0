import type { Stories } from "../story";

export default {
  family: "own",
  en: {
    title: "Your own Python",
    unnamedLevel: (number) => `depth ${number}`,
    cuts: { "no-call": "a pass that makes no call" },
    task: () => "The tree shows your program’s calls.",
    choose: ({ choice }) => `Choose ${choice}: the program is about to call again.`,
    undo: ({ choice }) => `Back from ${choice}: the program takes back what it changed.`,
    reject: { "no-call": ({ choice }) => `Reject ${choice}: this pass of the loop makes no call.` },
  },
  zh: {
    title: "自己的 Python 代码",
    unnamedLevel: (number) => `第 ${number} 层`,
    cuts: { "no-call": "这一轮没有递归" },
    task: () => "决策树画的是你的程序的调用过程。",
    choose: ({ choice }) => `做选择 ${choice}：程序即将再次递归。`,
    undo: ({ choice }) => `从 ${choice} 返回：程序撤销了之前的修改。`,
    reject: { "no-call": ({ choice }) => `剪枝：对 ${choice}，这一轮循环没有递归。` },
  },
} satisfies Stories;
