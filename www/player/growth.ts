import type { Totals } from "../api";
import type { EngineRun } from "../engine/run";
import { yieldToBrowser } from "../engine/slices";
import type { Lane } from "./lane";

const MAX_SIZE = 20;
/** The table ends at the first size that takes longer than this to count. */
const COUNT_TIMEOUT_MS = 4000;
const PROGRESS_INTERVAL_MS = 150;

export interface GrowthRow extends Totals {
  size: number;
  candidates: number;
  /** Only if they are asked for, and the run is small enough. */
  subproblems: number | undefined;
}

/** The growth table: one problem's totals at each input size, counted in the background. */
export class Growth {
  rows: GrowthRow[] = [];
  /** The size being counted, and how far it has come. */
  progress: { size: number; steps: number } | undefined;

  constructor(
    readonly lane: Lane,
    readonly countsSubproblems: boolean,
  ) {}

  async measure(isWanted: () => boolean, report: () => void): Promise<void> {
    for (let size = 1; size <= MAX_SIZE && isWanted(); size++) {
      const run = this.#open(size);
      if (!run) continue;
      const counting = new AbortController();
      const startedAt = performance.now();
      let reportedAt = startedAt;
      const onProgress = ({ steps }: Totals): void => {
        const now = performance.now();
        if (!isWanted() || now - startedAt > COUNT_TIMEOUT_MS) counting.abort();
        if (now - reportedAt < PROGRESS_INTERVAL_MS) return;
        reportedAt = now;
        this.progress = { size, steps };
        report();
      };
      try {
        const totals = await run.totals({ signal: counting.signal, onProgress });
        const subproblems = this.countsSubproblems ? run.subproblems(totals.steps) : undefined;
        this.rows.push({ size, ...totals, candidates: run.candidates, subproblems });
        await yieldToBrowser();
      } catch {
        break;
      } finally {
        run.dispose();
      }
    }
    this.progress = undefined;
    report();
  }

  /** Returns nothing if the size is over the problem's limit, or does not suit its other inputs. */
  #open(size: number): EngineRun | undefined {
    try {
      const texts = this.lane.run.resized(size);
      return texts && this.lane.subject.open(texts);
    } catch {
      return undefined;
    }
  }
}
