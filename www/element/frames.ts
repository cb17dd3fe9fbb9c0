import type { Player } from "../player/player";
import type { Pacer } from "../views/pacer";

/** A frame that begins later than this follows one that ran over, and is left empty so that play catches up. */
const LATE_MS = 5;
/** How long a frame of play may have spent when it begins on another part. Layout and paint take longer again. */
const DRAWING_MS = 2.5;

/** Decides when the screen is drawn: at rest as soon as anything has changed, and in play as the frames have room. */
export class Frames {
  #isChanged = false;
  #isSettling = false;
  #request = 0;
  #hasRested = false;
  /** The latest frame that drawing has filled. */
  #fullFrame: number | undefined;

  constructor(
    private readonly player: Player,
    private readonly pacer: Pacer,
    private readonly draw: () => void,
  ) {}

  isBusy(frame: number): boolean {
    return this.#isBehind || frame === this.#fullFrame;
  }

  changed(): void {
    if (this.#isChanged) return;
    this.#isChanged = true;
    if (this.#isSettling || this.player.isPlaying) this.#requestFrame();
    else queueMicrotask(() => this.flush());
  }

  /** Draws once when new settings have taken effect, and not at each stage of that. Long work still shows in each frame. */
  async settle(work: () => Promise<unknown>): Promise<void> {
    this.#isSettling = true;
    await work().finally(() => (this.#isSettling = false));
    this.flush();
  }

  /** Draws now, if anything has changed. */
  flush(): void {
    if (!this.#isBehind) return;
    if (this.#isChanged) this.pacer.outdate();
    this.#isChanged = false;
    this.draw();
    if (this.pacer.isBehind) this.#requestFrame();
  }

  get #isBehind(): boolean {
    return this.#isChanged || this.pacer.isBehind;
  }

  #requestFrame(): void {
    this.#request ||= requestAnimationFrame((frame) => this.#fill(frame));
  }

  #fill(frame: number): void {
    this.#request = 0;
    const began = performance.now();
    this.#hasRested = !this.#hasRested && this.player.isPlaying && began - frame > LATE_MS;
    const hasTime = (): boolean => performance.now() - began < DRAWING_MS;
    if (!this.#hasRested) {
      do this.flush();
      while (this.pacer.isBehind && hasTime());
    }
    if (!hasTime()) this.#fullFrame = frame;
    if (this.#isBehind) this.#requestFrame();
  }
}
