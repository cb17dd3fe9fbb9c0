import { outOf } from "../../locales/format";
import type { Stories } from "../../locales/story";

export default {
  family: "walk",
  aliases: { "2664 · 马踏棋盘 · 马的遍历 · 骑士周游": "" },
  en: {
    title: "Knight’s tour",
    unnamedLevel: (number) => `move ${number}`,
    cuts: { visited: "already visited" },
    progress: (now, goal) => `${outOf(now, goal, "square")} visited`,
    task: ({ vars }) => `Lead a knight over every square of a ${vars.n}×${vars.n} board, once each.`,
    choose: ({ choice }) => `Choose: jump to ${choice}.`,
    undo: ({ choice }) => `Undo: jump back from ${choice}.`,
    reject: { visited: ({ choice }) => `Reject ${choice}: the knight has been there already.` },
    none: ({ vars }) =>
      Number(vars.n) < 5 ? "A tour needs a board of at least 5×5." : "No tour begins on this square.",
    presets: { first: "5×5: the first tour", all: "5×5: all tours", chessboard: "8×8: the first tour" },
  },
  zh: {
    title: "骑士巡游",
    unnamedLevel: (number) => `第 ${number} 跳`,
    cuts: { visited: "已经到过" },
    progress: (now, goal) => `共 ${goal} 格，已走 ${now} 格`,
    task: ({ vars }) => `让马走遍 ${vars.n}×${vars.n} 的棋盘，每格恰好一次。`,
    choose: ({ choice }) => `做选择：跳到 ${choice}。`,
    undo: ({ choice }) => `撤销选择：从 ${choice} 跳回来。`,
    reject: { visited: ({ choice }) => `剪枝：马已经到过 ${choice}。` },
    none: ({ vars }) => (Number(vars.n) < 5 ? "棋盘至少要 5×5 才有巡游路线。" : "从这一格出发没有巡游路线。"),
    presets: { first: "5×5：第一条路线", all: "5×5：所有路线", chessboard: "8×8：第一条路线" },
  },
} satisfies Stories;
