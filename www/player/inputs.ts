// Keeps what a reader has typed when she goes to another problem or example.
import { type Changes, fromQuery, pick } from "../engine/settings";
import { type Subject, subjectOf } from "../engine/subjects";
import type { Field, Texts } from "../engine/types";
import type { Drafts } from "./host";
import { searchTexts } from "./lanes";

/** A list, a graph, a grid or a word: an input that takes some effort to type again. */
export function isFreeText({ form }: Field): boolean {
  return !["whole", "amount", "keyword", "switch"].includes(form.kind);
}

/** Saves a moment as its problem's draft, and as the settings to restore after a reload. */
export function keepDraft(drafts: Drafts, subject: Subject, moment: Texts): void {
  const practice = pick(moment, (name) => "practice" in moment && (name === "practice" || name === "step"));
  if (subject.name) drafts.keep(subject.name, { ...searchTexts(moment), ...practice });
  drafts.keepEdited(moment);
}

/**
 * Saves a moment's typed inputs if `changes` would overwrite them. Examples are not saved, since they can be picked
 * again.
 */
export function keepReplacedInputs(drafts: Drafts, subject: Subject, moment: Texts, changes: Changes): void {
  const staysOnProblem = (changes.problem ?? subject.name) === subject.name;
  const isChanged = ({ name }: Field): boolean => name in changes && changes[name] !== moment[name];
  const isReplaced = staysOnProblem && subject.entry?.fields.filter(isFreeText).some(isChanged);
  if (isReplaced && !isExample(moment, subject)) drafts.keepReplaced(subject.name, searchTexts(moment));
}

/**
 * The settings to open a problem with: the reader's draft, or else any list or graph in `current` that the problem
 * accepts.
 */
export function settingsForVisit(drafts: Drafts, problem: string, current: Texts): Texts {
  const subject = subjectOf(problem);
  return drafts.of(problem) ?? { ...carriedOver(current, subject), ...fromQuery(subject.entry?.opening ?? "") };
}

/**
 * The lists and graphs in `texts` that the problem `to` also has as inputs. Returns none if they are invalid for it.
 */
function carriedOver(texts: Texts, to: Subject): Texts {
  const fields = to.entry?.fields.filter(({ form }) => form.kind === "list" || form.kind === "edges") ?? [];
  const carried = pick(texts, (name) => fields.some((field) => field.name === name));
  try {
    to.open({ ...carried, problem: to.name })?.dispose();
    return carried;
  } catch {
    return {};
  }
}

/** Whether the typed inputs are the problem's defaults, or those of one of its examples. */
function isExample(texts: Texts, { entry }: Subject): boolean {
  const fields = entry?.fields.filter(isFreeText) ?? [];
  const examples = ["", entry?.opening ?? "", ...(entry?.presets.map(([, query]) => query) ?? [])].map(fromQuery);
  return examples.some((example) =>
    fields.every((field) => (texts[field.name] ?? field.default) === (example[field.name] ?? field.default)),
  );
}
