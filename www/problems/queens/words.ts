import { outOf, plural } from "../../locales/format";
import { propagationEn as en, propagationZh as zh } from "../../locales/propagation";
import type { Facts, Stories } from "../../locales/story";

const attackedEn = (line: string) => (facts: Facts) =>
  `Reject row ${facts.vars.row}, column ${facts.choice}: the queen in row ${facts.reason.row} attacks it ${line}.`;
const attackedZh = (line: string) => (facts: Facts) =>
  `剪枝：第 ${facts.vars.row} 行第 ${facts.choice} 列被第 ${facts.reason.row} 行的皇后${line}攻击。`;

/** Under propagation the row is the variable `x`. */
const row = ({ vars }: Facts): unknown => vars.row ?? vars.x;
/** Only an early test without propagation checks a square against the queens above it. */
const wasChecked = ({ flags }: Facts): boolean => flags.includes("early") && flags.includes("none");

export default {
  family: "constrain",
  aliases: {
    "51 · 52 · N Queens · N皇后 · n-皇后": "",
    "Eight queens · 8 queens · 八皇后 · 8皇后": "n=8",
    P1219: "n=6",
  },
  en: {
    title: "N-Queens",
    level: (row) => `row ${row}`,
    cuts: { column: "attacked", "left-diagonal": "attacked", "right-diagonal": "attacked", emptied: "empties a row" },
    choice: ({ choice }) => `column ${choice}`,
    // Propagation counts the empty rows down to 0.
    progress: (now, goal, { state }) =>
      goal === 0
        ? `${plural(now, "row")} left to fill`
        : `${outOf(now, goal, "row")} filled${now === goal && !state.endHolds ? ", but queens attack" : ""}`,
    task: ({ vars }) => `Place ${plural(vars.n, "queen")}, one in each row, so that none attacks another.`,
    choose: (facts) =>
      wasChecked(facts)
        ? `Choose: row ${row(facts)}, column ${facts.choice} passes the check, so place a queen there.`
        : `Choose: place a queen in row ${row(facts)}, column ${facts.choice}.${en.struck(facts, "square")}`,
    undo: (facts) =>
      `Undo: lift the queen from row ${row(facts)}, column ${facts.choice}.${en.restored(facts, "square")}`,
    reject: {
      column: attackedEn("down her column"),
      "left-diagonal": attackedEn("from the upper left"),
      "right-diagonal": attackedEn("from the upper right"),
      emptied: ({ vars, choice, reason }) =>
        `Reject row ${vars.x}, column ${choice}: row ${reason.variable} would have no square left.`,
    },
    none: ({ vars }) => `Any ${vars.n} queens on this board attack each other.`,
    terms: { ...en.terms, test: "when to test", early: "early test", late: "late test: full boards only" },
    mistakes: {
      ...en.mistakes,
      "no-left-diagonal": "The upper-left diagonal is not checked",
      "no-right-diagonal": "The upper-right diagonal is not checked",
    },
    presets: {
      unsolvable: "3 queens: no solution",
      eight: "8 queens",
      first: "8 queens: the first solution",
      huge: "12 queens",
      late: "What pruning saves: 341 calls to 17",
      forward: "Forward checking: 17 calls to 13",
      arc: "Arc consistency: 13 calls to 9",
    },
  },
  zh: {
    title: "N 皇后",
    level: (row) => `第 ${row} 行`,
    cuts: { column: "被攻击", "left-diagonal": "被攻击", "right-diagonal": "被攻击", emptied: "使某行无处可放" },
    choice: ({ choice }) => `第 ${choice} 列`,
    progress: (now, goal, { state }) =>
      goal === 0
        ? `还有 ${now} 行没放`
        : `共 ${goal} 行，已放 ${now} 行${now === goal && !state.endHolds ? "，但有冲突" : ""}`,
    task: ({ vars }) => `每行放一个皇后，共 ${vars.n} 个，使它们互不攻击。`,
    choose: (facts) =>
      wasChecked(facts)
        ? `做选择：第 ${row(facts)} 行第 ${facts.choice} 列通过检查，放上皇后。`
        : `做选择：在第 ${row(facts)} 行第 ${facts.choice} 列放上皇后。${zh.struck(facts, "格子")}`,
    undo: (facts) => `撤销选择：拿走第 ${row(facts)} 行第 ${facts.choice} 列的皇后。${zh.restored(facts, "格子")}`,
    reject: {
      column: attackedZh("沿同一列"),
      "left-diagonal": attackedZh("从左上方"),
      "right-diagonal": attackedZh("从右上方"),
      emptied: ({ vars, choice, reason }) =>
        `剪枝：若放在第 ${vars.x} 行第 ${choice} 列，第 ${reason.variable} 行就无处可放了。`,
    },
    none: ({ vars }) => `在这个棋盘上，${vars.n} 个皇后怎么放都会互相攻击。`,
    terms: { ...zh.terms, test: "检查时机", early: "每放一个就检查", late: "放满才检查" },
    faults: {
      late: ([most]) => `放满才检查（test=late）时最大为 ${most}，否则步数多到无法精确计数`,
    },
    mistakes: { ...zh.mistakes, "no-left-diagonal": "没有检查左上斜线", "no-right-diagonal": "没有检查右上斜线" },
    presets: {
      unsolvable: "3 皇后：无解",
      eight: "8 皇后",
      first: "8 皇后：第一个解",
      huge: "12 皇后",
      late: "剪枝：调用从 341 次减到 17 次",
      forward: "前向检查：从 17 次减到 13 次",
      arc: "弧相容：从 13 次减到 9 次",
    },
  },
} satisfies Stories;
