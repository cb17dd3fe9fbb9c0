import type { Player } from "../player/player";

/**
 * The CSS classes that animate a figure. Faster play gets shorter animations, and above 8 steps a second it gets none.
 */
export function motion({ isPlaying, presentation: { speed } }: Player): string {
  if (!isPlaying || speed <= 2) return "moving";
  if (speed <= 4) return "moving brisk";
  return speed <= 8 ? "moving rapid" : "";
}
