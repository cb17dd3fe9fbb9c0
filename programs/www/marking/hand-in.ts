// Reads a file that a student has handed in. She may have edited it, so only her answers are taken from it.
import type { Answer } from "../../../www/engine/marking";
import type { Attempt } from "../../../www/player/attempts";
import type { Task } from "../../../www/player/tour/types";

const MAX_BYTES = 2_000_000;
const MAX_NAME = 80;
/** Far more moves, or picks, than anyone makes. It bounds the work of marking one answer. */
const MAX_MOVES = 10_000;
const LANGUAGES = ["python", "javascript", "cpp"];

export interface HandIn {
  name: string;
  /** For each task: her answer, `null` if she gave none, or `undefined` if her copy did not have that task. */
  attempts: (Attempt | null | undefined)[];
}

/** Why a file is not marked. */
export type Refusal = "damaged" | "foreign";

type Json = Record<string, unknown>;

const isObject = (value: unknown): value is Json => typeof value === "object" && value !== null;
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const areCounts = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length <= MAX_MOVES && value.every(isCount);

function isAnswer(answer: unknown, { kind }: Task): answer is Answer {
  if (!isObject(answer) || answer.question !== kind) return false;
  if (kind === "calls") return typeof answer.count === "string";
  return areCounts(answer.positions) || (kind === "solution" && answer.positions === null);
}

/** It throws if the attempt is not one at this task. */
function attemptAt(task: Task, stored: unknown): Attempt | null {
  // A mark that was kept without its answer cannot be checked.
  if (!isObject(stored) || stored.kind === "mark") return null;
  const { kind, answer, made, slips, program } = stored;
  const isFinished = stored.isFinished === true;
  if (kind === "question" && isAnswer(answer, task)) return { kind, answer, isFinished };
  if (kind === "practice" && kind === task.kind && isCount(made) && made <= MAX_MOVES && areCounts(slips))
    return { kind, made, slips, isFinished };
  if (kind === "exercise" && kind === task.kind && isObject(program)) {
    const { problem, source = "" } = program;
    const language = LANGUAGES.find((name) => name === String(problem).trim().toLowerCase());
    // Whether it passed is for the teacher's browser to find out.
    if (language && typeof source === "string")
      return source.trim() ? { kind, program: { problem: language, source }, isFinished: false } : null;
  }
  throw new TypeError("not an attempt at this task");
}

export async function readHandIn(file: Blob, tasks: Task[]): Promise<HandIn | Refusal> {
  try {
    if (file.size > MAX_BYTES) return "damaged";
    const { handIn, name, attempts: stored } = JSON.parse(await file.text());
    if (handIn !== 1 || typeof name !== "string" || !isObject(stored)) return "damaged";
    const attempts = tasks.map((task) => (task.digest in stored ? attemptAt(task, stored[task.digest]) : undefined));
    return attempts.every((attempt) => attempt === undefined) ? "foreign" : { name: name.slice(0, MAX_NAME), attempts };
  } catch {
    return "damaged";
  }
}
