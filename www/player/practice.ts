import type { Verdict } from "../engine/types";
import type { Lane } from "./lane";
import { digest } from "./stops";

/** How far a student has come, in a form that can be stored. */
export interface Progress {
  /** Tells which run it is about: a digest of `Lane.events`. */
  run: number;
  /** The step that the task began on, and the one that it is on. */
  start: number;
  step: number;
  /** The moves made, and those of them that were right at the first try. */
  made: number;
  right: number;
  /** Whether the move that is due has been got wrong. */
  hasSlipped: boolean;
  isOver: boolean;
}

/** A student's attempt at running the algorithm. Rust judges the moves; this keeps the score. */
export class Practice {
  /** The latest move, and what came of it. */
  verdict: Verdict | undefined;

  constructor(
    readonly lane: Lane,
    readonly progress: Progress,
    private readonly emit: (type: string, detail: unknown) => void,
    /** The step on which the task ends, if that is before the run does. */
    readonly until?: number,
  ) {}

  static fresh({ events }: Lane, start: number): Progress {
    return { run: digest(events), start, step: start, made: 0, right: 0, hasSlipped: false, isOver: false };
  }

  /** The moves that have been answered, rightly or not. */
  get answered(): number {
    return this.progress.made + Number(this.progress.hasSlipped);
  }

  /** The moves of the whole task. Until the run is counted, there are at least so many. */
  get turns(): number {
    const { run } = this.lane;
    const beyond = this.until === undefined ? 0 : run.visit(this.until, () => run.movesLeft);
    return this.progress.made + Math.max(0, run.movesLeft - beyond);
  }

  /**
   * Judges a position in the choice list, or backtracking, and returns the step that a right move leads to.
   * The second click of a double click is only taken as a move if it is right.
   */
  answer(position: number | undefined, isDoubleClick: boolean): number | undefined {
    const { progress, lane } = this;
    const verdict = progress.isOver ? undefined : lane.run.judge(position);
    const correct = verdict?.kind === "right";
    if (!verdict || (isDoubleClick && !correct)) return undefined;
    const { step, choices } = lane.state;
    this.verdict = verdict;
    progress.right += Number(correct && !progress.hasSlipped);
    progress.made += Number(correct);
    progress.hasSlipped = !correct;
    if (correct) progress.step = verdict.step;
    const choice = position === undefined ? null : choices[position - lane.state.choiceOffset]?.value;
    this.emit("answer", { step, choice, correct, verdict: verdict.kind });
    return correct ? verdict.step : undefined;
  }

  finish(): void {
    if (this.progress.isOver) return;
    this.progress.isOver = true;
    this.verdict = undefined;
    this.emit("score", { right: this.progress.right, turns: this.turns });
  }
}
