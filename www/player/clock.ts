export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 50, 200, 1e3, 1e4, 1e5, 1e6, Infinity];

/** A frame that comes later than this was held up, and the steps that it missed are not made up. */
const LONGEST_FRAME_MS = 250;

/** Turns time into steps, at a speed per second whatever the frame rate. */
export class Clock {
  /** The first step comes at once, so that Play is seen to work. */
  #owed = 1;
  #last: number | undefined;

  stepsDue(now: number, speed: number): number {
    const elapsed = Math.min(now - (this.#last ?? now), LONGEST_FRAME_MS);
    this.#last = now;
    if (elapsed > 0) this.#owed += (elapsed * speed) / 1000;
    const steps = Math.floor(this.#owed);
    this.#owed = this.#owed % 1 || 0;
    return steps;
  }
}
