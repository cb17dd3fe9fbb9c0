// A fact about the tree of a failing case. It is read off the events, and blames no line.
import type { Counterexample } from "../engine";
import type { ProgramRun } from "../run";

/** A longer run is not searched, since that would hold up the page. */
const MAX_STEPS = 30_000;

export type Sighting =
  /** A wrong or repeated result, with the first one or two steps at which the search finds it. */
  | { result: unknown; steps: number[] }
  /** Otherwise, the size of the tree. */
  | { calls: number; depth: number };

/** A result's items, whether it is a list or a printed line. */
const itemsOf = (result: unknown): string => (JSON.stringify(result).match(/[^\s,"[\]]+/g) ?? []).join(" ");

/** `run` must be at its start, and is left there. */
export async function sight(run: ProgramRun, { extra, duplicates }: Counterexample): Promise<Sighting | undefined> {
  const { steps, calls } = await run.totals();
  if (steps > MAX_STEPS) return undefined;
  const events = [...run];
  await run.seek(0);
  for (const result of [...extra.slice(0, 1), ...duplicates.slice(0, 1)]) {
    const finds = events.filter((it) => it.kind === "solution" && itemsOf(it.path) === itemsOf(result));
    if (finds.length > 0) return { result, steps: finds.slice(0, 2).map(({ step }) => step) };
  }
  return { calls, depth: events.reduce((deepest, { depth }) => Math.max(deepest, depth), 0) };
}
