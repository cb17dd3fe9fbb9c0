// A reader's way through a list of stops. A tour only sets the player's settings, as any control does.
import type { Answer } from "../../engine/marking";
import { type Changes, NAMES, PREFERENCES, pick, replacing } from "../../engine/settings";
import { subjectOf } from "../../engine/subjects";
import type { Texts } from "../../engine/types";
import type { AttemptSlot, PracticeAttempt } from "../attempts";
import { shortDigest } from "../digest";
import { searchKey } from "../lanes";
import { exerciseIn, isSameProgram, PROGRAM_NAMES, programIn, withProgram } from "./exercise";
import { Gradebook } from "./gradebook";
import { migrate } from "./migration";
import type { ProgressStore } from "./progress";
import type { Stop } from "./stops";
import { isQuestion, momentOf, taskOf, variantsOf } from "./tasks";
import type { Task } from "./types";

const MOMENT_NAMES = NAMES.filter((name) => name !== "tour");
/**
 * The animation between two stops has at most `MAX_JUMPS` jumps. Each takes `JUMP_MS`, or less to fit
 * `MAX_TRANSITION_MS`.
 */
const MAX_JUMPS = 30;
const MAX_TRANSITION_MS = 2400;
const JUMP_MS = 320;
/** Stands in for a practice attempt of which only the mark was migrated. */
const FINISHED_PRACTICE: PracticeAttempt = { kind: "practice", made: 0, slips: [], isFinished: true };

/** What a tour needs of its player. */
export interface TourHost {
  readonly texts: Texts;
  readonly step: number;
  readonly host: { apply(changes: Changes): void };
  go(target: { step: number }): Promise<void>;
  changed(): void;
  showError(error: Error): void;
}

export class Tour {
  /** The position of the stop on show. */
  index = 0;
  readonly gradebook: Gradebook;
  /** Whether the tour opened on answers from an earlier visit, which may have been someone else's. */
  isResumed: boolean;
  /** After Start over, this brings the cleared answers back. */
  #undoClear: (() => void) | undefined;
  /** By stop: the variant that this student gets, and its task. */
  #variants: (Texts | undefined)[];
  readonly tasks: (Task | undefined)[];
  #preferences: Texts;
  /** The settings that were last given to the player. */
  #appliedSettings: Texts | undefined;
  /** A token for the running animation towards the stop. Replacing it cancels that animation. */
  #transition: object | undefined;

