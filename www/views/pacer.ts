import { noChange } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";

/** What is drawn in one go, in this order. Texts that stand side by side have to agree with each other. */
const TURNS = ["tree", "board", "texts"] as const;
export type Turn = (typeof TURNS)[number];

/**
 * Shares the drawing of a step out in turns while a run plays, so that a slow machine can take a frame for each.
 * At rest, every part is drawn at once.
 */
export class Pacer {
  #waiting: { turn: Turn; work: () => void }[] = [];

  constructor(private readonly player: { readonly isPlaying: boolean }) {}

  /** Whether a part has yet to show the latest step. */
  get isBehind(): boolean {
    return this.#waiting.length > 0;
  }

  /** A new drawing of the whole screen takes the place of what is left of the last. */
  reset(): void {
    this.#waiting = [];
  }

  takeTurn(): void {
    const next = TURNS.find((turn) => this.#waiting.some((it) => it.turn === turn));
    // Two compared trees are too much for one turn.
    const due = this.#waiting.filter(({ turn }) => turn === next).slice(0, next === "tree" ? 1 : undefined);
    this.#waiting = this.#waiting.filter((it) => !due.includes(it));
    for (const { work } of due) work();
  }

  /** A part of a template that waits for its turn, unless it is new or its `subject` is. */
  paced(turn: Turn, subject: unknown, draw: () => unknown): unknown {
    const defer = (work: () => void): unknown => this.#waiting.push({ turn, work });
    return paced(this.player.isPlaying ? defer : undefined, subject, draw);
  }
}

const paced = directive(
  class extends AsyncDirective {
    #subject: unknown = noChange;

    render(defer: ((work: () => void) => void) | undefined, subject: unknown, draw: () => unknown): unknown {
      const isNew = subject !== this.#subject;
      this.#subject = subject;
      if (isNew || !defer) return draw();
      defer(() => this.setValue(draw()));
      return noChange;
    }
  },
);
