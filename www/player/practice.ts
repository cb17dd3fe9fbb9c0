import type { Verdict } from "../engine/types";
import type { Lane } from "./lane";

/** A student's attempt at running the algorithm. Rust judges the moves; this keeps the score. */
export class Practice {
  turns = 0;
  /** The turns that were right at the first try. */
  right = 0;
  isOver = false;
  /** The latest move, and what came of it. */
  verdict: Verdict | undefined;
  #hasSlipped = false;

  constructor(private readonly emit: (type: string, detail: unknown) => void) {}

  /** Judges a position in the choice list, or backtracking. Returns the step that a right move leads to. */
  answer({ run, state }: Lane, position: number | undefined): number | undefined {
    const verdict: Verdict | null = this.isOver ? null : run.handle.judge(position);
    if (!verdict) return undefined;
    this.verdict = verdict;
    const correct = verdict.kind === "right";
    if (!this.#hasSlipped) {
      this.turns++;
      this.right += Number(correct);
    }
    this.#hasSlipped = !correct;
    const choice = position === undefined ? null : state.choices[position]?.value;
    this.emit("answer", { step: state.step, choice, correct, verdict: verdict.kind });
    return correct ? verdict.step : undefined;
  }

  finish(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.verdict = undefined;
    this.emit("score", { right: this.right, turns: this.turns });
  }
}
