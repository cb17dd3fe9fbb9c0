import type { Player } from "../player/player";

/** The classes with which a figure moves. Its motion ends before the next step, and above 8 a second there is none. */
export function motion({ isPlaying, presentation: { speed } }: Player): string {
  if (!isPlaying || speed <= 2) return "moving";
  return speed <= 4 ? "moving brisk" : speed <= 8 ? "moving rapid" : "";
}
