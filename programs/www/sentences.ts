// The sentences for the steps of a learner's program. They only state what the record shows.

import type { Language, State } from "../../www/engine/types";
import { count, shorten } from "../../www/locales/format";
import type { Stall, StepDetails, TestReport } from "./engine";

/** How much of a value or a test a sentence has room for. */
const ROOM = 48;

const en = {
  begin: "The program starts its first search.",
  find: "A result turns up here, without another call.",
  call: (call: string, depth: number) => `Call ${call}, at depth ${depth}.`,
  recalled: (call: string, value: string) => `${call} has been worked out before, and returns ${value} at once.`,
  outcome: ({ text, held, values }: TestReport) => `${text} is ${held}${values ? ` (${values})` : ""}`,
  givesUp: (outcome: string, value?: string) =>
    `${outcome}, so this call goes no further${value ? ` and returns ${value}` : ""}.`,
  holdsBack: (outcome: string) => `${outcome}, so the call that depends on it is not made.`,
  returns: (call: string, value?: string) => (value ? `${call} returns ${value}.` : `${call} returns.`),
  raises: (call: string) => `${call} ends with an exception.`,
  reject: (choice: string, outcome: string) => `Reject ${choice}: ${outcome}, and this pass makes no call.`,
  best: (name: string, value: string) => `A result is recorded: ${name} becomes ${value}.`,
  back: "Back in the caller.",
  partlyUndone: "Back in the caller, which takes back some of what it changed for the call.",
  ends: (found: string) => `The program has finished${found}.`,
  found: (number: number, lines: string) =>
    `, with ${count(number)} ${number === 1 ? "result" : "results"} recorded at ${lines}`,
  fails: (message: string) => `The run ends here. ${message}`,
  loop: (line: number) => `The loop at line ${line} never moves on: each pass begins as the one before did.`,
  arguments: (list: string) => `It was called with ${list} again and again.`,
};

const zh: typeof en = {
  begin: "程序开始第一次搜索。",
  find: "这里不再递归，直接得到一个结果。",
  call: (call, depth) => `调用 ${call}，深度为 ${depth}。`,
  recalled: (call, value) => `${call} 之前算过，直接返回 ${value}。`,
  outcome: ({ text, held, values }) => `${text} ${held ? "成立" : "不成立"}${values ? `（${values}）` : ""}`,
  givesUp: (outcome, value) => `${outcome}，这次调用不再继续${value ? `，返回 ${value}` : ""}。`,
  holdsBack: (outcome) => `剪枝：${outcome}，所以不进行它控制的递归调用。`,
  returns: (call, value) => (value ? `${call} 返回 ${value}。` : `${call} 返回。`),
  raises: (call) => `${call} 因异常而结束。`,
  reject: (choice, outcome) => `剪枝 ${choice}：${outcome}，这一轮没有递归。`,
  best: (name, value) => `记录一个结果：${name} 更新为 ${value}。`,
  back: "回到调用者。",
  partlyUndone: "回到调用者，它撤销了为这次调用所做的部分修改。",
  ends: (found) => `程序运行结束${found}。`,
  found: (number, lines) => `，${lines}共记录了 ${count(number)} 个结果`,
  fails: (message) => `运行到此为止。${message}`,
  loop: (line) => `第 ${line} 行的循环停在原地：每一轮开始时的状态都和上一轮相同。`,
  arguments: (list) => `函数一再以 ${list} 被调用。`,
};

const SENTENCES = { en, zh };

export function explainStall(stall: Stall, lang: Language): string {
  return stall.kind === "loop" ? SENTENCES[lang].loop(stall.line) : SENTENCES[lang].arguments(stall.arguments);
}

interface Step {
  state: State;
  details: StepDetails;
  /** Why the run ends on this step, if the program did not finish. */
  failure?: string;
  /** The starred lines, in words. */
  starred: string;
}

/** Gives nothing if the player's general sentence fits this step. */
export function narrate({ state, details, failure, starred }: Step, lang: Language): string | undefined {
  const t = SENTENCES[lang];
  const { event, counts, choices } = state;
  const [call, value] = [details.call, details.returned].map((it) => (it ? shorten(it, ROOM) : undefined));
  const outcome = details.test ? t.outcome({ ...details.test, text: shorten(details.test.text, ROOM) }) : undefined;
  if (failure) return t.fails(failure);
  switch (event?.kind) {
    case "recurse":
      return call ? t.call(call, event.depth) : event.depth === 0 ? t.begin : t.find;
    case "reject": {
      const choice = choices.findLast(({ outcome }) => outcome === "rejected")?.label ?? "";
      return outcome && (details.isHeldBack ? t.holdsBack(outcome) : t.reject(choice, outcome));
    }
    case "solution":
      return details.best ? t.best(...details.best) : undefined;
    case "undo":
      return { all: undefined, part: t.partlyUndone, nothing: t.back }[details.undone];
    case "return": {
      let exit = call && (details.raises ? t.raises(call) : t.returns(call, value));
      if (call && value && details.isRecalled) exit = t.recalled(call, value);
      else if (outcome) exit = t.givesUp(outcome, value);
      if (!state.finished) return exit || t.back;
      const found = counts.solutions ? t.found(counts.solutions, starred) : "";
      return [value && exit, t.ends(found)].filter(Boolean).join(lang === "zh" ? "" : " ");
    }
    default:
      return undefined;
  }
}
