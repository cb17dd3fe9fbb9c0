import { plural } from "../../locales/format";
import { propagationEn as en, propagationZh as zh } from "../../locales/propagation";
import type { Facts, Stories } from "../../locales/story";

const clashEn = (unit: string) => (facts: Facts) =>
  `Reject ${facts.choice}: this ${unit} has one already, in row ${facts.reason.row}, column ${facts.reason.column}.`;
const clashZh = (unit: string) => (facts: Facts) =>
  `剪枝：这一${unit}已经有 ${facts.choice} 了，在第 ${facts.reason.row} 行第 ${facts.reason.column} 列。`;

/** A cell's row and column. Under propagation the current one is the variable `x`. */
function place({ vars }: Facts, cell = vars.x): unknown[] {
  const size = Number(vars.size);
  return cell === undefined ? [vars.row, vars.col] : [Math.floor(Number(cell) / size), Number(cell) % size];
}
const cellEn = ([row, column]: unknown[]): string => `row ${row}, column ${column}`;
const cellZh = ([row, column]: unknown[]): string => `第 ${row} 行第 ${column} 列`;

export default {
  family: "constrain",
  aliases: { "37 · P1784 · Sudoku Solver · 解数独": "nine" },
  en: {
    title: "Sudoku",
    unnamedLevel: (number) => `blank ${number}`,
    cuts: { row: "in its row", column: "in its column", box: "in its box", emptied: "leaves a cell no digit" },
    progress: (blanks) => `${plural(blanks, "blank")} left`,
    task: ({ vars }) => `Fill the blanks so that each row, column and box holds 1 to ${vars.size}.`,
    choose: (facts) => `Choose: write ${facts.choice} in ${cellEn(place(facts))}.${en.struck(facts, "pencil mark")}`,
    undo: (facts) => `Undo: erase the ${facts.choice} in ${cellEn(place(facts))}.${en.restored(facts, "pencil mark")}`,
    reject: {
      row: clashEn("row"),
      column: clashEn("column"),
      box: clashEn("box"),
      emptied: (facts) =>
        `Reject ${facts.choice}: ${cellEn(place(facts, facts.reason.variable))} would have no digit left.`,
    },
    none: () => "These givens cannot be completed.",
    terms: en.terms,
    mistakes: en.mistakes,
    presets: { blank: "Empty 4×4", six: "6×6", nine: "9×9", pencil: "9×9 with pencil marks", hard: "A hard 9×9" },
  },
  zh: {
    title: "数独",
    unnamedLevel: (number) => `第 ${number} 空`,
    cuts: { row: "同行已有", column: "同列已有", box: "同宫已有", emptied: "使某格无数可填" },
    progress: (blanks) => `还剩 ${blanks} 个空格`,
    task: ({ vars }) => `填满空格，使每行、每列、每宫都有 1 到 ${vars.size}。`,
    choose: (facts) => `做选择：在${cellZh(place(facts))}填入 ${facts.choice}。${zh.struck(facts, "候选数")}`,
    undo: (facts) => `撤销选择：擦掉${cellZh(place(facts))}的 ${facts.choice}。${zh.restored(facts, "候选数")}`,
    reject: {
      row: clashZh("行"),
      column: clashZh("列"),
      box: clashZh("宫"),
      emptied: (facts) => `剪枝：若填入 ${facts.choice}，${cellZh(place(facts, facts.reason.variable))}就无数可填了。`,
    },
    none: () => "这些已知数无法填成完整的数独。",
    faults: {
      clash: ([digit, firstRow, firstColumn, row, column]) =>
        `第 ${firstRow} 行第 ${firstColumn} 列的 ${digit} 与第 ${row} 行第 ${column} 列的 ${digit} 冲突（从 0 数起）`,
    },
    terms: zh.terms,
    mistakes: zh.mistakes,
    presets: { blank: "空的 4×4", six: "6×6", nine: "9×9", pencil: "9×9：标出候选数", hard: "较难的 9×9" },
  },
} satisfies Stories;
