import type { Value } from "../../api";
import type { Facts, Stories } from "../../locales/story";

/** Whether the cell that was just left is still marked, as it is with a mistake. */
const staysMarked = ({ state: { picture, spot } }: Facts): boolean =>
  picture.kind === "grid" && picture.cells.some((cell) => cell.mark === "marked" && cell.spot === spot);

const badCell =
  (wanted: string) =>
  ([row, column, item]: Value[]): string =>
    `第 ${row} 行第 ${column} 列（从 0 数起）是“${item}”，但必须是${wanted}`;

export default {
  family: "walk",
  aliases: { "P1605 · Rat in a Maze · 走迷宫": "" },
  en: {
    title: "Maze",
    unnamedLevel: (number) => `move ${number}`,
    cuts: { wall: "wall", visited: "already visited" },
    progress: (here, exit) => (here === exit ? "this cell is the exit" : "this cell is not the exit"),
    task: () => "Find every path from S to E that visits no cell twice.",
    choose: ({ choice }) => `Choose: step to ${choice}, and mark it as visited.`,
    undo: (facts) =>
      `Undo: step back from ${facts.choice}, ${staysMarked(facts) ? "which stays marked" : "and unmark it"}.`,
    reject: {
      wall: ({ choice }) => `Reject ${choice}: it is a wall.`,
      visited: ({ choice }) => `Reject ${choice}: it is marked as visited.`,
    },
    none: () => "Walls cut S off from E.",
    terms: { grid: "maze" },
    presets: { "dead-ends": "Dead ends", "walled-in": "No way out", open: "5×5 with no walls" },
    mistakes: { "no-unmark": "A cell is never unmarked" },
  },
  zh: {
    title: "迷宫",
    unnamedLevel: (number) => `第 ${number} 步`,
    cuts: { wall: "墙", visited: "已经走过" },
    progress: (here, exit) => (here === exit ? "这一格是出口" : "这一格不是出口"),
    task: () => "找出从 S 到 E 的所有路径，每格最多经过一次。",
    choose: ({ choice }) => `做选择：走到 ${choice}，并标记为已访问。`,
    undo: (facts) =>
      `撤销选择：从 ${facts.choice} 退回来，${staysMarked(facts) ? "但它的标记还留着" : "并清除它的标记"}。`,
    reject: {
      wall: ({ choice }) => `剪枝：${choice} 是墙。`,
      visited: ({ choice }) => `剪枝：${choice} 已经访问过了。`,
    },
    none: () => "墙把 S 和 E 隔开了。",
    terms: { grid: "迷宫" },
    presets: { "dead-ends": "死胡同", "walled-in": "没有出路", open: "5×5，没有墙" },
    mistakes: { "no-unmark": "回退时没有清除标记" },
    faults: {
      "one-of": ([letter, found]) => `必须恰好有一个 ${letter}，现在有 ${found} 个`,
      "doubtful-wall": () => "无法确定 0 和 1 哪个是墙；请用 # 表示墙、. 表示通路，并标出 S 和 E",
      "not-a-maze-cell": badCell(" # . S E 之一"),
      "not-a-letter": badCell("一个字母、汉字或数字"),
      "after-grid": () => "网格后面还有另一项输入，这里只能填网格",
      "grid-size": ([max]) => `行数和列数都必须在 1 到 ${max} 之间`,
      "not-a-word": () => "只能由字母、汉字或数字组成，不能为空，也不能有空格或标点",
    },
  },
} satisfies Stories;
