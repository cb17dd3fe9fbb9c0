import type { Presentation, State, Target, Totals } from "../engine/types";
import { Clock } from "./clock";
import { type Lane, REPORT_MS } from "./lane";

/** The most `solution` events for one frame of fast play. */
const SOLUTIONS_A_FRAME = 128;

interface Owner {
  readonly lanes: Lane[];
  readonly presentation: Presentation;
  changed(): void;
  emit(type: string, detail: unknown): void;
  fail(error: Error): void;
}

/** Moves the runs on screen, together: by seeking, or by playing. */
export class Transport {
  isPlaying = false;
  /** The step that a long seek has come to. */
  progress: number | undefined;
  /** The seek that is under way, or that was when the player left the page. */
  #unfinishedSeek: { target: Target; leader: Lane } | undefined;
  /** Play waits for these. */
  #seeksUnderWay = 0;
  #clock: Clock | undefined;

  constructor(private readonly owner: Owner) {}

  /** Compared runs go in step, and the shorter waits at its end. */
  get step(): number {
    return Math.max(0, ...this.owner.lanes.map((lane) => lane.run.step));
  }

  get isAtEnd(): boolean {
    return this.#unfinished() === undefined;
  }

  get isTicking(): boolean {
    return this.#clock !== undefined;
  }

  /** Starts or stops the clock. Off screen it stands still. */
  keepTime(isVisible: boolean): void {
    this.#clock = this.isPlaying && isVisible ? (this.#clock ?? new Clock()) : undefined;
  }

  /** Plays the steps that have come due by this time. */
  tick(now: number): void {
    const steps = this.#clock?.stepsDue(now, this.owner.presentation.speed);
    if (steps) this.#advance(steps);
  }

  /** Seeks in one run, and has the other follow to the same step. Resolves to whether they got there. */
  async seek(target: Target, leader = this.#unfinished() ?? this.owner.lanes[0], wasPlayed = false): Promise<boolean> {
    const { lanes } = this.owner;
    if (!lanes[0] || !leader) return false;
    const [before, from] = [lanes[0].state, this.step];
    this.cancelSeek();
    this.#unfinishedSeek = { target, leader };
    const leaders = typeof target === "object" && "step" in target ? lanes : [leader];
    const followers = lanes.filter((lane) => !leaders.includes(lane));
    const go = async (runs: Lane[], target: Target): Promise<boolean> => {
      const arrivals = await Promise.all(runs.map(({ run }) => run.go(target, { onProgress: this.#reporter() })));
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
    this.#moved(lanes[0], before, from, wasPlayed);
    return true;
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

  /** Stops a seek in such a way that `resume` takes it up again. */
  suspend(): void {
    for (const lane of this.owner.lanes) lane.run.cancelSeek();
    this.progress = undefined;
    this.owner.changed();
  }

  resume(): void {
    if (this.#unfinishedSeek) this.seek(this.#unfinishedSeek.target, this.#unfinishedSeek.leader);
  }

  #unfinished(): Lane | undefined {
    return this.owner.lanes.find((lane) => !lane.state.finished);
  }

  #reporter(): (progress: Totals) => void {
    let reported = performance.now();
    return ({ steps }) => {
      if (performance.now() - reported < REPORT_MS) return;
      [reported, this.progress] = [performance.now(), steps];
      this.owner.changed();
    };
  }

  #advance(steps: number): void {
    const { lanes, presentation } = this.owner;
    if (!lanes[0] || this.#seeksUnderWay > 0) return;
    const [before, from, leader] = [lanes[0].state, this.step, this.#unfinished()];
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
    this.#moved(lanes[0], before, from, true);
  }

  /** Tells the host what a move came upon: each solution that was played, or one that was sought. */
  #moved(lane: Lane, before: State, from: number, wasPlayed: boolean): void {
    const { step, counts, event } = lane.state;
    this.owner.changed();
    const passed = wasPlayed ? counts.solutions - before.counts.solutions : Number(event?.kind === "solution");
    const reported = step === before.step ? 0 : Math.min(passed, SOLUTIONS_A_FRAME);
    const results = reported > 0 ? lane.run.results(counts.solutions - reported, reported) : [];
    for (const result of results) this.owner.emit("solution", result);
    if (this.step !== from && this.isAtEnd) this.owner.emit("end", counts);
  }
}
