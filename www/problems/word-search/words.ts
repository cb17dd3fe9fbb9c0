import { outOf } from "../../locales/format";
import type { Facts, Stories } from "../../locales/story";
import maze from "../maze/words";

const wanted = ({ vars }: Facts): string | undefined => String(vars.word)[Number(vars.k)];
const held = ({ vars }: Facts): string | undefined => {
  const [row = 0, column = 0] = vars.cell as number[];
  return (vars.grid as string[])[row]?.[column];
};
/** A letter of the word that the grid lacks. */
const absent = ({ vars }: Facts): string | undefined =>
  [...String(vars.word)].find((letter) => !String(vars.grid).includes(letter));

export default {
  family: "walk",
  aliases: { "79 · 单词搜索": "" },
  en: {
    title: "Word search",
    level: (letter) => `find ${letter}`,
    cuts: { letter: "wrong letter", visited: "already used" },
    progress: (now, goal) => `${outOf(now, goal, "letter")} matched`,
    task: ({ vars }) => `Trace “${vars.word}” through neighbouring cells in every way, using no cell twice.`,
    choose: (facts) => `Choose ${facts.choice}: it holds ${held(facts)}. Mark it as visited.`,
    undo: maze.en.undo,
    reject: {
      ...maze.en.reject,
      letter: (facts) => `Reject ${facts.choice}: it holds ${held(facts)}, and the word needs ${wanted(facts)}.`,
    },
    none: (facts) => absent(facts) !== undefined && `The grid has no “${absent(facts)}”.`,
    presets: { classic: "ABCCED in a 3×4 grid", twice: "ABCB would need a cell twice", worst: "The worst case" },
    mistakes: { ...maze.en.mistakes, "no-visited-check": "A cell may be used twice" },
  },
  zh: {
    title: "单词搜索",
    level: (letter) => `找 ${letter}`,
    cuts: { letter: "字母不符", visited: "已经用过" },
    progress: (now, goal) => `共 ${goal} 个字符，已匹配 ${now} 个`,
    task: ({ vars }) => `沿相邻的格子拼出“${vars.word}”，每格最多用一次，找出所有走法。`,
    choose: (facts) => `做选择：${facts.choice} 正是 ${held(facts)}，把它标记为已访问。`,
    undo: maze.zh.undo,
    reject: {
      ...maze.zh.reject,
      letter: (facts) => `剪枝：${facts.choice} 是 ${held(facts)}，而现在要找的是 ${wanted(facts)}。`,
    },
    none: (facts) => absent(facts) !== undefined && `网格里没有“${absent(facts)}”。`,
    terms: { grid: "网格", word: "单词" },
    presets: { classic: "在 3×4 的网格里找 ABCCED", twice: "ABCB：同一格不能用两次", worst: "最坏情况" },
    mistakes: { ...maze.zh.mistakes, "no-visited-check": "同一格可以重复使用" },
    faults: maze.zh.faults,
  },
} satisfies Stories;
