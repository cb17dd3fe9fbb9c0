import type { Player } from "../player/player";
import type { Screen } from "../views/screen";

/** A frame that begins later than this follows one that ran over. */
const LATE_MS = 5;
/** A frame of play that has spent this long begins nothing more. */
const WORK_MS = 6;
/** After this many frames on time, the machine is trusted to lay out and paint several parts in one. */
const TRUSTED_FRAMES = 20;

/** Decides when the screen is drawn: at rest as soon as anything has changed, and in play as the frames have room. */
export class Frames {
  #isChanged = false;
  #isSettling = false;
  #request = 0;
  #framesOnTime = 0;

  constructor(
    private readonly player: Player,
    private readonly screen: Screen,
    private readonly draw: () => void,
  ) {}

  changed(): void {
    this.#isChanged = true;
    if (this.#isSettling || this.player.isPlaying) this.#requestFrame();
    else queueMicrotask(() => this.flush());
  }

  /** Draws once when new settings have taken effect, and not at each stage of that. Long work still shows in each frame. */
  async settle(work: () => Promise<unknown>): Promise<void> {
    this.#isSettling = true;
    await work().finally(() => (this.#isSettling = false));
    this.flush();
    // Turns that were left over would hold play up, for as long as a host keeps changing a setting.
    while (this.screen.isBehind) this.screen.drawMore();
  }

  /** Draws now, if anything has changed. */
  flush(): void {
    if (!this.#isChanged) return;
    this.#isChanged = false;
    this.draw();
  }

  #requestFrame(): void {
    this.#request ||= requestAnimationFrame((frame) => {
      this.#request = 0;
      if (this.player.isPlaying || this.screen.isBehind) this.#play(frame);
      else this.flush();
      if (this.player.transport.isTicking || this.screen.isBehind || this.#isChanged) this.#requestFrame();
    });
  }

  /** Steps are only taken once those before are on screen, so all parts show the same ones. */
  #play(frame: number): void {
    const began = performance.now();
    const isLate = began - frame > LATE_MS;
    // An empty frame lets play catch up. On a page that is always late, it would never help.
    const rests = isLate && this.#framesOnTime > 0;
    this.#framesOnTime = isLate ? 0 : this.#framesOnTime + 1;
    if (rests) return;
    const isTrusted = this.#framesOnTime > TRUSTED_FRAMES;
    if (!this.screen.isBehind) {
      this.player.transport.tick(frame);
      this.flush();
      if (!isTrusted) return;
    }
    while (this.screen.isBehind) {
      this.screen.drawMore();
      if (!isTrusted || performance.now() - began > WORK_MS) return;
    }
  }
}
