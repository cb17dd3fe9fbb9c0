import type { State, Totals } from "../api";
import { definitionOf } from "../engine/define";
import { outline } from "../engine/load";
import { isPython, type Recorded } from "../engine/python";
import { EngineRun } from "../engine/run";
import { problemKey, SettingError } from "../engine/settings";
import type { Difference, Presentation, Target, Texts } from "../engine/types";
import { Lane, openLanes, searchOf } from "./lane";
import { Playback } from "./playback";
import { Practice } from "./practice";

/** The most `solution` events for one frame of fast play. */
const SOLUTIONS_A_FRAME = 128;
/** How often a long seek shows its progress. */
const REPORT_MS = 120;

export interface Listener {
  /** Something on screen has changed. */
  changed(): void;
  emit(type: string, detail: unknown): void;
}

/** What the player is showing and doing. It knows nothing of the DOM. */
export class Player {
  texts: Texts = {};
  presentation: Presentation = outline({}).presentation;
  /** The problem that is asked for, even if its inputs are wrong. */
  problem = "";
  /** The run, and the one that it is compared with. The last good ones stay on show beside an error. */
  lanes: Lane[] = [];
  difference: Difference | undefined;
  practice: Practice | undefined;
  error: Error | undefined;
  isPlaying = false;
  isVisible = false;
  /** The step that a long seek has come to. */
  progress: number | undefined;
  #search = "";
  #awaitsAutoplay = false;
  #playback = new Playback(
    () => this.presentation.speed,
    (steps) => this.#advance(steps),
  );

  constructor(private readonly listener: Listener) {}

  get lane(): Lane | undefined {
    return this.lanes[0];
  }

  /** Compared runs go in step, and the shorter waits at its end. */
  get step(): number {
    return Math.max(0, ...this.lanes.map((lane) => lane.run.step));
  }

  /** Whether steps pass too quickly to read, so that views leave out motion and small print. */
  get isFast(): boolean {
    return this.isPlaying && this.presentation.speed > 16;
  }

  /** Takes new settings. The runs are kept unless they describe another search. */
  async configure(texts: Texts, isStepGiven: boolean): Promise<void> {
    const { problem, presentation, rival, error } = outline(texts);
    this.#awaitsAutoplay = presentation.autoplay && (this.#awaitsAutoplay || !this.presentation.autoplay);
    this.texts = texts;
    this.presentation = presentation;
    const isOwn = isPython(texts) || definitionOf(texts.problem);
    this.problem = problem ?? (isOwn ? problemKey(texts.problem) : this.problem);
    this.error = undefined;
    let step = isStepGiven ? presentation.step : undefined;
    try {
      if (error) throw new SettingError(error);
      if (this.#search !== searchOf(texts)) {
        const lanes = openLanes(texts, presentation.practice ? null : rival);
        // Another check, or another spelling of the input, makes the same events: the lecture keeps its place.
        step ??= this.lane?.events === lanes[0]?.events ? this.step : presentation.step;
        this.#replace(lanes);
      }
      if (presentation.practice !== (this.practice !== undefined)) {
        this.#resetPractice();
        step ??= this.step;
      }
      this.lane?.run.handle.verify();
    } catch (error) {
      return this.fail(error as Error);
    }
    this.#changed();
    if (step !== undefined) await this.#seek("step", step);
    this.#autoplay();
  }

  /** Shows the run of a learner's program, or takes it away. */
  showRecorded(recorded: Recorded | undefined, step = this.presentation.step): void {
    if (!isPython(this.texts)) return;
    this.#replace(recorded ? [new Lane(new EngineRun(recorded))] : []);
    this.#changed();
    this.#seek("step", step);
  }

  fail(error: Error): void {
    if (error === this.error) return;
    this.error = error;
    this.isPlaying = false;
    this.cancelSeek();
    this.listener.emit("error", error);
  }

  /** Off screen, it neither plays nor counts. */
  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.#autoplay();
    this.#changed();
  }

  /** Pauses, and seeks in one run. The other follows to the same step. */
  go(target: Target, number = 0, lane?: Lane): Promise<void> {
    this.isPlaying = this.#awaitsAutoplay = false;
    this.#resetPractice();
    return this.#seek(target, number, lane);
  }

  stepBy(steps: number): Promise<void> {
    return this.go("step", this.step + steps);
  }

  play(): void {
    if (!this.lane || this.error || this.practice) return;
    if (!this.#unfinished()) this.#seek("step", this.presentation.loop?.[0] ?? 0);
    this.isPlaying = true;
    this.#changed();
  }

  pause(): void {
    this.isPlaying = this.#awaitsAutoplay = false;
    if (this.lanes.length > 1) this.#seek("step", this.step);
    this.#changed();
  }

  /** In practice, picks a position in the choice list, or backtracks. */
  answer(position?: number): void {
    const step = this.lane && this.practice?.answer(this.lane, position);
    if (step !== undefined) this.#seek("step", step, this.lane, true);
    this.#changed();
  }

  cancelSeek(): void {
    for (const lane of this.lanes) lane.run.cancelSeek();
    this.progress = undefined;
    this.#changed();
  }

  toggleCounting(lane: Lane): void {
    lane.toggleCounting();
    this.#changed();
  }

  #unfinished(): Lane | undefined {
    return this.lanes.find((lane) => !lane.state.finished);
  }

  #replace(lanes: Lane[]): void {
    for (const lane of this.lanes) lane.dispose();
    const [first, second] = lanes;
    this.lanes = lanes;
    this.#search = searchOf(this.texts);
    this.difference = second && first?.run.handle.difference(second.run.handle);
    this.isPlaying &&= this.presentation.autoplay && !this.presentation.practice;
    this.progress = undefined;
    this.#resetPractice();
  }

  #resetPractice(): void {
    this.practice = this.presentation.practice ? new Practice(this.listener.emit) : undefined;
  }

  #autoplay(): void {
    if (!this.#awaitsAutoplay || !this.isVisible || !this.lane) return;
    this.#awaitsAutoplay = false;
    this.play();
  }

  async #seek(
    target: Target,
    number: number,
    leader = this.#unfinished() ?? this.lane,
    wasPlayed = false,
  ): Promise<void> {
    const { lane, lanes } = this;
    if (!lane || !leader) return;
    const [before, from] = [lane.state, this.step];
    let reported = performance.now();
    const onProgress = ({ steps }: Totals): void => {
      if (performance.now() - reported < REPORT_MS) return;
      [reported, this.progress] = [performance.now(), steps];
      this.listener.changed();
    };
    this.cancelSeek();
    const seekAll = (runs: Lane[], target: Target, number: number): Promise<boolean[]> =>
      Promise.all(runs.map(({ run }) => run.go(target, number, { onProgress })));
    try {
      const arrivals = await seekAll(target === "step" ? lanes : [leader], target, number);
      if (arrivals.includes(false) || lanes !== this.lanes) return;
      const followers = target === "step" ? [] : lanes.filter((other) => other !== leader);
      if ((await seekAll(followers, "step", leader.run.step)).includes(false) || lanes !== this.lanes) return;
      if (this.practice) lane.run.approach(lane.run.handle.turn(), false);
    } catch (error) {
      return this.fail(error as Error);
    }
    this.progress = undefined;
    this.#moved(lane, before, from, wasPlayed);
  }

  #advance(steps: number): void {
    const { lane, step } = this;
    if (!lane || this.progress !== undefined) return;
    const [before, leader] = [lane.state, this.#unfinished()];
    const [first, last] = this.presentation.loop ?? [0, Infinity];
    if (step < first || step >= last || !leader) {
      this.#seek("step", first);
      return;
    }
    try {
      leader.run.approach(Math.min(step + steps, last), steps === Infinity);
      for (const other of this.lanes) if (other !== leader) other.run.approach(this.step, false);
    } catch (error) {
      this.fail(error as Error);
      return;
    }
    this.isPlaying = this.#unfinished() !== undefined || (this.presentation.loop !== null && first < this.step);
    this.#moved(lane, before, step, true);
  }

  /** Tells the host what a move came upon: each solution that was played, or one that was sought. */
  #moved(lane: Lane, before: State, from: number, wasPlayed: boolean): void {
    const { step, counts, event, finished } = lane.state;
    if (finished) this.practice?.finish();
    this.#changed();
    const passed = wasPlayed ? counts.solutions - before.counts.solutions : Number(event?.kind === "solution");
    const reported = step === before.step ? 0 : Math.min(passed, SOLUTIONS_A_FRAME);
    const results = reported > 0 ? lane.run.handle.results(counts.solutions - reported, reported) : [];
    for (const result of results) this.listener.emit("solution", result);
    if (this.step !== from && !this.#unfinished()) this.listener.emit("end", counts);
  }

  #changed(): void {
    this.#playback.setRunning(this.isPlaying && this.isVisible);
    const report = (): void => this.listener.changed();
    for (const lane of this.lanes) lane.survey(this, report).catch((error) => this.fail(error));
    report();
  }
}
