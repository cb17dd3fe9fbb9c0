import type { Player } from "../player/player";

/** Above this speed, a motion would be over in two frames. */
const MOST_SPEED = 8;

/** The class and the style with which a figure moves. On a larger element, a change of either would restyle it all. */
export function motion({ isPlaying, presentation: { speed } }: Player): { look: string; style: string } {
  // Motion ends before the next step begins.
  const beat = isPlaying ? Math.min(300, 700 / speed) : 260;
  return { look: isPlaying && speed > MOST_SPEED ? "" : "moving", style: `--beat:${beat}ms` };
}
