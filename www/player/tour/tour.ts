// A reader's way through a list of stops. A tour only sets the player's settings, as any control does.
import type { Answer } from "../../engine/marking";
import { type Changes, NAMES, PREFERENCES, pick, replacing } from "../../engine/settings";
import { subjectOf } from "../../engine/subjects";
import type { Texts } from "../../engine/types";
import type { AttemptSlot, PracticeAttempt } from "../attempts";
import { shortDigest } from "../digest";
import { searchKey } from "../lanes";
import { Gradebook } from "./gradebook";
import { migrate } from "./migration";
import type { ProgressStore } from "./progress";
import type { Stop } from "./stops";
import { isQuestion, momentOf, type Task, taskOf, variantsOf } from "./tasks";

const MOMENT_NAMES = NAMES.filter((name) => name !== "tour");
/** The steps between two stops are played in at most this many jumps, and this much time. */
const [MAX_JUMPS, MAX_TRANSITION_MS, JUMP_MS] = [30, 2400, 320];
/** How a practice reads whose mark was migrated without its moves. */
const FINISHED_PRACTICE: PracticeAttempt = { kind: "practice", made: 0, slips: [], isFinished: true };

/** What a tour needs of its player. */
export interface TourHost {
  readonly texts: Texts;
  readonly step: number;
  readonly host: { apply(changes: Changes): void };
  go(target: { step: number }): Promise<void>;
  changed(): void;
  report(error: Error): void;
}

export class Tour {
  /** The position of the stop on show. */
  index = 0;
  readonly gradebook: Gradebook;
  /** Whether the tour opened on answers from an earlier visit, which may have been someone else's. */
  isResumed: boolean;
  /** After Start afresh, this brings the cleared answers back. */
  #restore: (() => void) | undefined;
  /** By stop: the variant that this student gets, and its task. */
  #variants: (Texts | undefined)[];
  #tasks: (Task | undefined)[];
  #preferences: Texts;
  /** The settings that were last given to the player. */
  #shown: Texts | undefined;
  /** Identifies the play towards the stop, while that goes on. */
  #transition: object | undefined;

