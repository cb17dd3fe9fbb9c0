import type { Presentation, State, Target, Totals } from "../engine/types";
import { Clock } from "./clock";
import { type Lane, REPORT_MS } from "./lane";

/** The most `solution` events for one frame of fast play. */
const MAX_SOLUTION_EVENTS = 128;

interface Owner {
  readonly lanes: Lane[];
  readonly presentation: Presentation;
  changed(): void;
  emit(type: string, detail: unknown): void;
  fail(error: Error): void;
}

/** The playback control, like a media player's transport. It moves all lanes together, by seeking or by playing. */
export class Transport {
  isPlaying = false;
  /** The step that a long seek has reached so far. */
  progress: number | undefined;
  /** The running seek, or the one that was suspended when the element was removed from the document. */
  #unfinishedSeek: { target: Target; leader: Lane } | undefined;
  /** Play takes no steps while this is above zero. */
  #seeksUnderWay = 0;
  #clock: Clock | undefined;

  constructor(private readonly owner: Owner) {}

  /** Compared runs are on the same step, except that the shorter one stops at its end. */
  get step(): number {
    return Math.max(0, ...this.owner.lanes.map((lane) => lane.run.step));
  }

  get isAtEnd(): boolean {
    return this.#unfinishedLane() === undefined;
  }

  get isTicking(): boolean {
    return this.#clock !== undefined;
  }

  /** Starts or stops the clock. Off screen it stands still. */
  updateClock(isVisible: boolean): void {
    this.#clock = this.isPlaying && isVisible ? (this.#clock ?? new Clock()) : undefined;
  }

  /** Plays the steps that have come due by this time. */
  tick(now: number): void {
    const steps = this.#clock?.stepsDue(now, this.owner.presentation.speed);
    if (steps) this.#advance(steps);
  }

  /** Seeks in the `leader`, and then moves the other lane to the same step. Resolves to whether both arrived. */
  async seek(
    target: Target,
    leader = this.#unfinishedLane() ?? this.owner.lanes[0],
    wasPlayed = false,
  ): Promise<boolean> {
    const { lanes } = this.owner;
    if (!lanes[0] || !leader) return false;
    const before = lanes[0].state;
    const from = this.step;
    this.cancelSeek();
    this.#unfinishedSeek = { target, leader };
    const leaders = typeof target === "object" && "step" in target ? lanes : [leader];
    const followers = lanes.filter((lane) => !leaders.includes(lane));
    const go = async (runs: Lane[], target: Target): Promise<boolean> => {
      const arrivals = await Promise.all(
        runs.map(({ run }) => run.go(target, { onProgress: this.#progressReporter() })),
      );
      return !arrivals.includes(false) && lanes === this.owner.lanes;
    };
    this.#seeksUnderWay++;
    try {
      if (!(await go(leaders, target)) || !(await go(followers, { step: leader.run.step }))) return false;
    } catch (error) {
      this.owner.fail(error as Error);
      return false;
    } finally {
      this.#seeksUnderWay--;
    }
    // New settings may have replaced the runs since they arrived.
    if (lanes !== this.owner.lanes) return false;
    if (this.#unfinishedSeek?.target === target) this.#unfinishedSeek = this.progress = undefined;
    this.#afterMove(lanes[0], before, from, wasPlayed);
    return true;
  }

  get isSeeking(): boolean {
    return this.#seeksUnderWay > 0;
  }

  /** Ends play, and any seek. */
  stop(): void {
    this.isPlaying = false;
    this.cancelSeek();
  }

  cancelSeek(): void {
    this.suspend();
    this.#unfinishedSeek = undefined;
  }

  /** Suspends the running seek. `resume` continues it. */
  suspend(): void {
    for (const lane of this.owner.lanes) lane.run.cancelSeek();
    this.progress = undefined;
    this.owner.changed();
  }

  resume(): void {
    if (this.#unfinishedSeek) this.seek(this.#unfinishedSeek.target, this.#unfinishedSeek.leader);
  }

  #unfinishedLane(): Lane | undefined {
    return this.owner.lanes.find((lane) => !lane.state.finished);
  }

  #progressReporter(): (progress: Totals) => void {
    let reported = performance.now();
    return ({ steps }) => {
      if (performance.now() - reported < REPORT_MS) return;
      reported = performance.now();
      this.progress = steps;
      this.owner.changed();
    };
  }

  #advance(steps: number): void {
    const { lanes, presentation } = this.owner;
    if (!lanes[0] || this.isSeeking) return;
    const before = lanes[0].state;
    const from = this.step;
    const leader = this.#unfinishedLane();
    const [first, last] = presentation.loop ?? [0, Infinity];
    if (from < first || from >= last || !leader) {
      this.seek({ step: first });
      return;
    }
    this.#unfinishedSeek = undefined;
    try {
      leader.run.approach(Math.min(from + steps, last), steps === Infinity);
      for (const other of lanes) if (other !== leader) other.run.approach(this.step);
    } catch (error) {
      this.owner.fail(error as Error);
      return;
    }
    this.isPlaying = !this.isAtEnd || (presentation.loop !== null && first < this.step);
    this.#afterMove(lanes[0], before, from, true);
  }

  /**
   * Emits the `solution` and `end` events of a move. Play emits the solutions that it passed, and a seek only the one
   * it lands on.
   */
  #afterMove(lane: Lane, before: State, from: number, wasPlayed: boolean): void {
    const { step, counts, event } = lane.state;
    this.owner.changed();
    const passed = wasPlayed ? counts.solutions - before.counts.solutions : Number(event?.kind === "solution");
    const reported = step === before.step ? 0 : Math.min(passed, MAX_SOLUTION_EVENTS);
    const results = reported > 0 ? lane.run.results(counts.solutions - reported, reported) : [];
    for (const result of results) this.owner.emit("solution", result);
    if (this.step !== from && this.isAtEnd) this.owner.emit("end", counts);
  }
}
