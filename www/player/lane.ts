import type { EngineRun } from "../engine/run";
import { restOfFrame, SLICE_MS, yieldToBrowser } from "../engine/slices";
import type { Subject } from "../engine/subjects";
import type { Damage, Difference, Found, State, Summary, Timeline, Variable } from "../engine/types";

/** The time spent on counting a run's totals automatically. After that, the reader has to ask for more. */
const AUTO_COUNT_MS = 3000;
/** The interval between progress updates during long work. */
export const REPORT_MS = 120;

/** What the background work needs to know of its player. */
interface WorkConditions {
  readonly mayWorkInBackground: boolean;
  readonly isPlaying: boolean;
  readonly isSeeking: boolean;
  readonly showsComparisons: boolean;
}

/**
 * A lane is one run on screen, with what is computed about it in the background: its totals, its timeline, and how it
 * differs from the other lane. A player has one lane, or two side by side when it compares runs.
 */
export class Lane {
  readonly summary: Summary;
  /** What the run's deliberate bug does to its results, if it has one. */
  readonly damage: Damage | undefined;
  timeline: Timeline = { steps: 0, columns: [] };
  /** How this run's results differ from the other lane's, as far as they have been compared. */
  difference: Difference | undefined;
  /** Whether `difference` is still being computed. */
  isComparing = false;
  #cachedState: State | undefined;
  #cachedResults: { key: string; results: Found[] } | undefined;
  #cachedAnswer: State | undefined;
  #countingMsLeft = AUTO_COUNT_MS;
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
    if (this.#cachedState?.step !== this.run.step) this.#cachedState = this.run.state;
    return this.#cachedState;
  }

  /** Whether the search is back at its root with nothing left to try, and has not stopped at a limit. */
  get isExhausted(): boolean {
    return this.state.finished && this.state.event?.kind === "return";
  }

  /**
   * Once the search is exhausted, the state at its last solution, which is the best one if it looks for the best. A run
   * with a bug and a learner's program have none: their results may be wrong, and what they leave behind matters.
   */
  get answer(): State | undefined {
    const { solutions } = this.state.counts;
    if (!this.isExhausted || solutions === 0 || this.summary.mistake || this.subject.panel) return undefined;
    if (!this.#cachedAnswer) {
      const [last] = this.run.results(solutions - 1, 1);
      this.#cachedAnswer = last && this.run.visit(last.step, (state) => state);
    }
    return this.#cachedAnswer;
  }

  /** The inputs that the reader gave, without the tables derived for a listing. A graph's vertices count as given. */
  get givenInputs(): Variable[] {
    return this.summary.inputs.filter(({ name }) => name === "vertices" || this.subject.inputs.includes(name));
  }

  /** A key that is equal for two runs that produce the same events. */
  get eventsKey(): string {
    const { problem, inputs, flags, methods, mistake, limit } = this.summary;
    return JSON.stringify([problem, inputs, flags.filter((flag) => !methods.includes(flag)), mistake, limit]);
  }

  /** Whether two runs have the same events and also use the same methods to check a choice. */
  isSameAs(other: Lane): boolean {
    return this.eventsKey === other.eventsKey && String(this.summary.methods) === String(other.summary.methods);
  }

  get isCounting(): boolean {
    return this.#countingMsLeft > 0 && !this.run.isCounted;
  }

  /** Whether the total number of comparisons that the checks make is still being counted. */
  get isTallying(): boolean {
    return !this.#isTallied;
  }

  /** Small runs are compared at once, so that their first frame is complete. Others go on in the background. */
  compareWith(other: Lane): void {
    this.run.compareWith(other.run);
    this.#compare(SLICE_MS);
  }

  toggleCounting(): void {
    this.#countingMsLeft = this.isCounting ? 0 : Infinity;
  }

  results(skip: number, count: number): Found[] {
    // With a bug such as `no-copy`, the stored results change from step to step.
    const key = `${skip} ${count} ${this.damage && this.run.step}`;
    if (this.#cachedResults?.key !== key) this.#cachedResults = { key, results: this.run.results(skip, count) };
    return this.#cachedResults.results;
  }

  /** Does the background work in short time slices, until it is finished or the player suspends it. */
  async workInBackground(conditions: WorkConditions, report: () => void): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    let reportedAt = performance.now();
    let milliseconds = conditions.isPlaying ? 0 : SLICE_MS;
    try {
      while (!this.#isDisposed && conditions.mayWorkInBackground && this.#hasWork(conditions)) {
        // A seek counts what it passes, so counting beside it would do the same work twice.
        while (conditions.isSeeking && !this.#isDisposed) await restOfFrame();
        if (this.#isDisposed) return;
        if (milliseconds > 0) this.#work(milliseconds);
        // During play, each step redraws the screen anyway, so progress needs no report of its own.
        if (!this.#hasWork(conditions) || (!conditions.isPlaying && performance.now() - reportedAt > REPORT_MS)) {
          reportedAt = performance.now();
          report();
        }
        milliseconds = await (conditions.isPlaying ? restOfFrame() : yieldToBrowser().then(() => SLICE_MS));
      }
    } finally {
      this.#isWorking = false;
    }
  }

  dispose(): void {
    this.#isDisposed = true;
    this.run.dispose();
  }

  #hasWork({ showsComparisons }: WorkConditions): boolean {
    return this.isCounting || this.#isTimelineStale() || this.isComparing || (showsComparisons && this.isTallying);
  }

  /**
   * Whether the count has grown enough to rebuild the timeline. Rebuilding is costly, so it is rare while counting goes
   * on.
   */
  #isTimelineStale(): boolean {
    if (this.run.isCounted) return this.run.known.steps > this.timeline.steps;
    const staleRatio = this.isCounting ? 1.5 : 1.02;
    return this.run.known.steps > this.timeline.steps * staleRatio;
  }

  #compare(milliseconds: number): void {
    this.isComparing = !this.run.compare(milliseconds);
    this.difference = this.run.difference;
  }

  #work(milliseconds: number): void {
    if (this.isCounting && !this.#isTimelineStale()) {
      this.#countingMsLeft -= milliseconds;
      // A small run goes straight on to its timeline, so that its first frame is complete.
      if (!this.run.count(milliseconds)) return;
    }
    if (this.#isTimelineStale()) {
      this.timeline = this.run.profile(milliseconds) ?? this.timeline;
    } else if (this.isComparing) {
      this.#compare(milliseconds);
    } else {
      this.#isTallied = this.run.tally(milliseconds);
      if (this.#cachedState?.comparisons === null) this.#cachedState = undefined;
    }
  }
}
