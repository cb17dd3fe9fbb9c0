import { Future, type Handle, TargetKind } from "../../build/engine.js";
import type { Run, WorkOptions } from "../api";
import { EventReader } from "./events";
import { SLICE_MS, yieldToBrowser } from "./slices";
import type * as engine from "./types";
import type { SearchEvent, State, Target, Texts, Totals, TreeRequest } from "./types";

const PROFILE_WIDTH = 240;
const MOVES = {
  over: TargetKind.Over,
  out: TargetKind.Out,
  nextSolution: TargetKind.NextSolution,
  previousSolution: TargetKind.PreviousSolution,
};
const FUTURES = { outlined: Future.Outlined, hidden: Future.Hidden, secret: Future.Secret, revealed: Future.Revealed };

/** Wraps a Rust run, and owns its handle. Long work is done in short time slices, so that the page stays responsive. */
export class EngineRun implements Run {
  #rust: Handle | undefined;
  #reader: EventReader | undefined;
  #step = 0;
  /** The id of the latest seek. An earlier seek stops when it sees that this has changed. */
  #latestSeek = 0;
  /** False if the run cannot tell what its results are. A count of 0 would then be misleading. */
  hasResults = true;
  /** False if the tree may draw cuts that are not rejections. A count of 0 rejections would then mislead. */
  countsEveryCut = true;
  /** Whether an add-on's panel has something to say about the run, so that a phone should stay on that panel. */
  hasFeedback = false;
  /** An add-on's own sentence for a step, where it has one. */
  narrate?(state: State, lang: engine.Language): string | undefined;
  /** What an add-on counts as a solution, such as `line 8`. */
  solutionSource?(lang: engine.Language): string;
  /** How many of an add-on's `recurse` events up to this step stand for no real call. */
  standIns?(step: number): number;

  constructor(
    handle: Handle,
    /** What an add-on has found wrong with the run. */
    readonly findings: unknown[] = [],
    readonly error: Run["error"] = null,
  ) {
    this.#rust = handle;
    this.#reader = new EventReader(handle);
  }

  get step(): number {
    return this.#step;
  }

  get state(): State {
    return this.handle.state();
  }

