// The sentences for the steps of a learner's program. They only state what the record shows.

import type { Language, State } from "../../www/engine/types";
import { count, shorten } from "../../www/locales/format";
import type { Stall, StepDetails } from "./engine";

/** How much of a value or a test a sentence has room for. */
const ROOM = 48;

const en = {
  begin: "The program starts its first search.",
  find: "A result turns up here, without another call.",
  call: (call: string, depth: number) => `Call ${call}, at depth ${depth}.`,
  recalled: (call: string, value: string) => `${call} has been worked out before, and returns ${value} at once.`,
  givesUp: (test: string, held: boolean, value?: string) =>
    `${test} ${held ? "holds" : "is false"}, so this call goes no further${value ? ` and returns ${value}` : ""}.`,
  returns: (call: string, value?: string) => (value ? `${call} returns ${value}.` : `${call} returns.`),
  raises: (call: string) => `${call} ends with an exception.`,
  reject: (choice: string, test: string, held: boolean) =>
    `Reject ${choice}: ${test} is ${held}, and this pass makes no call.`,
  best: (name: string, value: string) => `The best so far: ${name} becomes ${value}.`,
  optimum: (call: string, value: string) => `These choices earn the value that ${call} will return: ${value}.`,
  back: "Back in the caller.",
  partlyUndone: "Back in the caller, which takes back some of what it changed for the call.",
  ends: (found: string) => `The program has finished${found}.`,
  found: (number: number) => `, with ${count(number)} ${number === 1 ? "result" : "results"}`,
  improved: (number: number) => `. Its best was improved ${number === 1 ? "once" : `${count(number)} times`}`,
  fails: (message: string) => `The run ends here. ${message}`,
  loop: (line: number) => `The loop at line ${line} never moves on: each pass begins as the one before did.`,
  arguments: (list: string) => `It was called with ${list} again and again.`,
};

const zh: typeof en = {
  begin: "程序开始第一次搜索。",
  find: "这里不再递归，直接得到一个结果。",
  call: (call, depth) => `调用 ${call}，深度为 ${depth}。`,
  recalled: (call, value) => `${call} 之前算过，直接返回 ${value}。`,
  givesUp: (test, held, value) =>
    `${test} ${held ? "成立" : "不成立"}，这次调用不再继续${value ? `，返回 ${value}` : ""}。`,
  returns: (call, value) => (value ? `${call} 返回 ${value}。` : `${call} 返回。`),
  raises: (call) => `${call} 因异常而结束。`,
  reject: (choice, test, held) => `剪枝 ${choice}：${test} ${held ? "成立" : "不成立"}，这一轮没有递归。`,
  best: (name, value) => `目前最优：${name} 更新为 ${value}。`,
  optimum: (call, value) => `这些选择得到 ${call} 最终返回的值：${value}。`,
  back: "回到调用者。",
  partlyUndone: "回到调用者，它撤销了为这次调用所做的部分修改。",
  ends: (found) => `程序运行结束${found}。`,
  found: (number) => `，共 ${count(number)} 个结果`,
  improved: (number) => `，最优值更新了 ${count(number)} 次`,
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
}

/** Gives nothing if the player's general sentence fits this step. */
export function narrate({ state, details, failure }: Step, lang: Language): string | undefined {
  const t = SENTENCES[lang];
  const { event, counts, choices } = state;
  const [call, value, test] = [details.call, details.returned, details.test?.[0]].map((it) =>
    it ? shorten(it, ROOM) : undefined,
  );
  if (failure) return t.fails(failure);
  switch (event?.kind) {
    case "recurse":
      return call ? t.call(call, event.depth) : event.depth === 0 ? t.begin : t.find;
    case "reject": {
      const choice = choices.findLast(({ outcome }) => outcome === "rejected")?.label ?? "";
      return test && t.reject(choice, test, details.test?.[1] === true);
    }
    case "solution":
      if (details.optimum) return t.optimum(shorten(details.optimum[0], ROOM), shorten(details.optimum[1], ROOM));
      return details.best ? t.best(...details.best) : undefined;
    case "undo":
      return { all: undefined, part: t.partlyUndone, nothing: t.back }[details.undone];
    case "return": {
      let exit = call && (details.raises ? t.raises(call) : t.returns(call, value));
      if (call && value && details.isRecalled) exit = t.recalled(call, value);
      else if (test) exit = t.givesUp(test, details.test?.[1] === true, value);
      if (!state.finished) return exit || t.back;
      const found =
        counts.solutions && !details.optimises ? (details.improves ? t.improved : t.found)(counts.solutions) : "";
      return [value && exit, t.ends(found)].filter(Boolean).join(lang === "zh" ? "" : " ");
    }
    default:
      return undefined;
  }
}
