// A reader's way through a list of stops, and their marks for its tasks.
import { NAMES, PREFERENCES, pick, replacing } from "../engine/settings";
import { subjectOf } from "../engine/subjects";
import type { Texts } from "../engine/types";
import { searchKey } from "./lanes";
import type { Progress } from "./practice";
import { isRight, QUESTIONS, type Question, type Solved, solve } from "./question";
import { digest, fromCompact, OWN_NAMES, type Stop } from "./stops";

const MOMENT_NAMES = NAMES.filter((name) => name !== "tour");
/** The way to the next stop is played in at most so many moves, and so long. */
const [MOVES, WAY_MS, MOVE_MS] = [30, 2400, 320];

export interface TourProgress {
  stop: number;
  /** By stop: a share from 0 to 1, and the program that an exercise has so far. */
  marks: Record<number, number>;
  sources: Record<number, string>;
  /** How far the practice of the stop on show has come. */
  practice?: Progress;
}

/** Where a tour's progress is kept: in the browser, or by a course platform. */
export interface Register {
  /** Seeds the inputs that vary. */
  student: string;
  /** Whether the reader is the author, trying their draft. */
  isPreview?: boolean;
  /** Whether marks are reported to someone, and so stand. */
  isBinding?: boolean;
  load(): Partial<TourProgress>;
  save(progress: TourProgress, score: number, isComplete: boolean): void;
}

/** What a tour needs of its player. */
interface Guide {
  readonly texts: Texts;
  readonly step: number;
  readonly host: { apply(changes: Record<string, string | undefined>): void };
  go(target: { step: number }): Promise<void>;
  changed(): void;
  report(error: Error): void;
}

export function taskOf({ settings }: Stop): Question | "practice" | "exercise" | undefined {
  const question = QUESTIONS.find((it) => it === settings.ask?.trim());
  return question ?? (settings.exercise ? "exercise" : "practice" in settings ? "practice" : undefined);
}

function isQuestion(task: string | undefined): task is Question {
  return QUESTIONS.some((it) => it === task);
}

/** A stop's settings for a player. Without a student, the first of any that vary. */
export function momentOf(stop: Stop, seed = ""): Texts {
  const variants = stop.settings.vary?.split("|") ?? [""];
  const varied = fromCompact(variants[seed ? digest(seed) % variants.length : 0] ?? "");
  const task = taskOf(stop);
  const hidden = [...OWN_NAMES, ...(task ? ["future", "compare", "autoplay"] : []), task === "practice" && "mistake"];
  const moment = pick({ step: "0", ...stop.settings, ...varied }, (name) => !hidden.includes(name));
  // A question is about a search that has begun.
  return isQuestion(task) && Number(moment.step) === 0 ? { ...moment, step: "1" } : moment;
}

export class Tour {
  readonly progress: TourProgress;
  /** The key of this stop's question, and the reader's text, once it has been answered. */
  answered: (Solved & { text: string }) | undefined;
  #preferences: Texts;
  #shown: Texts | undefined;
  #journey: object | undefined;

  constructor(
    readonly stops: Stop[],
    private readonly player: Guide,
    readonly register: Register,
    /** The settings that the tour is begun from. */
    before: Texts,
  ) {
    this.#preferences = pick(before, (name) => name === "lang" || name === "theme");
    this.progress = { stop: 0, marks: {}, sources: {}, ...register.load() };
    if (!stops[this.progress.stop]) this.progress.stop = 0;
  }

  get stop(): Stop {
    return this.stops[this.progress.stop] as Stop;
  }

  get task(): ReturnType<typeof taskOf> {
    return taskOf(this.stop);
  }

  get mark(): number | undefined {
    return this.progress.marks[this.progress.stop];
  }

  /** Whether the player is on the run of a task that has no mark yet, and so must not give it away. */
  get isTaskOpen(): boolean {
    return this.task !== undefined && this.mark === undefined && this.#isOnRun;
  }

  /** Whether a question holds the run still. */
  get isAsking(): boolean {
    return this.isTaskOpen && isQuestion(this.task);
  }