  constructor(
    readonly stops: Stop[],
    private readonly player: TourHost,
    readonly store: ProgressStore,
    /** The player's settings before the tour began. */
    before: Texts,
  ) {
    this.#preferences = pick(before, (name) => name === "lang" || name === "theme");
    this.#variants = stops.map((stop, index) => variantFor(store, stop, index));
    this.tasks = stops.map((stop, index) => taskOf(stop, this.#variants[index]));
    migrate(store, this.tasks);
    const tasks = this.tasks.filter((task) => task !== undefined);
    this.gradebook = new Gradebook(
      tasks,
      store,
      () => this.#reportProgress(),
      (error) => player.showError(error),
    );
    if (stops[store.stop]) this.index = store.stop;
    this.isResumed = store.isShared && this.gradebook.hasAttempts;
    this.gradebook.deriveMarks();
  }

  get stop(): Stop {
    return this.stops[this.index] as Stop;
  }

  get task(): Task | undefined {
    return this.tasks[this.index];
  }

  get taskCount(): number {
    return this.tasks.filter(Boolean).length;
  }

  /** Whether the player is on the run of an unfinished task, and so must not give it away. */
  get isTaskOpen(): boolean {
    return this.task !== undefined && !this.gradebook.attempt(this.task)?.isFinished && this.#isOnStopsRun;
  }

  /** Whether an unanswered question is on screen. The run cannot be moved until it is answered. */
  get isAsking(): boolean {
    return isQuestion(this.task?.kind) && this.isTaskOpen;
  }

  /** Whether the reader has left the stop's run or step. */
  get hasLeftStop(): boolean {
    return (
      !this.#isOnStopsRun ||
      (!this.task && !this.#transition && this.player.step !== Number(this.#appliedSettings?.step))
    );
  }

  /** Whether a finished task may be tried again. Marks that go to a course platform are final. */
  get canRetry(): boolean {
    return this.store.kind !== "platform" && Boolean(this.task && this.gradebook.attempt(this.task)?.isFinished);
  }

  get canRestore(): boolean {
    return this.#undoClear !== undefined && !this.gradebook.hasAttempts;
  }

  /** This stop's practice, if that is what the player shows. */
  get practice(): { until: number; slot: AttemptSlot<PracticeAttempt> } | undefined {
    const { task } = this;
    if (task?.kind !== "practice" || !this.#isOnStopsRun) return undefined;
    return { until: task.until, slot: this.gradebook.slot(task, FINISHED_PRACTICE) };
  }

  /** Whether the player still shows the run that the current stop set up. */
  get #isOnStopsRun(): boolean {
    const applied = this.#appliedSettings;
    const { texts } = this.player;
    if (!applied || exerciseIn(applied) !== exerciseIn(texts)) return false;
    if (exerciseIn(applied)) return true;
    // A link or a script may have put the player on another step than the task's.
    const isOnStep = !this.task || (texts.step ?? applied.step) === applied.step;
    return isOnStep && runKey(applied) === runKey(texts);
  }

  /** Goes to a stop. With `animates`, a later step of the same run is reached by showing the steps on the way. */
  async show(index: number, animates = false): Promise<void> {
    const { player } = this;
    if (!this.stops[index]) throw new RangeError(`There is no stop ${index}.`);
    this.index = this.store.stop = index;
    const moment = this.#moment();
    const from = player.step;
    const to = Number(moment.step);
    const isAnimated = animates && !this.task && to > from && runKey(moment) === runKey(player.texts);
    const transition = isAnimated ? {} : undefined;
    this.#appliedSettings = moment;
    this.#transition = transition;
    this.#reportProgress();
    player.host.apply(replacing(MOMENT_NAMES, isAnimated ? { ...moment, step: String(from) } : moment));
    if (transition) await this.#animate(transition, from, to);
  }

  /** Goes to the next or the previous stop. */
  moveBy(by: 1 | -1): void {
    const prefersReducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (this.canMoveBy(by)) this.show(this.index + by, by > 0 && !prefersReducedMotion);
  }

  canMoveBy(by: 1 | -1): boolean {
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
    this.#undoClear = this.gradebook.clear();
    this.isResumed = false;
    this.show(0);
  }

  /** Undoes `startAfresh`. */
  restore(): void {
    this.#undoClear?.();
    this.#undoClear = undefined;
    this.isResumed = true;
    this.show(this.index);
  }

  /** Resolves to false if the answer cannot be marked, because finding the answer key timed out. */
  async submit(answer: Answer): Promise<boolean> {
    try {
      return !this.task || !this.isAsking || (await this.gradebook.submit(this.task, answer));
    } catch (error) {
      this.player.showError(error as Error);
      return true;
    }
  }

  /** Keeps the reader's program for this stop's exercise, once she has edited it or it has passed its check. */
  keepProgram(hasPassed = false): void {
    const { task, gradebook } = this;
    const [applied, program] = [this.#appliedSettings, programIn(this.player.texts)];
    if (task?.kind !== "exercise" || !applied || program.source === undefined) return;
    // Code that she tries against another exercise is still hers, but passing that one earns no mark.
    if (!this.#isOnStopsRun && program.problem !== applied.problem) return;
    if (!hasPassed && isSameProgram(program, applied)) return;
    this.#appliedSettings = withProgram(applied, program);
    const isFinished = (hasPassed && this.#isOnStopsRun) || Boolean(gradebook.attempt(task)?.isFinished);
    gradebook.keep(task, { kind: "exercise", program, isFinished });
  }

  /** Catches up with what another tab has stored. */
  refresh(): void {
    this.gradebook.deriveMarks();
    const [applied, program] = [this.#appliedSettings, this.#storedProgram()];
    if (!applied || !program || !this.#isOnStopsRun || isSameProgram(program, applied)) return;
    this.#appliedSettings = withProgram(applied, program);
    this.player.host.apply(replacing(PROGRAM_NAMES, program));
  }

  #storedProgram(): Texts | undefined {
    const attempt = this.task && this.gradebook.attempt(this.task);
    return attempt?.kind === "exercise" ? attempt.program : undefined;
  }

  /** The settings of the current stop, with the reader's own preferences and program. */
  #moment(): Texts {
    const { texts } = this.player;
    const wasChanged = (name: string): boolean =>
      PREFERENCES.includes(name) && texts[name] !== this.#appliedSettings?.[name];
    if (this.#appliedSettings) Object.assign(this.#preferences, pick(texts, wasChanged));
    const moment = momentOf(this.stop, this.#variants[this.index]);
    // A note may be about a listing in one language, so a stop's `code` wins over the reader's.
    const preferences = pick(this.#preferences, (name) => name !== "code" || !moment.code);
    const program = this.#storedProgram();
    return { ...(program ? withProgram(moment, program) : moment), ...preferences };
  }

  /** Reports the score and completion to the store. A tour without tasks is complete on its last stop. */
  #reportProgress(): void {
    const { gradebook, store } = this;
    const isComplete = this.taskCount > 0 ? gradebook.isComplete : !this.canMoveBy(1);
    const score = this.taskCount > 0 ? gradebook.score : Number(isComplete);
    if (score !== undefined) store.report?.(score, isComplete);
    this.player.changed();
  }

  /** Animates from one step to another. It stops as soon as the reader moves the run. */
  async #animate(transition: object, from: number, to: number): Promise<void> {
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
