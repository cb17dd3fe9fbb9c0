import type { Mode, ModeHost } from "./mode";

/** A tour's question is open. Any other step could show its answer, so the run stands still. */
export class Asking implements Mode {
  constructor(private readonly player: ModeHost) {}

  get linkedStep(): number {
    return this.player.transport.step;
  }

  async open(step: number): Promise<void> {
    this.player.transport.isPlaying = false;
    await this.player.transport.seek({ step });
  }

  async go(): Promise<void> {}

  play(): void {}
}
