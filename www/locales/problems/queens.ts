import { plural } from "../format";
import type { Facts, Stories } from "../story";

const attackedEn = (line: string) => (facts: Facts) =>
  `Reject row ${facts.it.row}, column ${facts.choice}: the queen in row ${facts.reason.row} attacks it ${line}.`;
const attackedZh = (line: string) => (facts: Facts) =>
  `剪枝：第 ${facts.it.row} 行第 ${facts.choice} 列被第 ${facts.reason.row} 行的皇后${line}攻击。`;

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
    cuts: { column: "attacked", "left-diagonal": "attacked", "right-diagonal": "attacked" },
    task: ({ it }) => `Place ${plural(it.n, "queen")}, one in each row, so that none attacks another.`,
    choose: ({ it, choice }) => `Choose: row ${it.row}, column ${choice} passes the check, so place a queen there.`,
    undo: ({ it, choice }) => `Undo: lift the queen from row ${it.row}, column ${choice}.`,
    reject: {
      column: attackedEn("down her column"),
      "left-diagonal": attackedEn("from the upper left"),
      "right-diagonal": attackedEn("from the upper right"),
    },
    none: ({ it }) => `Any ${it.n} queens on this board attack each other.`,
    mistakes: {
      "no-left-diagonal": "The upper-left diagonal is not checked",
      "no-right-diagonal": "The upper-right diagonal is not checked",
    },
    presets: {
      unsolvable: "3 queens: no solution",
      eight: "8 queens",
      first: "8 queens: the first solution",
      huge: "12 queens",
    },
  },
  zh: {
    title: "N 皇后",
    level: (row) => `第 ${row} 行`,
    cuts: { column: "被攻击", "left-diagonal": "被攻击", "right-diagonal": "被攻击" },
    task: ({ it }) => `每行放一个皇后，共 ${it.n} 个，使它们互不攻击。`,
    choose: ({ it, choice }) => `做选择：第 ${it.row} 行第 ${choice} 列通过检查，放上皇后。`,
    undo: ({ it, choice }) => `撤销选择：拿走第 ${it.row} 行第 ${choice} 列的皇后。`,
    reject: {
      column: attackedZh("沿同一列"),
      "left-diagonal": attackedZh("从左上方"),
      "right-diagonal": attackedZh("从右上方"),
    },
    none: ({ it }) => `在这个棋盘上，${it.n} 个皇后怎么放都会互相攻击。`,
    mistakes: { "no-left-diagonal": "没有检查左上斜线", "no-right-diagonal": "没有检查右上斜线" },
    presets: { unsolvable: "3 皇后：无解", eight: "8 皇后", first: "8 皇后：第一个解", huge: "12 皇后" },
  },
} satisfies Stories;
