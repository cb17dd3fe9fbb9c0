import type { State } from "../api";
import { catalog, outline } from "../engine/load";
import { PRESENTATION, SettingError } from "../engine/settings";
import type { Presentation, Target, Texts } from "../engine/types";
import { Lane } from "./lane";
import { Playback } from "./playback";

/** The most `solution` events for one frame of fast play. */
const SOLUTIONS_A_FRAME = 128;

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
  /** The last good run stays on show beside an error. */
  lane: Lane | undefined;
  error: Error | undefined;
  isPlaying = false;
  /** The step that a long seek has come to. */
  progress: number | undefined;
  isVisible = false;
  #awaitsAutoplay = false;
  #playback = new Playback(
    () => this.presentation.speed,
    (steps) => this.#advance(steps),
  );

  constructor(private readonly listener: Listener) {}

  get step(): number {
    return this.lane?.run.step ?? 0;
  }

  /** Whether steps pass too quickly to read, so that views leave out motion and small print. */
  get isFast(): boolean {
    return this.isPlaying && this.presentation.speed > 16;
  }

  /** Takes new settings. The run is kept unless they describe another search. */
  async configure(texts: Texts, isStepGiven: boolean): Promise<void> {
    const { problem, presentation, error } = outline(texts);
    this.#awaitsAutoplay = presentation.autoplay && (this.#awaitsAutoplay || !this.presentation.autoplay);
    this.texts = texts;
    this.presentation = presentation;
    this.problem = problem ?? this.problem;
    this.error = undefined;
    let step = isStepGiven ? presentation.step : undefined;
    try {
      if (error) throw new SettingError(error);
      if (!this.lane || searchOf(this.lane.texts) !== searchOf(texts)) {
        const lane = new Lane(texts);
        // Another check, or another spelling of the input, makes the same events: the lecture keeps its place.
        step ??= this.lane && eventsOf(this.lane) === eventsOf(lane) ? this.step : presentation.step;
        this.#replace(lane);
      }
    } catch (error) {
      return this.fail(error as Error);
    }
    this.#changed();
    if (step !== undefined) await this.#seek("step", step);
    this.#autoplay();
  }

  fail(error: Error): void {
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

  /** Pauses, and seeks. */
  go(target: Target, number = 0): Promise<void> {
    this.isPlaying = this.#awaitsAutoplay = false;
    return this.#seek(target, number);
  }

  stepBy(steps: number): Promise<void> {
    return this.go("step", this.step + steps);
  }

  play(): void {
    if (!this.lane || this.error) return;
    if (this.lane.state.finished) this.#seek("step", this.presentation.loop?.[0] ?? 0);
    this.isPlaying = true;
    this.#changed();
  }

  pause(): void {
    this.isPlaying = this.#awaitsAutoplay = false;
    this.#changed();
  }

  cancelSeek(): void {
    this.lane?.run.cancelSeek();
    this.progress = undefined;
    this.#changed();
  }

  toggleCounting(): void {
    this.lane?.toggleCounting();
    this.#changed();
  }

  #replace(lane: Lane): void {
    this.isPlaying &&= this.presentation.autoplay;
    this.lane?.dispose();
    this.lane = lane;
    this.progress = undefined;
  }

  #autoplay(): void {
    if (!this.#awaitsAutoplay || !this.isVisible || !this.lane) return;
    this.#awaitsAutoplay = false;
    this.play();
  }

  async #seek(target: Target, number: number): Promise<void> {
    const { lane } = this;
    if (!lane) return;
    const before = lane.state;
    let reported = performance.now();
    const onProgress = ({ steps }: { steps: number }): void => {
      if (performance.now() - reported < 120) return;
      reported = performance.now();
      this.progress = steps;
      this.listener.changed();
    };
    this.progress = undefined;
    this.#changed();
    if (!(await lane.run.go(target, number, { onProgress })) || lane !== this.lane) return;
    this.progress = undefined;
    this.#moved(lane, before, false);
  }

  #advance(steps: number): void {
    const { lane, step } = this;
    if (!lane || this.progress !== undefined) return;
    const before = lane.state;
    const [first, last] = this.presentation.loop ?? [0, Infinity];
    if (step < first || step >= last || before.finished) {
      this.#seek("step", first);
      return;
    }
    lane.run.approach(Math.min(step + steps, last), steps === Infinity);
    this.isPlaying = !lane.state.finished || (this.presentation.loop !== null && first < lane.state.step);
    this.#moved(lane, before, true);
  }

  /** Tells the host what a move came upon: each solution that was played, or one that was sought. */
  #moved(lane: Lane, before: State, wasPlayed: boolean): void {
    const { step, counts, event, finished } = lane.state;
    this.#changed();
    if (step === before.step) return;
    const passed = wasPlayed ? counts.solutions - before.counts.solutions : Number(event?.kind === "solution");
    const reported = Math.min(passed, SOLUTIONS_A_FRAME);
    const results = reported > 0 ? lane.run.handle.results(counts.solutions - reported, reported) : [];
    for (const result of results) this.listener.emit("solution", result);
    if (finished) this.listener.emit("end", counts);
  }

  #changed(): void {
    this.#playback.setRunning(this.isPlaying && this.isVisible);
    const report = (): void => this.listener.changed();
    this.lane?.survey(this, report).catch((error) => this.fail(error));
    report();
  }
}

function searchOf(texts: Texts): string {
  return JSON.stringify(Object.entries(texts).filter(([name]) => !PRESENTATION.includes(name)));
}

function eventsOf({ summary }: Lane): string {
  const check = catalog()
    .find(({ name }) => name === summary.problem)
    ?.fields.find(({ name }) => name === "check")?.form;
  const flags = summary.flags.filter((flag) => !(check?.kind === "keyword" && check.allowed.includes(flag)));
  return JSON.stringify({ ...summary, flags });
}
