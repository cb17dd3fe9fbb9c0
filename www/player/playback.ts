export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 50, 200, 1e3, 1e4, 1e5, 1e6, Infinity];

/** A frame that comes later than this was held up, and the steps that it missed are not made up. */
const LONGEST_FRAME_MS = 250;
/** How long steps wait for a screen that is still drawing the one before. */
const LONGEST_WAIT_MS = 120;

/** Turns time into steps, at a speed per second whatever the frame rate. It is idle unless running. */
export class Playback {
  #frame = 0;
  #owed = 0;
  #last: number | undefined;

  constructor(
    private readonly speed: () => number,
    private readonly isScreenBusy: (frame: number) => boolean,
    private readonly advance: (steps: number) => void,
  ) {}

  setRunning(running: boolean): void {
    if (running === this.#frame > 0) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = running ? requestAnimationFrame(this.#tick) : 0;
    // The first step comes at once, so that Play is seen to work.
    this.#owed = 1;
    this.#last = undefined;
  }

  #tick = (now: number): void => {
    const frame = this.#frame;
    const elapsed = Math.min(now - (this.#last ?? now), LONGEST_FRAME_MS);
    if (this.#last === undefined || elapsed > LONGEST_WAIT_MS || !this.isScreenBusy(now)) {
      this.#last = now;
      if (elapsed > 0) this.#owed += (elapsed * this.speed()) / 1000;
      const steps = Math.floor(this.#owed);
      this.#owed = this.#owed % 1 || 0;
      if (steps > 0) this.advance(steps);
    }
    // Last, so that in the next frame these steps are drawn before more are taken. They may have stopped the clock.
    if (frame === this.#frame) this.#frame = requestAnimationFrame(this.#tick);
  };
}
