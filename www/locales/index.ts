import type { Reason, State, Value } from "../api";
import { definitionOf } from "../engine/define";
import { AddonError } from "../engine/python";
import { SettingError } from "../engine/settings";
import type { Language, Summary } from "../engine/types";
import { en } from "./en";
import { count, fitting, list, show } from "./format";
import { zh } from "./zh";

export type Words = typeof en & { lang: Language };

/** What a sentence may mention. */
export interface Facts {
  /** This step's candidate. */
  choice: string;
  reason: Reason;
  /** The current call's variables and the inputs, by name. */
  it: Record<string, Value>;
  state: State;
}

type Sentence = (facts: Facts) => string;

/** A problem's words in one language. Whatever is left out has a general sentence. */
export interface Story {
  title: string;
  /** What is asked. */
  task: Sentence;
  choose?: Sentence;
  undo?: Sentence;
  /** By the rule that was broken. */
  reject?: Record<string, Sentence>;
  result?: (path: Value[]) => string;
  /** Why nothing was found. */
  none?: (facts: Facts) => string | false;
  presets?: Record<string, string>;
}

export type Stories = Record<Language, Story>;

/** What a sentence has room for on a phone. */
const RESULT_CHARACTERS = 40;

const WORDS: Record<Language, Words> = { en: { ...en, lang: "en" }, zh: { ...zh, lang: "zh" } };

export function words(lang: Language): Words {
  return WORDS[lang];
}

export function story(problem: string, { lang }: Words): Story {
  const own = definitionOf(problem);
  if (own) return { title: own.title ?? problem, task: () => own.task ?? "" };
  return (require(`./problems/${problem}.ts`) as { default: Stories }).default[lang];
}

export function facts(state: State, { inputs }: Summary): Facts {
  const named = [...inputs, ...state.memory, ...(state.stack.at(-1)?.variables ?? [])];
  const { choice = "", reason = { kind: "" } } = (state.event ?? {}) as { choice?: Value; reason?: Reason };
  return { choice: show(choice), reason, it: Object.fromEntries(named.map((it) => [it.name, it.value])), state };
}

export function rejection(facts: Facts, told: Story, t: Words): string {
  return (told.reject?.[facts.reason.kind] ?? t.reject)(facts);
}

/** What happened at this step, and why. */
export function sentence(state: State, summary: Summary, t: Words): string {
  const told = story(summary.problem, t);
  const about = facts(state, summary);
  const { event, counts } = state;
  switch (event?.kind) {
    case undefined:
      return t.begin(told.task(about));
    case "recurse":
      return t.recurse(event.depth, state.endHolds, state.choices.length);
    case "reject":
      return rejection(about, told, t);
    case "choose":
      return (told.choose ?? t.choose)(about);
    case "undo":
      return (told.undo ?? t.undo)(about);
    case "solution":
      return t.solution(
        count(counts.solutions),
        told.result?.(event.path) ?? list(event.path, fitting(event.path, RESULT_CHARACTERS)),
        state.finished,
      );
    case "return":
      if (!state.finished) return t.return(state.cue === "return:solution", summary.mistake === "no-undo");
      if (counts.solutions > 0) return t.finished(counts.solutions);
      return t.noSolution((!summary.mistake && told.none?.(about)) || "");
  }
}

export function explain(error: Error, t: Words): string {
  if (error instanceof AddonError) return t.noAddon(error);
  return error instanceof SettingError ? t.badSetting(error) : error.message;
}
