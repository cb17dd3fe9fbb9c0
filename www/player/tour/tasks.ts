// What a stop asks of a student, and the digest that her attempt at it is stored under.
import { commonSettings, word } from "../../engine/load";
import { QUESTIONS, type Question, readWholeNumber } from "../../engine/marking";
import { pick } from "../../engine/settings";
import { subjectOf } from "../../engine/subjects";
import type { Texts } from "../../engine/types";
import { digest } from "../digest";
import { exerciseIn } from "./exercise";
import { parseCompactSettings, STOP_ONLY_NAMES, type Stop } from "./stops";
import type { Task, TaskKind } from "./types";

/** These settings are ignored during a task. They would show the answer, or move the run away from the question. */
const DISABLED_IN_TASKS = ["future", "subproblems", "compare", "autoplay"];

export function taskKind({ settings }: Stop): TaskKind | undefined {
  const question = QUESTIONS.find((name) => name === word(settings.ask ?? ""));
  if (question) return question;
  if (exerciseIn(settings)) return "exercise";
  return commonSettings(settings).presentation.practice ? "practice" : undefined;
}

export function isQuestion(kind: TaskKind | undefined): kind is Question {
  return QUESTIONS.some((name) => name === kind);
}

/** The settings that each variant of a stop changes. A stop without `vary` has one variant, which changes none. */
export function variantsOf({ settings }: Stop): Texts[] {
  return (settings.vary ?? "").split("|").map(parseCompactSettings);
}

/** The settings that show a stop in a player. */
export function momentOf(stop: Stop, variant = variantsOf(stop)[0]): Texts {
  const kind = taskKind(stop);
  const omitted = [
    ...STOP_ONLY_NAMES,
    ...(kind ? DISABLED_IN_TASKS : []),
    kind === "practice" && "mistake",
    isQuestion(kind) && "practice",
  ];
  const moment = pick({ step: "0", ...stop.settings, ...variant }, (name) => !omitted.includes(name));
  // A question is about a search that has begun.
  return isQuestion(kind) && Number(moment.step) === 0 ? { ...moment, step: "1" } : moment;
}

export function taskOf(stop: Stop, variant = variantsOf(stop)[0]): Task | undefined {
  const kind = taskKind(stop);
  if (!kind) return undefined;
  const moment = momentOf(stop, variant);
  const start = commonSettings(moment).presentation.step;
  const until = (kind === "practice" && readWholeNumber(variant?.until ?? stop.settings.until ?? "")) || Infinity;
  return { kind, moment, start, until, digest: digest(JSON.stringify(identity(kind, moment, start, until))) };
}

/**
 * The values that determine a task's right answer. Answers are stored under their digest, so this format must not
 * change.
 */
function identity(kind: TaskKind, moment: Texts, start: number, until: number): unknown[] {
  const { name, inputs, entry } = subjectOf(moment.problem);
  if (kind === "exercise") return [kind, name, moment.cases || word(moment.exercise ?? "")];
  const affectsAnswer = (setting: string): boolean => {
    const field = entry?.fields.find((field) => field.name === setting);
    const isMethod = field?.form.kind === "keyword" && field.form.method;
    return [...inputs, "limit", "mistake"].includes(setting) && !isMethod && moment[setting] !== field?.default;
  };
  const search = Object.entries(pick(moment, affectsAnswer)).sort();
  return [kind, name, search, kind === "calls" ? 0 : start, String(until)];
}
