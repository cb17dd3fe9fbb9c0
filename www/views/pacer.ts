import { guard } from "lit-html/directives/guard.js";
import type { Player } from "../player/player";
import type { Part } from "./layout";

/** In fast play, a text is drawn this often. */
const GLANCE_MS = 300;
/** A frame that has taken longer than this has made the next one late. */
const FRAME_MS = 19;

export type Paced = Part | "sentence" | "controls";

/** Parts of one group are drawn in the same frame. Texts that can be read have to agree with each other. */
function groupOf(part: Paced, isFast: boolean): string {
  if (part === "tree") return part;
  if (part === "board" || part === "controls" || (part === "sentence" && !isFast)) return "board";
  return isFast ? part : "texts";
}

/**
 * Shares the drawing of a step out over a few frames while a run plays, so that none is late on a slow machine.
 * At rest, every part is drawn at once.
 */
export class Pacer {
  /** The step that each part showed when it was last drawn, and when that was. */
  #drawn = new Map<Paced, { step: number; time: number }>();
  /** When the frame before began to draw, if it did. */
  #began: number | undefined;

  /** Gives this frame to the part that has waited longest, and says whether another is left waiting. */
  turn(parts: Paced[], { isPlaying, isFast, step }: Player): boolean {
    const time = performance.now();
    const isLate = time - (this.#began ?? time) > FRAME_MS;
    // Fast play that has fallen behind leaves a frame to the reader's clicks and to the page around it.
    this.#began = isFast && !isLate ? time : undefined;
    if (isFast && isLate) return true;
    const waited = (part: Paced): number => time - (this.#drawn.get(part)?.time ?? -GLANCE_MS);
    const isGlanced = (part: Paced): boolean => isFast && !["tree", "board"].includes(groupOf(part, isFast));
    const isDue = (part: Paced): boolean =>
      this.#drawn.get(part)?.step !== step && (!isGlanced(part) || waited(part) >= GLANCE_MS);
    const due = parts.filter(isDue).sort((a, b) => waited(b) - waited(a));
    // With nothing due, this drawing is for some other change than a step.
    const hasTurn = (part: Paced): boolean =>
      due[0] ? groupOf(part, isFast) === groupOf(due[0], isFast) : !isGlanced(part);
    const drawn = isPlaying ? parts.filter(hasTurn) : parts;
    for (const part of drawn) this.#drawn.set(part, { step, time });
    return due.some((part) => !drawn.includes(part));
  }

  /** Draws a part if it has its turn, or if what it `depends` on has changed. */
  paced(part: Paced, depends: unknown, draw: () => unknown): unknown {
    return guard([this.#drawn.get(part), depends], draw);
  }
}