  constructor(
    readonly stops: Stop[],
    private readonly player: TourHost,
    readonly store: ProgressStore,
    /** The settings that the tour is begun from. */
    before: Texts,
  ) {
    this.#preferences = pick(before, (name) => name === "lang" || name === "theme");
    this.#variants = stops.map((stop, index) => variantFor(store, stop, index));
    this.#tasks = stops.map((stop, index) => taskOf(stop, this.#variants[index]));
    migrate(store, this.#tasks);
    const tasks = this.#tasks.filter((task) => task !== undefined);
    this.gradebook = new Gradebook(
      tasks,
      store,
      () => this.#report(),
      (error) => player.report(error),
    );
    if (stops[store.stop]) this.index = store.stop;
    this.isResumed = store.isShared && this.gradebook.hasAttempts;
    this.gradebook.deriveMarks();
  }

  get stop(): Stop {
    return this.stops[this.index] as Stop;
  }

  get task(): Task | undefined {
    return this.#tasks[this.index];
  }

  get taskCount(): number {
    return this.#tasks.filter(Boolean).length;
  }

  /** Whether the player is on the run of an unfinished task, and so must not give it away. */
  get isTaskOpen(): boolean {
    return this.task !== undefined && !this.gradebook.attempt(this.task)?.isFinished && this.#isOnRun;
  }

  /** Whether a question holds the run still. */
  get isAsking(): boolean {
    return isQuestion(this.task?.kind) && this.isTaskOpen;
  }

  get hasWandered(): boolean {
    return !this.#isOnRun || (!this.task && !this.#transition && this.player.step !== Number(this.#shown?.step));
  }

  /** Whether a finished task may be tried again. A mark that goes to a course platform stands. */
  get canRetry(): boolean {
    return this.store.kind !== "platform" && Boolean(this.task && this.gradebook.attempt(this.task)?.isFinished);
  }

  get canRestore(): boolean {
    return this.#restore !== undefined && !this.gradebook.hasAttempts;
  }

  /** This stop's practice, if that is what the player shows. */
  get practice(): { until: number; slot: AttemptSlot<PracticeAttempt> } | undefined {
    const { task } = this;
    if (task?.kind !== "practice" || !this.#isOnRun) return undefined;
    return { until: task.until, slot: this.gradebook.slot(task, FINISHED_PRACTICE) };
  }

  get #isOnRun(): boolean {
    const [shown, { texts }] = [this.#shown, this.player];
    if (!shown || shown.exercise !== texts.exercise) return false;
    if (shown.exercise) return true;
    // A link or a script may have put the player on another step than the task's.
    const isOnStep = !this.task || (texts.step ?? shown.step) === shown.step;
    return isOnStep && runKey(shown) === runKey(texts);
  }

  /** Goes to a stop. If `plays`, the steps on the way to a later moment of the same run are shown. */
  async show(index: number, plays = false): Promise<void> {
    const { player } = this;
    if (!this.stops[index]) throw new RangeError(`There is no stop ${index}.`);
    this.index = this.store.stop = index;
    const moment = this.#moment();
    const [from, to] = [player.step, Number(moment.step)];
    const isPlayed = plays && !this.task && to > from && runKey(moment) === runKey(player.texts);
    const transition = isPlayed ? {} : undefined;
    [this.#shown, this.#transition] = [moment, transition];
    this.#report();
    player.host.apply(replacing(MOMENT_NAMES, isPlayed ? { ...moment, step: String(from) } : moment));
    if (transition) await this.#play(transition, from, to);
  }

  /** Next or back, as a clicker does. */
  turn(by: 1 | -1): void {
    const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (this.canTurn(by)) this.show(this.index + by, by > 0 && !prefersStillness);
  }

  canTurn(by: 1 | -1): boolean {
    return this.index + by in this.stops;
  }

  /** Opens this stop's task again. An exercise keeps its code. */
  retry(): void {
    const { task, gradebook } = this;
    if (!task) return;
    const attempt = gradebook.attempt(task);
    gradebook.keep(task, attempt?.kind === "exercise" ? { ...attempt, isFinished: false } : undefined);
    this.show(this.index);
  }

  startAfresh(): void {
    this.#restore = this.gradebook.clear();
    this.isResumed = false;
    this.show(0);
  }

  /** Takes Start afresh back. */
  restore(): void {
    this.#restore?.();
    [this.#restore, this.isResumed] = [undefined, true];
    this.show(this.index);
  }

  /** Resolves to false if the answer cannot be marked, because its key takes too long to find. */
  async submit(answer: Answer): Promise<boolean> {
    try {
      return !this.task || !this.isAsking || (await this.gradebook.submit(this.task, answer));
    } catch (error) {
      this.player.report(error as Error);
      return true;
    }
  }

  /** Keeps the reader's program for this stop's exercise, once she has edited it or it has passed its check. */
  keepProgram(hasPassed = false): void {
    const { task, gradebook } = this;
    const { problem: language = "", source } = this.player.texts;
    if (task?.kind !== "exercise" || !this.#shown || !this.#isOnRun || source === undefined) return;
    if (!hasPassed && source === this.#shown.source && language === this.#shown.problem) return;
    this.#shown = { ...this.#shown, problem: language, source };
    const isFinished = hasPassed || Boolean(gradebook.attempt(task)?.isFinished);
    gradebook.keep(task, { kind: "exercise", language, source, isFinished });
  }

  /** Catches up with what another tab has stored. */
  refresh(): void {
    this.gradebook.deriveMarks();
    const program = this.#storedProgram();
    if (!this.#shown || !this.#isOnRun || program.source === undefined || program.source === this.#shown.source) return;
    this.#shown = { ...this.#shown, ...program };
    this.player.host.apply(program);
  }

  #storedProgram(): Texts {
    const attempt = this.task && this.gradebook.attempt(this.task);
    return attempt?.kind === "exercise" ? { problem: attempt.language, source: attempt.source } : {};
  }

  /** The settings of the current stop, with the reader's own preferences and program. */
  #moment(): Texts {
    const { texts } = this.player;
    const wasChanged = (name: string): boolean => PREFERENCES.includes(name) && texts[name] !== this.#shown?.[name];
    if (this.#shown) Object.assign(this.#preferences, pick(texts, wasChanged));
    const moment = momentOf(this.stop, this.#variants[this.index]);
    // A note may be about a listing in one language, so a stop's `code` wins over the reader's.
    const preferences = pick(this.#preferences, (name) => name !== "code" || !moment.code);
    return { ...moment, ...preferences, ...this.#storedProgram() };
  }

  /** A tour without tasks is complete on its last stop. */
  #report(): void {
    const { gradebook, store } = this;
    const isComplete = this.taskCount > 0 ? gradebook.isComplete : !this.canTurn(1);
    const score = this.taskCount > 0 ? gradebook.score : Number(isComplete);
    if (score !== undefined) store.report?.(score, isComplete);
    this.player.changed();
  }

  /** Plays from one step to another, and gives way as soon as the reader moves. */
  async #play(transition: object, from: number, to: number): Promise<void> {
    const jumps = Math.min(MAX_JUMPS, to - from);
    for (let [jump, step] = [1, from]; jump <= jumps; jump++) {
      await new Promise((resolve) => setTimeout(resolve, Math.min(JUMP_MS, MAX_TRANSITION_MS / jumps)));
      if (this.#transition !== transition || this.player.step !== step) break;
      step = Math.round(from + ((to - from) * jump) / jumps);
      await this.player.go({ step });
    }
    if (this.#transition === transition) this.#transition = undefined;
    this.player.changed();
  }
}

/** On a course platform, a student keeps the variant that she has begun, and otherwise gets one by her id. */
function variantFor(store: ProgressStore, stop: Stop, index: number): Texts | undefined {
  const variants = variantsOf(stop);
  if (!store.student) return variants[0];
  const begun = variants.find((variant) => store.attempt(taskOf(stop, variant)?.digest ?? ""));
  return begun ?? variants[shortDigest(`${store.student} ${index}`) % variants.length];
}

function runKey(texts: Texts): string {
  const sorted = Object.fromEntries(Object.entries(texts).sort());
  return searchKey(subjectOf(texts.problem), sorted);
}