  [Symbol.iterator](): IterableIterator<SearchEvent> {
    return {
      next: () => {
        if (!this.#reader) throw new Error("This run has been disposed.");
        const value = this.#reader.after(this.#step);
        if (value !== undefined) this.#step++;
        return { value, done: value === undefined } as IteratorResult<SearchEvent>;
      },
      [Symbol.iterator]() {
        return this;
      },
    };
  }

  async seek(step: number, options?: WorkOptions): Promise<void> {
    if (Number.isNaN(Number(step))) throw new RangeError(`Cannot seek to step ${step}: it must be a number.`);
    await this.go({ step: Number(step) }, options);
  }

  async totals({ signal, onProgress }: WorkOptions = {}): Promise<Totals> {
    signal?.throwIfAborted();
    while (!this.count(SLICE_MS)) {
      onProgress?.(this.known);
      await yieldToBrowser();
      signal?.throwIfAborted();
    }
    return this.known;
  }

  dispose(): void {
    this.cancelSeek();
    this.#rust?.free();
    this.#rust = this.#reader = undefined;
  }

  // Moving, for the player.

  /** Seeks, and resolves to whether it arrived. A seek that fits in one time slice moves the run synchronously. */
  async go(target: Target, { signal, onProgress }: WorkOptions = {}): Promise<boolean> {
    signal?.throwIfAborted();
    const seek = ++this.#latestSeek;
    if (!this.#plan(target)) return false;
    while (!this.handle.pursue(SLICE_MS)) {
      onProgress?.(this.handle.progress());
      await yieldToBrowser();
      signal?.throwIfAborted();
      if (seek !== this.#latestSeek) return false;
    }
    this.#arrive();
    return true;
  }

  /** Goes as far towards `step` as one time slice allows. With `isSprint` it walks every step, and skips no subtree. */
  approach(step: number, isSprint = false): void {
    this.cancelSeek();
    if (isSprint) this.handle.sprint(step, SLICE_MS / 4);
    else if (this.#plan({ step })) this.handle.pursue(SLICE_MS);
    this.#arrive();
  }

  /** Calls `callback` with the run temporarily at a step that has been reached before. */
  visit<T>(step: number, callback: (state: State) => T): T {
    const originalStep = this.#step;
    this.#step = Math.min(step, this.known.steps);
    try {
      return callback(this.state);
    } finally {
      this.#step = originalStep;
    }
  }

  cancelSeek(): void {
    this.#latestSeek++;
  }

  // Background work. Each method works for a time slice, and returns whether it has finished.

  count(milliseconds: number): boolean {
    const isDone = this.handle.count(milliseconds);
    this.handle.verify();
    return isDone;
  }

  /** Adds up the comparisons that the checks make. */
  tally(milliseconds: number): boolean {
    return this.handle.tally(milliseconds);
  }

  compare(milliseconds: number): boolean {
    return this.handle.compare(milliseconds);
  }

  /** Computes the timeline's depth chart, and returns it once it is complete. */
  profile(milliseconds: number): engine.Timeline | undefined {
    const timeline = this.handle.profile(PROFILE_WIDTH, milliseconds);
    this.handle.verify();
    return timeline;
  }

  // What is known of the run.

  get remarks(): string[] {
    return this.summary.remarks.map((remark) => remark.text);
  }

  get summary(): engine.Summary {
    return this.handle.summary();
  }

  /** The counts at the furthest step reached. */
  get known(): Totals {
    return this.handle.known();
  }

  get isCounted(): boolean {
    return this.handle.isCounted();
  }

  /** The number of comparisons in the whole run, once `tally` has finished. */
  get comparisons(): number | undefined {
    return this.handle.comparisons();
  }

  get candidates(): number {
    return this.handle.candidates();
  }

  results(skip: number, count: number): engine.Found[] {
    return this.handle.results(skip, count);
  }

  /** Every event from the first, wherever the run is. */
  *trace(): Generator<SearchEvent> {
    const reader = new EventReader(this.handle);
    for (let event = reader.after(0); event; event = reader.after(event.step)) yield event;
  }

  // Teaching.

  /** What the run's deliberate bug does to its results, if it has one. */
  damage(): engine.Damage | undefined {
    return this.handle.damage();
  }

  /** Begins a comparison of results, which `compare` then works on. */
  compareWith(other: EngineRun): void {
    this.handle.compareWith(other.handle);
  }

  /** What that comparison has found so far. */
  get difference(): engine.Difference | undefined {
    return this.handle.difference();
  }

  /** The settings of the same problem at another size, if it has sizes. */
  resized(size: number): Texts | undefined {
    const pairs = this.handle.resized(size);
    return (
      pairs && Object.fromEntries(pairs.flatMap((name, index) => (index % 2 ? [] : [[name, pairs[index + 1] ?? ""]])))
    );
  }

  /** Judges a practice move: a position in the choice list, or `undefined` to backtrack. */
  judge(position: number | undefined): engine.Verdict | undefined {
    return this.handle.judge(position);
  }

  // The tree.

  /** Lays the tree out. Beside a `larger` one that has been laid out, it takes that one's style and scale. */
  arrange({ width, height, leastScale, overflow, settings, future }: TreeRequest, larger?: EngineRun): engine.Extent {
    const [room, pairs] = [Float32Array.of(width, height, leastScale, overflow), Object.entries(settings).flat()];
    return larger
      ? this.handle.arrangeLike(room, pairs, FUTURES[future], larger.handle)
      : this.handle.arrange(room, pairs, FUTURES[future]);
  }

  marks({ bounds, grain }: engine.TreeWindow, pointed?: number): engine.Mark[] {
    return this.handle.marks(Float32Array.from(bounds), grain, pointed);
  }

  /** How many different subproblems the calls up to `step` have faced. It is undefined if they cannot be counted. */
  subproblems(step: number): number | undefined {
    return this.handle.subproblems(step);
  }

  /** Throws if one of a defined problem's functions has failed. That can also happen while its tree is drawn. */
  throwIfFailed(): void {
    this.handle.verify();
  }

  preview(node: number): State | undefined {
    return this.handle.preview(node);
  }

  /**
   * The Rust run, for `www/engine` only. Iterating over events does not move it, so it is brought to the current step
   * here.
   */
  get handle(): Handle {
    if (!this.#rust) throw new Error("This run has been disposed.");
    if (this.#rust.step() !== this.#step) this.#rust.revisit(this.#step);
    return this.#rust;
  }

  #plan(target: Target): boolean {
    if (typeof target === "string") return this.handle.plan(MOVES[target], 0, []);
    if ("cues" in target) return this.handle.plan(TargetKind.Cue, 0, target.cues);
    return "step" in target
      ? this.handle.plan(TargetKind.Step, target.step, [])
      : this.handle.plan(TargetKind.Node, target.node, []);
  }

  #arrive(): void {
    const handle = this.handle;
    handle.verify();
    handle.arrive();
    this.#step = handle.step();
  }
}
