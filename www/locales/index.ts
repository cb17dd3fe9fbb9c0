import STORIES from "all-stories";
import type { TranslatedError } from "../addon";
import { isRefusal } from "../engine/refusal";
import type { EngineRun } from "../engine/run";
import type { Subject } from "../engine/subjects";
import type { Language, Reason, State, Summary, Value } from "../engine/types";
import { SameRunError } from "../player/lanes";
import { en } from "./en";
import { count, fitting, list, show } from "./format";
import type { Facts, Stories, Story } from "./story";
import { zh } from "./zh";

export type Words = typeof en & { lang: Language };

interface RunContext {
  subject: Subject;
  summary: Summary;
  run: EngineRun;
}

/** How many characters of a result fit in a sentence on a phone. */
const RESULT_CHARACTERS = 40;

/** In a longer row of choices, a name for each would take too much room. */
const MAX_NAMED_CHOICES = 4;

const WORDS: Record<Language, Words> = { en: { ...en, lang: "en" }, zh: { ...zh, lang: "zh" } };

/** The words in `lang`. If that is null, the language comes from the surrounding page, or else from the browser. */
export function readersWords(element: Element, lang: Language | null): Words {
  const around = !element.hasAttribute("page") && element.parentElement?.closest("[lang]")?.getAttribute("lang");
  return WORDS[lang ?? (/^zh/i.test(around || navigator.language) ? "zh" : "en")];
}

/** A problem's words in both languages. It is undefined for a defined problem or an unknown name. */
export function storiesOf({ name, entry, stories }: Subject): Stories | undefined {
  return entry ? STORIES[name] : stories;
}

export function story(subject: Subject, t: Words): Story {
  const { title = t.problem, task = "" } = subject.definition ?? {};
  return storiesOf(subject)?.[t.lang] ?? { title, task: () => task };
}

/** The label of an input or a keyword. */
export function term(name: string, subject: Subject, t: Words): string {
  return story(subject, t).terms?.[name] ?? t.settings[name] ?? t.keywords[name] ?? name;
}

export function mistakeName(mistake: string | null, subject: Subject, t: Words): string {
  return story(subject, t).mistakes?.[mistake ?? ""] ?? t.mistakes[mistake ?? "none"] ?? "";
}

/** A choice's label in the reader's language. `src/problems/decision.rs` marks the verbs to translate. */
export function worded(label: string, t: Words): string {
  return label.replace(/^(take|skip)\u2060/, (_, verb: string) => t.decisions[verb] ?? verb);
}

export function facts(state: State, { inputs, flags }: Summary): Facts {
  const named = [...inputs, ...state.memory, ...(state.stack.at(-1)?.variables ?? [])];
  const { choice = "", reason = { kind: "" } } = (state.event ?? {}) as { choice?: Value; reason?: Reason };
  // Use the label, which tells equal items apart as the picture does.
  const label = state.choices.find(({ spot, value }) => spot === state.spot && value === choice)?.label;
  return {
    choice: label ?? show(choice),
    reason,
    flags,
    vars: Object.fromEntries(named.map(({ name, value }) => [name, value])),
    state,
  };
}

/** The problem's statement. It is about the inputs as given, even where the search changes one in place. */
export function statement(state: State, { subject, summary }: RunContext, t: Words): string {
  const stepFacts = facts(state, summary);
  const given = Object.fromEntries(summary.inputs.map(({ name, value }) => [name, value]));
  return story(subject, t).task({ ...stepFacts, vars: { ...stepFacts.vars, ...given } });
}

/**
 * The names of a row of choices. With little room, or in a long row, only the first has a name, which says
 * what the others are.
 */
export function choiceNames(
  labels: string[],
  hasRoom: boolean,
  state: State,
  { subject, summary }: RunContext,
  t: Words,
): string[] {
  const { choice: name } = story(subject, t);
  if (!name) return labels.map((label) => worded(label, t));
  const stepFacts = facts(state, summary);
  const namesAll = hasRoom && labels.length <= MAX_NAMED_CHOICES;
  return labels.map((choice, index) =>
    namesAll || index === 0 ? name({ ...stepFacts, choice }, namesAll) : worded(choice, t),
  );
}

/** Whether the end condition holds, with the reason in words if the problem has them. */
export function endVerdict(state: State, { subject, summary }: RunContext, t: Words): string {
  const [term] = state.end.kind === "all" ? state.end.terms : [];
  const answer = state.endHolds ? t.yes : t.no;
  const why = term && term.kind !== "returned" && story(subject, t).progress?.(...term.of, facts(state, summary));
  return why ? t.because(answer, why) : answer;
}

export function rejection(facts: Facts, problemWords: Story, t: Words): string {
  return (problemWords.reject?.[facts.reason.kind] ?? (facts.state.beaten === undefined ? t.reject : t.cutByBound))(
    facts,
  );
}

/** Says so if the search has put the items in another order than they were given in. */
function reordering({ flags }: Summary, t: Words): string {
  if (flags.includes("sorts")) return t.sorted;
  return flags.includes("regrouped") ? t.regrouped : "";
}

/** What happened at this step, and why. Step 0 states the task, unless that is on screen already. */
export function sentence(state: State, { subject, summary, run }: RunContext, t: Words, isTaskShown = false): string {
  const own = run.narrate?.(state, t.lang);
  if (own) return own;
  const problemWords = story(subject, t);
  const stepFacts = facts(state, summary);
  const { event, counts, best, beaten } = state;
  switch (event?.kind) {
    case undefined:
      return t.begin((isTaskShown ? "" : problemWords.task(stepFacts)) + reordering(summary, t)).trim();
    case "recurse":
      return (
        (!state.endHolds && problemWords.fallsShort?.(stepFacts)) ||
        t.recurse(event.depth, state.endHolds, state.choices.length)
      );
    case "reject":
      return rejection(stepFacts, problemWords, t);
    case "choose":
      return (problemWords.choose ?? t.choose)(stepFacts);
    case "undo":
      return (problemWords.undo ?? t.undo)(stepFacts);
    case "solution": {
      const result = problemWords.result?.(event.path) ?? list(event.path, fitting(event.path, RESULT_CHARACTERS));
      return best === undefined
        ? t.solution(count(counts.solutions), result, state.finished)
        : t.improved(best, result, state.finished);
    }
    case "return":
      if (best !== undefined && state.finished) return t.optimum(best);
      if (best !== undefined && beaten !== undefined) return t.beaten(beaten, best);
      if (!state.finished && state.cues.includes("return:break")) return t.broke;
      if (!state.finished) return t.return(state.cues.includes("return:solution"), summary.mistake === "no-undo");
      if (counts.solutions > 0) return t.finished(counts.solutions);
      // A search with a bug may miss solutions, so it must not say that there are none.
      return summary.mistake ? t.noneWithBug : t.noSolution(problemWords.none?.(stepFacts) || "");
  }
}

export function explain(error: TranslatedError, subject: Subject, t: Words): string {
  if (error.messages) return error.messages[t.lang];
  if (error instanceof SameRunError) return t.sameRun(error);
  return isRefusal(error) ? t.badSetting(error, story(subject, t)) : error.message;
}
