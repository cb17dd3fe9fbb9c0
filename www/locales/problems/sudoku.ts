import type { Facts, Stories } from "../story";

const clashEn = (unit: string) => (facts: Facts) =>
  `Reject ${facts.choice}: this ${unit} has one already, in row ${facts.reason.row}, column ${facts.reason.column}.`;
const clashZh = (unit: string) => (facts: Facts) =>
  `剪枝：这一${unit}已经有 ${facts.choice} 了，在第 ${facts.reason.row} 行第 ${facts.reason.column} 列。`;

export default {
  family: "constrain",
  aliases: { "37 · P1784 · Sudoku Solver · 解数独": "nine" },
  en: {
    title: "Sudoku",
    unnamedLevel: (number) => `blank ${number}`,
    cuts: { row: "in its row", column: "in its column", box: "in its box" },
    task: ({ it }) => `Fill the blanks so that each row, column and box holds 1 to ${it.size}.`,
    choose: ({ it, choice }) => `Choose: write ${choice} in row ${it.row}, column ${it.col}.`,
    undo: ({ it, choice }) => `Undo: erase the ${choice} in row ${it.row}, column ${it.col}.`,
    reject: { row: clashEn("row"), column: clashEn("column"), box: clashEn("box") },
    none: () => "These givens cannot be completed.",
    presets: { blank: "Empty 4×4", nine: "9×9", hard: "A hard 9×9" },
  },
  zh: {
    title: "数独",
    unnamedLevel: (number) => `第 ${number} 空`,
    cuts: { row: "同行已有", column: "同列已有", box: "同宫已有" },
    task: ({ it }) => `填满空格，使每行、每列、每宫都有 1 到 ${it.size}。`,
    choose: ({ it, choice }) => `做选择：在第 ${it.row} 行第 ${it.col} 列填入 ${choice}。`,
    undo: ({ it, choice }) => `撤销选择：擦掉第 ${it.row} 行第 ${it.col} 列的 ${choice}。`,
    reject: { row: clashZh("行"), column: clashZh("列"), box: clashZh("宫") },
    none: () => "这些已知数无法填成完整的数独。",
    faults: {
      clash: ([digit, firstRow, firstColumn, row, column]) =>
        `第 ${firstRow} 行第 ${firstColumn} 列的 ${digit} 与第 ${row} 行第 ${column} 列的 ${digit} 冲突（从 0 数起）`,
    },
    presets: { blank: "空的 4×4", nine: "9×9", hard: "较难的 9×9" },
  },
} satisfies Stories;
