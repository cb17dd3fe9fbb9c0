// A question about a moment, whose key comes from running the search on.
import type { WorkOptions } from "../api";
import type { EngineRun } from "../engine/run";
import type { State, Value } from "../engine/types";

const PATIENCE_MS = 5000;

export const QUESTIONS = ["rejects", "solution", "calls"] as const;
export type Question = (typeof QUESTIONS)[number];

/** Positions in the choice list, a result or `null` for none, or a count. */
export type Key = readonly Value[] | number | null;

export interface Solved {
  question: Question;
  /** The moment that it is about. */
  state: State;
  key: Key;
  /** The choices that lead to a next solution, which will do for it too. */
  path: readonly Value[];
}

/** It moves the run, so give it one of its own. There is no answer if the search takes too long to get there. */
export async function solve(question: Question, run: EngineRun, step: number): Promise<Solved | undefined> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    await run.go({ step }, { signal });
    return { question, state: run.state, key: await keyOf(question, run, { signal }), path: run.state.path };
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
}

async function keyOf(question: Question, run: EngineRun, work: WorkOptions): Promise<Key> {
  if (question === "calls") return (await run.totals(work)).calls;
  if (question === "solution") {
    const { solutions } = run.state.counts;
    await run.go("nextSolution", work);
    const { event, counts } = run.state;
    return event?.kind === "solution" && counts.solutions > solutions ? event.path : null;
  }
  // The call's last step knows what became of each candidate.
  const height = run.state.stack.length;
  while (!run.state.finished && (run.state.event?.kind !== "return" || run.state.stack.length > height))
    await run.go("over", work);
  return run.state.choices.flatMap(({ outcome }, position) => (outcome === "rejected" ? position : []));
}

function tokens(text: string, marks: RegExp): string[] {
  return text.normalize("NFKC").match(marks) ?? [];
}

/** Brackets, quotes and separators do not count, nor do spaces between single characters. */
function spells(values: readonly Value[], answer: string): boolean {
  const written = values.join(" ");
  const marks = /^[() ]+$/.test(written) ? /[()]/g : /((?<![\p{L}\d])-)?[\p{L}\d]+(\.\d+)?/gu;
  const [right, given] = [tokens(written, marks), tokens(answer, marks)];
  const joint = right.every((it) => it.length === 1) ? "" : " ";
  return right.join(joint) === given.join(joint);
}

/** Nothing if a count is asked for, and the answer has not just one number. */
export function isRight({ question, key, path, state }: Solved, answer: string): boolean | undefined {
  if (typeof key === "number") {
    const numbers = tokens(answer, /\d+([,\s]\d{3}\b)*/g);
    return numbers.length === 1 ? numbers[0]?.replace(/\D/g, "") === String(key) : undefined;
  }
  if (key === null) return /^(none|no|无|没有)/i.test(answer.trim());
  // The results may follow a list with its value, or name each entry, as in `A=1`.
  const bare = answer.normalize("NFKC").replace(/(?<=\])\s*(→|->).*|[\p{L}\d]+\s*[=:]/gu, " ");
  // A round trip may name its start again.
  const closed = state.picture.kind === "graph" && state.origin !== null ? [...key, state.origin] : key;
  // A vertex may be typed in the other case, unless that names another.
  const names = state.picture.kind === "graph" ? state.picture.vertices.map(({ label }) => label) : [];
  const keepsCase = !names.length || new Set(names.map((it) => it.toLowerCase())).size < names.length;
  const spellings = keepsCase ? [bare] : [bare, bare.toUpperCase(), bare.toLowerCase()];
  return (question === "solution" ? [key, path, closed] : [key]).some((it) =>
    spellings.some((text) => spells(it, text)),
  );
}
