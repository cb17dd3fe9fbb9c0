// Keeps fresh interpreters ready, so that a run need not wait for one. All of a page's players share them.
import type { Job, JobResult } from "../job";
import { MissingPart } from "../parts";
import type { Progress } from "../recorder";
import { type Sandbox, unlessAborted } from "../sandbox";
import type { Words } from "../words";
import { loadParts } from "./download";
import { Nursery } from "./nursery";
import type { Packed } from "./worker";

/** A run may be followed at once by another, with a change undone. */
const SPARES = 2;
/** A spare holds over 100 MB, so all but one are let go after this long without a run or a `prepare`. */
const IDLE_MS = 120_000;
/** The share of the wait that is the download. */
const DOWNLOAD = 0.8;

let spares: Sandbox[] = [];
let nursery: Nursery | undefined;
let isReplenishing = false;
let idleTimer: number | undefined;

async function openNursery(packed: Packed): Promise<Nursery> {
  if (!nursery?.isUsable) {
    nursery = new Nursery(packed);
    spares.push(nursery.first);
  }
  await nursery.ready;
  return nursery;
}

function release(): void {
  for (const spare of spares.splice(1)) spare.destroy();
}

/** Starts spares one at a time, to leave the other cores to the page and the run. */
function replenish(from: Nursery): void {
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
    .then(openNursery)
    .then(replenish, () => {});
}

export async function run(job: Job, t: Words, progress?: Progress, signal?: AbortSignal): Promise<JobResult> {
  const loading = loadParts((share) => signal?.aborted || progress?.(DOWNLOAD * share))
    .then(openNursery)
    .catch((error: Error) => {
      throw new Error(error instanceof MissingPart ? t.missing(error.message) : t.noStart(error.message));
    });
  const from = await unlessAborted(loading, signal);
  const sandbox = spares.find((spare) => spare.isUsable) ?? from.startSpare();
  spares = spares.filter((spare) => spare !== sandbox);
  replenish(from);
  return sandbox.run(job, t, progress, signal);
}
