// The words that the player needs before a language's script has loaded.
import type { PanelWords } from "../../../www/addon";
import type { Language } from "../../../www/engine/types";
import type { Stories } from "../../../www/locales/story";

/** The title and the sentences for programs in the language with this name. */
export function storiesFor(language: string, aliases?: Stories["aliases"]): Stories {
  return {
    family: "own",
    aliases,
    en: {
      title: `Your own ${language}`,
      unnamedLevel: (number) => `depth ${number}`,
      cuts: { "no-call": "no call is made" },
      task: () => "The tree shows your program’s calls.",
      choose: ({ choice }) => `Choose ${choice}: the program is about to call again.`,
      undo: ({ choice }) => `Back from ${choice}: the program takes back what it changed.`,
      reject: { "no-call": ({ choice }) => `Reject ${choice}: this pass of the loop makes no call.` },
    },
    zh: {
      title: `自己的 ${language} 代码`,
      unnamedLevel: (number) => `第 ${number} 层`,
      cuts: { "no-call": "没有递归" },
      task: () => "决策树画的是你的程序的调用过程。",
      choose: ({ choice }) => `做选择 ${choice}：程序即将再次递归。`,
      undo: ({ choice }) => `从 ${choice} 返回：程序撤销了之前的修改。`,
      reject: { "no-call": ({ choice }) => `剪枝：对 ${choice}，这一轮循环没有递归。` },
    },
  };
}

export const PANEL_WORDS: Record<Language, PanelWords> = {
  en: {
    title: "Program",
    hosting: "A program also needs its language’s folder from dist beside them.",
    damagedLink: "The program in this link cannot be read. The link may have been cut short: copy all of it again.",
  },
  zh: {
    title: "程序",
    hosting: "运行程序还需要把 dist 中对应语言的文件夹放在它们旁边。",
    damagedLink: "无法读取这个链接中的程序。链接可能被截断了，请重新完整复制。",
  },
};

/** It follows another sentence, and so the English starts with a space. */
export const NO_MATCH_HINT: Record<Language, string> = {
  en: " You can paste its solution as your own program.",
  zh: "可以把它的解法作为自己的代码粘贴进来。",
};

export function loadFailure(language: string, url: string): Record<Language, string> {
  return {
    en: `This needs an add-on, and ${url} did not load. Copy the folder dist/${language} to that place.`,
    zh: `这需要附加组件，但 ${url} 加载失败。请把 dist 中的同名文件夹复制到那个位置。`,
  };
}
