// What the workbench needs of a language.
import type { Texts } from "../../www/engine/types";
import type { ProgramRun } from "./run";

/** The share of the runtime that has loaded, or what is being done once it has. */
export type Stage = number | "compiling" | "running";
export type Progress = (stage: Stage) => void;

/** Runs the program that some settings hold. */
export type Recorder = (texts: Texts, progress?: Progress, signal?: AbortSignal) => Promise<ProgramRun>;

/** A program that gave no run to step through. */
export class ProgramError extends Error {
  line?: number;
  /** A call to suggest, where the program only defines its functions. */
  call?: string;
  /** What it printed before it ended. */
  output?: string;
}
