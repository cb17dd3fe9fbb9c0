import type { EngineRun } from "../engine/run";
import { restOfFrame, SLICE_MS, yieldToBrowser } from "../engine/slices";
import type { Subject } from "../engine/subjects";
import type { Damage, Difference, Found, State, Summary, Timeline, Variable } from "../engine/types";

/** How long a run is counted before the reader has to ask for more. */
const UNASKED_MS = 3000;
/** How often work under way is shown. */
export const REPORT_MS = 120;

/** What the background work needs to know of its player. */
interface Watcher {
  readonly mayWork: boolean;
  readonly isPlaying: boolean;
  readonly showsComparisons: boolean;
}

/** One run on screen, with what is worked out about it in the background. */
export class Lane {
  readonly summary: Summary;
  readonly damage: Damage | undefined;
  timeline: Timeline = { steps: 0, columns: [] };
  /** What is known so far of how its results relate to those of the run beside it. */
  difference: Difference | undefined;
  /** Whether more of that may still become known. */
  isComparing = false;
  #state: State | undefined;
  #page: { key: string; results: Found[] } | undefined;
  #countingMs = UNASKED_MS;
  #isTallied = false;
  #isWorking = false;
  #isDisposed = false;

  constructor(
    readonly subject: Subject,
    readonly run: EngineRun,
  ) {
    this.summary = run.summary;
    this.damage = run.damage();
  }

  get state(): State {
    if (this.#state?.step !== this.run.step) this.#state = this.run.state;
    return this.#state;
  }

  /** Whether the search is back at its root with nothing left to try, and has not stopped at a limit. */
  get isExhausted(): boolean {
    return this.state.finished && this.state.event?.kind === "return";
  }

  /** The inputs as the reader knows them, without the tables that a listing derives. Edges also give vertices. */
  get givenInputs(): Variable[] {
    return this.summary.inputs.filter(({ name }) => name === "vertices" || this.subject.inputs.includes(name));
  }

  /** Text that two runs share if they make the same events. */
  get events(): string {
    const { problem, inputs, flags, methods, mistake, limit } = this.summary;
    return JSON.stringify([problem, inputs, flags.filter((flag) => !methods.includes(flag)), mistake, limit]);
  }

  /** Whether nothing at all tells this run from another. */
  isSameAs(other: Lane): boolean {
    return this.events === other.events && String(this.summary.methods) === String(other.summary.methods);
  }

  get isCounting(): boolean {
    return this.#countingMs > 0 && !this.run.isCounted;
  }

  /** Whether the total of comparisons may still become known. */
  get isTallying(): boolean {
    return !this.#isTallied;
  }

  /** Small runs are compared at once, so that their first frame is complete. Others go on in the background. */
  compareWith(other: Lane): void {
    this.run.compareWith(other.run);
    this.#compare(SLICE_MS);
  }

  toggleCounting(): void {
    this.#countingMs = this.isCounting ? 0 : Infinity;
  }

  results(skip: number, count: number): Found[] {
    // Under a bug, what is stored may depend on the step.
    const key = `${skip} ${count} ${this.damage && this.run.step}`;
    if (this.#page?.key !== key) this.#page = { key, results: this.run.results(skip, count) };
    return this.#page.results;
  }

  /** Counts, profiles, compares and tallies, a slice at a time, for as long as there is work and the player lets it. */
  async workAhead(watcher: Watcher, report: () => void): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    let [reported, milliseconds] = [performance.now(), watcher.isPlaying ? 0 : SLICE_MS];
    try {
      while (!this.#isDisposed && watcher.mayWork && this.#hasWork(watcher)) {
        if (milliseconds > 0) this.#work(milliseconds);
        // In play, each step shows how far the work has come.
        if (!this.#hasWork(watcher) || (!watcher.isPlaying && performance.now() - reported > REPORT_MS)) {
          reported = performance.now();
          report();
        }
        milliseconds = await (watcher.isPlaying ? restOfFrame() : yieldToBrowser().then(() => SLICE_MS));
      }
    } finally {
      this.#isWorking = false;
    }
  }

  dispose(): void {
    this.#isDisposed = true;
    this.run.dispose();
  }

  #hasWork({ showsComparisons }: Watcher): boolean {
    return this.isCounting || this.#isTimelineStale() || this.isComparing || (showsComparisons && this.isTallying);
  }

  #isTimelineStale(): boolean {
    const growth = this.run.isCounted ? 1 : this.isCounting ? 1.5 : 1.02;
    return this.run.known.steps > this.timeline.steps * growth;
  }

  #compare(milliseconds: number): void {
    this.isComparing = !this.run.compare(milliseconds);
    this.difference = this.run.difference;
  }

  #work(milliseconds: number): void {
    if (this.isCounting && !this.#isTimelineStale()) {
      this.#countingMs -= milliseconds;
      // A small run goes straight on to its timeline, so that its first frame is complete.
      if (!this.run.count(milliseconds)) return;
    }
    if (this.#isTimelineStale()) {
      this.timeline = this.run.profile(milliseconds) ?? this.timeline;
    } else if (this.isComparing) {
      this.#compare(milliseconds);
    } else {
      this.#isTallied = this.run.tally(milliseconds);
      if (this.#state?.comparisons === null) this.#state = undefined;
    }
  }
}
