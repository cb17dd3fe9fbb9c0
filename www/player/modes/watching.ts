import type { Found, Target } from "../../engine/types";
import type { Lane } from "../lane";
import type { Mode, ModeHost } from "./mode";

/** The reader steps, seeks and plays freely. */
export class Watching implements Mode {
  /** How many results stay listed after a click on an earlier one has moved the run back. */
  listedResults = 0;
  /** Whether `autoplay` was switched on and play has yet to start. Pausing cancels this. */
  #isAutoplayDue = false;
  #hadAutoplay = false;

  constructor(private readonly player: ModeHost) {}

  get linkedStep(): number {
    return this.player.transport.step;
  }

  async open(step: number): Promise<void> {
    this.listedResults = 0;
    await this.player.transport.seek({ step });
  }

  async go(target: Target, leader?: Lane): Promise<void> {
    this.pause();
    this.listedResults = 0;
    await this.player.transport.seek(target, leader);
  }

  /** Goes to a result, and keeps the later ones listed, so that the reader can go to and fro. */
  showResult({ step }: Found): void {
    const listed = Math.max(this.listedResults, this.player.lane?.state.counts.solutions ?? 0);
    this.go({ step });
    this.listedResults = listed;
  }

  /** At the end of the run, play begins again. */
  play(): void {
    const { transport, presentation } = this.player;
    if (transport.isAtEnd) transport.seek({ step: presentation.loop?.[0] ?? 0 });
    transport.isPlaying = true;
    this.listedResults = 0;
    this.player.changed();
  }

  pause(): void {
    this.player.transport.isPlaying = this.#isAutoplayDue = false;
  }

  /** Call this with each new value of `autoplay`. Only a change from off to on requests play. */
  updateAutoplay(isOn: boolean): void {
    this.#isAutoplayDue = isOn && (this.#isAutoplayDue || !this.#hadAutoplay);
    this.#hadAutoplay = isOn;
  }

  /** Returns true once after `autoplay` has asked for play. */
  takeAutoplay(): boolean {
    const isDue = this.#isAutoplayDue;
    this.#isAutoplayDue = false;
    return isDue;
  }
}
