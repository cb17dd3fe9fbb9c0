import { noChange } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";

/** The groups of parts that are drawn together, in order. All texts are one group, so that they never disagree. */
const PHASES = ["tree", "board", "texts"] as const;
export type Phase = (typeof PHASES)[number];

/**
 * During play, splits the drawing of a step into phases, so that a slow machine can draw each in its own frame. While
 * paused, every part is drawn at once.
 */
export class Pacer {
  #pending: { phase: Phase; work: () => void }[] = [];

  constructor(private readonly player: { readonly isPlaying: boolean }) {}

  /** Whether a part has yet to show the latest step. */
  get hasPendingParts(): boolean {
    return this.#pending.length > 0;
  }

  /** Drops the pending parts. A full redraw replaces them. */
  reset(): void {
    this.#pending = [];
  }

  drawNextPhase(): void {
    const next = PHASES.find((phase) => this.#pending.some((part) => part.phase === phase));
    // Two compared trees would take too long together, so they are drawn one at a time.
    const due = this.#pending.filter(({ phase }) => phase === next).slice(0, next === "tree" ? 1 : undefined);
    this.#pending = this.#pending.filter((part) => !due.includes(part));
    for (const { work } of due) work();
  }

  /**
   * A template part whose update is deferred to its phase. It is drawn at once the first time, and whenever `key`
   * changes.
   */
  paced(phase: Phase, key: unknown, draw: () => unknown): unknown {
    const defer = (work: () => void): unknown => this.#pending.push({ phase, work });
    return paced(this.player.isPlaying ? defer : undefined, key, draw);
  }
}

const paced = directive(
  class extends AsyncDirective {
    #key: unknown = noChange;

    render(defer: ((work: () => void) => void) | undefined, key: unknown, draw: () => unknown): unknown {
      const isNew = key !== this.#key;
      this.#key = key;
      if (isNew || !defer) return draw();
      defer(() => this.setValue(draw()));
      return noChange;
    }
  },
);
