import { practiceScore, type StepRange, turnAfter } from "../engine/marking";
import type { PracticeScore, State, Verdict } from "../engine/types";
import type { AttemptSlot, PracticeAttempt } from "./attempts";
import type { Lane } from "./lane";

const EMPTY_ATTEMPT: PracticeAttempt = { kind: "practice", made: 0, slips: [], isFinished: false };

/** What a practice needs of its player. */
export interface PracticeHost {
  /** Resolves to whether the seek arrived. If `wasPlayed` is true, each solution on the way is emitted as an event. */
  seek(step: number, wasPlayed: boolean): Promise<boolean>;
  emit(type: string, detail: unknown): void;
  changed(): void;
}

/** The places where the attempt can be kept. */
export interface PracticeSlots {
  /** The slot of a tour's task. Its attempt counts for a mark, so Restart does not clear it. */
  marked: AttemptSlot<PracticeAttempt> | undefined;
  /** The slot in the tab's drafts, for practice that earns no mark. */
  free: AttemptSlot<PracticeAttempt>;
}

/** A student makes the search's moves. Rust judges each one, and works out the score. */
export class Practice {
  /** The verdict on the latest move. */
  verdict: Verdict | undefined;
  /** The state in which that move was made, and the label of its choice. Backtracking has no label. */
  move: { from: State; label: string | undefined } | undefined;
  #slot: AttemptSlot<PracticeAttempt>;
  /** The number of moves before the current step. After Restart, it can be less than the attempt's `made`. */
  #moveIndex = 0;
  /** The attempt's `made` when this tab last moved. If they now differ, another tab has moved. */
  #lastSeenMade = 0;

  constructor(
    readonly lane: Lane,
    readonly range: StepRange,
    private readonly slots: PracticeSlots,
    private readonly host: PracticeHost,
  ) {
    this.#slot = slots.marked ?? slots.free;
  }

  get isFinished(): boolean {
    return this.#attempt.isFinished;
  }

  get score(): PracticeScore {
    return practiceScore(this.lane.run, this.range, this.#attempt);
  }

  get #attempt(): PracticeAttempt {
    return this.#slot.read() ?? EMPTY_ATTEMPT;
  }

  /** Goes to the stored attempt's next move. */
  resume(): Promise<void> {
    return this.#goToMove(this.#attempt.made);
  }

  /** Follows the moves that another tab has made. */
  syncWithStorage(): void {
    if (this.#attempt.made !== this.#lastSeenMade) this.resume();
  }

  /**
   * Goes back to the first move. Moves that count for a mark stay recorded, and repeating them does not change the
   * score.
   */
  restart(): Promise<void> {
    if (this.isFinished) this.#slot = this.slots.free;
    this.slots.free.write(undefined);
    return this.#goToMove(0);
  }

  /** Picks a position in the choice list, or backtracks. The second click of a double click counts only if it is right. */
  async answer(position: number | undefined, isDoubleClick = false): Promise<void> {
    const verdict = this.isFinished ? undefined : this.lane.run.judge(position);
    const correct = verdict?.kind === "right";
    if (!verdict || (isDoubleClick && !correct)) return;
    const { step, choices, choiceOffset } = this.lane.state;
    this.verdict = verdict;
    this.#record(correct);
    const picked = position === undefined ? undefined : choices[position - choiceOffset];
    this.move = { from: this.lane.state, label: picked?.label };
    this.host.emit("answer", { step, choice: picked?.value ?? null, correct, verdict: verdict.kind });
    this.host.changed();
    if (!correct) return;
    this.#moveIndex++;
    this.#lastSeenMade = Math.max(this.#lastSeenMade, this.#moveIndex);
    if (await this.host.seek(verdict.step, true)) this.#finishAtEnd();
  }

  finish(): void {
    if (this.isFinished) return;
    this.#slot.write({ ...this.#attempt, isFinished: true });
    this.verdict = undefined;
    const { right, turns } = this.score;
    this.host.emit("score", { right, turns });
    this.host.changed();
  }

  /**
   * Records a move, unless the attempt is already past it. That happens after Restart, or if another tab made the move.
   */
  #record(isRight: boolean): void {
    const attempt = this.#attempt;
    const { made, slips } = attempt;
    if (this.#moveIndex !== made) return;
    if (isRight) this.#slot.write({ ...attempt, made: made + 1 });
    else if (!slips.includes(made)) this.#slot.write({ ...attempt, slips: [...slips, made] });
  }

  async #goToMove(position: number): Promise<void> {
    this.verdict = undefined;
    this.#moveIndex = position;
    this.#lastSeenMade = this.#attempt.made;
    if (!(await this.host.seek(this.range.start, false))) return;
    if (await this.host.seek(turnAfter(this.lane.run, position), false)) this.#finishAtEnd();
  }

  #finishAtEnd(): void {
    const { finished, step } = this.lane.state;
    if (finished || (this.#moveIndex > 0 && step >= this.range.until)) this.finish();
  }
}