  /** The step on which this stop's practice ends. */
  get until(): number | undefined {
    return (this.#isOnRun && Number(this.stop.settings.until)) || undefined;
  }

  get hasWandered(): boolean {
    const step = Number(this.#shown?.step);
    return !this.#isOnRun || (!this.task && !this.#journey && this.player.step !== step);
  }

  /** The tasks' marks added up, and how many tasks there are, done or not. */
  get score(): [earned: number, tasks: number] {
    const earned = Object.values(this.progress.marks).reduce((sum, mark) => sum + mark, 0);
    return [earned, this.stops.filter(taskOf).length];
  }

  get #isOnRun(): boolean {
    const [own, { texts }] = [this.#shown, this.player];
    if (!own || own.exercise !== texts.exercise) return false;
    return Boolean(own.exercise) || runKey(own) === runKey(texts);
  }

  /** Goes to a stop. If `plays`, the steps on the way to a later moment of the same run are shown. */
  async show(index: number, plays = false): Promise<void> {
    const [{ player, progress }, stop] = [this, this.stops[index]];
    if (!stop) throw new RangeError(`There is no stop ${index}.`);
    const changed = (name: string): boolean => PREFERENCES.includes(name) && player.texts[name] !== this.#shown?.[name];
    if (this.#shown) Object.assign(this.#preferences, pick(player.texts, changed));
    const own = momentOf(stop, this.register.student && `${this.register.student} ${index}`);
    const { code, ...always } = this.#preferences;
    const kept = { ...(code && !own.code && { code }), ...always };
    const moment: Texts = { ...own, ...kept, ...(index in progress.sources && { source: progress.sources[index] }) };
    const [from, to] = [player.step, Number(moment.step)];
    const isPlayed = plays && !taskOf(stop) && to > from && runKey(moment) === runKey(player.texts);
    const journey = isPlayed ? {} : undefined;
    if (index !== progress.stop) progress.practice = undefined;
    [progress.stop, this.answered, this.#shown, this.#journey] = [index, undefined, moment, journey];
    this.#save();
    player.host.apply(replacing(MOMENT_NAMES, isPlayed ? { ...moment, step: String(from) } : moment));
    if (journey) await this.#play(journey, from, to);
  }

  /** Next or back, as a clicker does. */
  turn(by: 1 | -1): void {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (this.canTurn(by)) this.show(this.progress.stop + by, by > 0 && !isCalm);
  }

  canTurn(by: 1 | -1): boolean {
    return this.progress.stop + by in this.stops;
  }

  /** Clears this stop's mark, for another try. */
  retry(): void {
    delete this.progress.marks[this.progress.stop];
    this.progress.practice = undefined;
    this.show(this.progress.stop);
  }

  /** An answer that cannot be marked costs nothing. */
  async answer(text: string, onUnmarked: (why: "oneNumber" | "tooLong") => void): Promise<void> {
    const [index, moment] = [this.progress.stop, this.#shown];
    if (!this.isAsking || !moment) return;
    try {
      const run = await subjectOf(moment.problem).run(moment);
      const answered = await solve(this.task as Question, run, this.player.step).finally(() => run.dispose());
      if (index !== this.progress.stop) return;
      if (!answered) return onUnmarked("tooLong");
      const right = isRight(answered, text);
      if (right === undefined) return onUnmarked("oneNumber");
      this.answered = { ...answered, text };
      this.#award(Number(right));
    } catch (error) {
      this.player.report(error as Error);
    }
  }

  /** Takes note of the player's events. Practice counts as it first ends, and an exercise once it passes. */
  hear(type: string, detail: unknown): void {
    const { right, turns, passed } = detail as { right: number; turns: number; passed: boolean };
    if (type === "score" && this.task === "practice") this.#award(turns > 0 ? right / turns : 0);
    if (type === "verdict" && this.task === "exercise" && passed) this.#award(1);
  }

  /** Keeps what the reader has written for an exercise. */
  keepSource(): void {
    const { source } = this.player.texts;
    if (this.task !== "exercise" || !this.#shown || source === undefined) return;
    this.progress.sources[this.progress.stop] = source;
    this.#save();
  }

  /** Keeps the moves of a task, so that leaving it for a day neither loses them nor wipes out a slip. */
  keepPractice(practice: Progress): void {
    if (!this.isTaskOpen) return;
    this.progress.practice = practice;
    this.#save();
  }

  #award(mark: number): void {
    if (!this.isTaskOpen) return;
    this.progress.marks[this.progress.stop] = mark;
    this.#save();
    this.player.changed();
  }

  #save(): void {
    const [[earned, tasks], { marks }] = [this.score, this.progress];
    const isComplete = tasks > 0 ? Object.keys(marks).length === tasks : !this.canTurn(1);
    this.register.save(this.progress, tasks > 0 ? earned / tasks : Number(isComplete), isComplete);
  }

  /** It gives way as soon as the reader moves. */
  async #play(journey: object, from: number, to: number): Promise<void> {
    const moves = Math.min(MOVES, to - from);
    for (let [move, step] = [1, from]; move <= moves; move++) {
      await new Promise((resolve) => setTimeout(resolve, Math.min(MOVE_MS, WAY_MS / moves)));
      if (this.#journey !== journey || this.player.step !== step) break;
      step = Math.round(from + ((to - from) * move) / moves);
      await this.player.go({ step });
    }
    if (this.#journey === journey) this.#journey = undefined;
    this.player.changed();
  }
}

function runKey(texts: Texts): string {
  const sorted = Object.fromEntries(Object.entries(texts).sort());
  return searchKey(subjectOf(texts.problem), sorted);
}
