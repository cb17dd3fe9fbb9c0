import type { Totals } from "../api";
import type { EngineRun } from "../engine/run";
import { yieldToBrowser } from "../engine/slices";
import type { Lane } from "./lane";

const LARGEST = 20;
/** A size that takes longer ends the table. */
const PATIENCE_MS = 4000;

export interface GrowthRow extends Totals {
  size: number;
  candidates: number;
}

/** The totals of one problem at size after size. */
export class Growth {
  rows: GrowthRow[] = [];
  /** The size being counted, and how far it has come. */
  progress: { size: number; steps: number } | undefined;

  constructor(readonly lane: Lane) {}

  async measure(isWanted: () => boolean, report: () => void): Promise<void> {
    for (let size = 1; size <= LARGEST && isWanted(); size++) {
      const run = this.#open(size);
      if (!run) continue;
      const stop = new AbortController();
      const started = performance.now();
      let reported = started;
      const onProgress = ({ steps }: Totals): void => {
        const now = performance.now();
        if (!isWanted() || now - started > PATIENCE_MS) stop.abort();
        if (now - reported < 150) return;
        [reported, this.progress] = [now, { size, steps }];
        report();
      };
      try {
        const totals = await run.totals({ signal: stop.signal, onProgress });
        this.rows.push({ size, ...totals, candidates: run.candidates });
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

  /** Nothing, where the size is past the problem's limit or does not suit its other inputs. */
  #open(size: number): EngineRun | undefined {
    try {
      const texts = this.lane.run.resized(size);
      return texts && this.lane.subject.open(texts);
    } catch {
      return undefined;
    }
  }
}
