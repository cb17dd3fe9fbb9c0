// Turns a case of an exercise into a job for the sandbox.
import type { Convention, PosedCase } from "./engine";
import type { Job } from "./job";

/** A name that is counted up or down, compared, or used as an index. */
const AS_NUMBER = /(\w+)\s*(?:[-+]\s*\d|[<>]|[=!]=)|(?:range\(|\w\[|let \w+ ?= ?)(\w+)\s*[\],;]/g;

/** The job that all cases of a check share. */
export function checkJob(source: string): Job {
  const counters = [...new Set(Array.from(source.matchAll(AS_NUMBER), ([, one, other]) => one ?? other ?? ""))];
  return { source, input: "", call: "", undo: [], isCheck: true, counters };
}

/** What one case changes in that job. */
export function caseFields({ readsInput }: Convention, posed: PosedCase): Partial<Job> {
  return readsInput ? { input: posed.input } : { given: JSON.parse(posed.arguments), names: posed.names };
}

/** A case's arguments by name, or by position if they have no names. A case that is only an input gives that text. */
export function inputOf(posed: PosedCase): Record<string, unknown> | string {
  const values: unknown[] = JSON.parse(posed.arguments);
  if (values.length === 0) return posed.input;
  return Object.fromEntries(values.map((value, index) => [posed.names[index] ?? index, value]));
}

/** Names for a case's arguments, which are made up if it has none. */
export function parametersOf(posed: PosedCase): string[] {
  return (JSON.parse(posed.arguments) as unknown[]).map((_, index) => posed.names[index] ?? `arg${index + 1}`);
}
