// Keeps fresh interpreters ready, so that a run need not wait for one. All of a page's players share them.
import type { Job, JobResult } from "../job";
import { MissingPart } from "../parts";
import type { Progress } from "../recorder";
import { type Sandbox, type Session, unlessAborted } from "../sandbox";
import type { Words } from "../words";
import { loadParts } from "./download";
import { InterpreterFactory } from "./factory";
import type { Packed } from "./worker";

/** A run may be followed at once by another, with a change undone. */
const SPARES = 2;
/** An idle interpreter holds over 100 MB, so all but one are destroyed after this long without a run or a `prepare`. */
const IDLE_MS = 120_000;
/** The download's share of the progress bar. */
const DOWNLOAD = 0.8;

let spares: Sandbox[] = [];
let factory: InterpreterFactory | undefined;
let isReplenishing = false;
let idleTimer: number | undefined;

async function openFactory(packed: Packed): Promise<InterpreterFactory> {
  if (!factory?.isUsable) {
    factory = new InterpreterFactory(packed);
    spares.push(factory.first);
  }
  await factory.ready;
  return factory;
}

function release(): void {
  for (const spare of spares.splice(1)) spare.destroy();
}

/** Starts spares one at a time, to leave the other cores to the page and the run. */
function replenish(from: InterpreterFactory): void {
  spares = spares.filter((spare) => spare.isUsable);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(release, IDLE_MS);
  if (isReplenishing || !from.isUsable || spares.length >= SPARES) return;
  isReplenishing = true;
  const spare = from.startSpare();
  spares.push(spare);
  spare.ready
    .finally(() => {
      isReplenishing = false;
    })
    // If it failed, the next run starts its own and reports why.
    .then(
      () => replenish(from),
      () => {},
    );
}

export function prepare(): void {
  // If this fails, a run tries again and reports why.
  loadParts()
    .then(openFactory)
    .then(replenish, () => {});
}

async function take(t: Words, progress?: Progress, signal?: AbortSignal): Promise<Sandbox> {
  const loading = loadParts((share) => signal?.aborted || progress?.(DOWNLOAD * share))
    .then(openFactory)
    .catch((error: Error) => {
      throw new Error(error instanceof MissingPart ? t.missing(error.message) : t.noStart(error.message));
    });
  const from = await unlessAborted(loading, signal);
  const sandbox = spares.find((spare) => spare.isUsable) ?? from.startSpare();
  spares = spares.filter((spare) => spare !== sandbox);
  replenish(from);
  return sandbox;
}

export async function run(job: Job, t: Words, progress?: Progress, signal?: AbortSignal): Promise<JobResult> {
  return (await take(t, progress, signal)).run(job, t, progress, signal);
}

export async function session(t: Words): Promise<Session> {
  return (await take(t)).session();
}
