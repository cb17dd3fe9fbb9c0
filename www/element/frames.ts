import type { Player } from "../player/player";
import type { Screen } from "../views/screen";

/** A frame callback that starts this late shows that the previous frame was slow. */
const LATE_FRAME_MS = 5;
/** During play, no more drawing is started once a frame has taken this long. */
const FRAME_BUDGET_MS = 6;
/** After this many frames on time in a row, several parts of the screen may be drawn in one frame. */
const STEADY_FRAMES = 20;

/**
 * Schedules drawing. While paused, each change is drawn at once. During play, drawing is spread over animation frames.
 */
export class Frames {
  #isDirty = false;
  #isSettling = false;
  #frameRequest = 0;
  #framesOnTime = 0;

  constructor(
    private readonly player: Player,
    private readonly screen: Screen,
    private readonly draw: () => void,
  ) {}

  changed(): void {
    this.#isDirty = true;
    if (this.#isSettling || this.player.isPlaying) this.#requestFrame();
    else queueMicrotask(() => this.flush());
  }

  /**
   * Runs `work`, which applies new settings, and draws once at its end. If it takes long, each frame shows its
   * progress.
   */
  async settle(work: () => Promise<unknown>): Promise<void> {
    this.#isSettling = true;
    await work().finally(() => (this.#isSettling = false));
    this.flush();
    // Draw all pending parts now. Play waits for them, so a host that keeps changing a setting could stall it.
    while (this.screen.hasPendingParts) this.screen.drawPendingParts();
  }

  /** Draws now, if anything has changed. */
  flush(): void {
    if (!this.#isDirty) return;
    this.#isDirty = false;
    this.draw();
  }

  #requestFrame(): void {
    this.#frameRequest ||= requestAnimationFrame((frameTime) => {
      this.#frameRequest = 0;
      if (this.player.isPlaying || this.screen.hasPendingParts) this.#play(frameTime);
      else this.flush();
      if (this.player.transport.isTicking || this.screen.hasPendingParts || this.#isDirty) this.#requestFrame();
    });
  }

  /**
   * One frame of play. It takes new steps only when the earlier ones are fully drawn, so all parts show the same step.
   */
  #play(frameTime: number): void {
    const began = performance.now();
    const isLate = began - frameTime > LATE_FRAME_MS;
    // After a slow frame, skip one so that the browser catches up. If every frame is late, skipping would not help.
    const skipsFrame = isLate && this.#framesOnTime > 0;
    this.#framesOnTime = isLate ? 0 : this.#framesOnTime + 1;
    if (skipsFrame) return;
    const isSteady = this.#framesOnTime > STEADY_FRAMES;
    if (!this.screen.hasPendingParts) {
      this.player.transport.tick(frameTime);
      this.flush();
      if (!isSteady) return;
    }
    while (this.screen.hasPendingParts) {
      this.screen.drawPendingParts();
      if (!isSteady || performance.now() - began > FRAME_BUDGET_MS) return;
    }
  }
}
