import type { Presentation, Target } from "../../engine/types";
import type { Lane } from "../lane";
import type { Transport } from "../transport";

/** What the reader is doing with the run. The player hands each command to its current mode. */
export interface Mode {
  /** The step that a link to this moment opens on. */
  readonly linkedStep: number;
  /** Goes to the initial step, after new settings have been applied. */
  open(step: number): Promise<void>;
  /** The reader or a script asks for another step. `leader` is the run to seek in, where two are compared. */
  go(target: Target, leader?: Lane): Promise<void>;
  play(): void;
}

/** What every mode needs of its player. */
export interface ModeHost {
  readonly lane: Lane | undefined;
  readonly presentation: Presentation;
  readonly transport: Transport;
  changed(): void;
}
