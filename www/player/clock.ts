/** The speeds on offer, in steps a second. The `speed` setting takes any other as well. */
export const SPEEDS = [0.5, 2, 8, 100, Infinity];

/** A longer gap between frames counts as this long, so play does not jump ahead after a stall. */
const LONGEST_FRAME_MS = 250;

/** Converts elapsed time to a number of steps, so that the speed does not depend on the frame rate. */
export class Clock {
  /** Steps that are due but not yet taken. It starts at 1, so that Play responds at once. */
  #pendingSteps = 1;
  #lastTime: number | undefined;

  stepsDue(now: number, speed: number): number {
    const elapsed = Math.min(now - (this.#lastTime ?? now), LONGEST_FRAME_MS);
    this.#lastTime = now;
    if (elapsed > 0) this.#pendingSteps += (elapsed * speed) / 1000;
    const steps = Math.floor(this.#pendingSteps);
    // At the top speed the count is infinite, and its remainder is NaN.
    this.#pendingSteps = this.#pendingSteps % 1 || 0;
    return steps;
  }
}
