// Keeps fresh interpreters ready, so that a run need not wait for one. All of a page's players share them.
import type { Answer, Job } from "../job";
import type { Progress } from "../recorder";
import { Sandbox, unlessAborted } from "../sandbox";
import type { Words } from "../words";
import { loadParts, MissingPart } from "./parts";
import type { Image, Packed } from "./worker";

/** A run may be followed at once by another, with a change undone. */
const SPARES = 2;
/** A spare holds over 100 MB, so all but one are let go after this long without a run or a `prepare`. */
const IDLE_MS = 120_000;
/** The share of the wait that is the download. */
const DOWNLOAD = 0.8;

let spares: Sandbox[] = [];
/** The sandbox that starts Python from nothing, and makes the image from which the others start quickly. */
let first: Sandbox | undefined;
let image: Image | undefined;
let isReplenishing = false;
let idleTimer: number | undefined;

/** Settles when there is an image, and rejects if the first sandbox does not start. */
async function makeImage(packed: Packed): Promise<Image> {
  if (!image && !first?.isUsable) {
    first = new Sandbox({ packed });
    spares.push(first);
  }
  image ??= (await first?.ready) as Image;
  return image;
}

function release(): void {
  for (const spare of spares.splice(1)) spare.destroy();
}

/** Starts spares one at a time, to leave the other cores to the page and the run. */
function replenish(from: Image): void {
  spares = spares.filter((spare) => spare.isUsable);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(release, IDLE_MS);
  if (isReplenishing || spares.length >= SPARES) return;
  isReplenishing = true;
  const spare = new Sandbox(from);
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
    .then(makeImage)
    .then(replenish, () => {});
}

export async function run(job: Job, t: Words, progress?: Progress, signal?: AbortSignal): Promise<Answer> {
  const loading = loadParts((share) => signal?.aborted || progress?.(DOWNLOAD * share))
    .then(makeImage)
    .catch((error: Error) => {
      throw new Error(error instanceof MissingPart ? t.missing(error.message) : t.noStart(error.message));
    });
  const from = await unlessAborted(loading, signal);
  const sandbox = spares.find((spare) => spare.isUsable) ?? new Sandbox(from);
  spares = spares.filter((spare) => spare !== sandbox);
  replenish(from);
  return sandbox.run(job, t, progress, signal);
}
