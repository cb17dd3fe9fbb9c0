import { guard } from "lit-html/directives/guard.js";
import type { Player } from "../player/player";
import type { Part } from "./layout";

export type Paced = Part | "sentence" | "controls";

/** Parts of one group are drawn in the same frame. In fast play, the texts have little to say. */
function groupOf(part: Paced, isFast: boolean): string {
  if (part === "tree") return part;
  return isFast || part === "board" || part === "controls" || part === "sentence" ? "board" : "texts";
}

/**
 * Shares the drawing of a step out in turns while a run plays, so that a slow machine can take a frame for each.
 * At rest, every part is drawn at once.
 */
export class Pacer {
  /** Whether a part has yet to show the latest change. */
  isBehind = false;
  #changes = 0;
  /** How many changes there had been when each part was last drawn. */
  #drawn = new Map<Paced, number>();

  /** Something has changed, which any part may show. */
  outdate(): void {
    this.#changes++;
  }

  /** Gives the next drawing to the group that is furthest behind. */
  turn(parts: Paced[], { isPlaying, isFast }: Player): void {
    const lag = (part: Paced): number => this.#changes - (this.#drawn.get(part) ?? 0);
    const next = groupOf(parts.reduce((a, b) => (lag(b) > lag(a) ? b : a)), isFast);
    const drawn = isPlaying ? parts.filter((part) => groupOf(part, isFast) === next) : parts;
    for (const part of drawn) this.#drawn.set(part, this.#changes);
    this.isBehind = parts.some((part) => lag(part) > 0);
  }

  /** Draws a part if it has its turn, or if what it `depends` on has changed. */
  paced(part: Paced, depends: unknown, draw: () => unknown): unknown {
    return guard([this.#drawn.get(part), depends], draw);
  }
}
