// All that the editor and the reader of records need of a language.
import type { Extension } from "@codemirror/state";
import type { Job, JobResult } from "./job";
import type { Progress } from "./recorder";
import type { Session } from "./sandbox";
import type { Words } from "./words";

export type LanguageName = "python" | "javascript" | "cpp";

export interface Language {
  /** Its value of `problem`. */
  name: LanguageName;
  /** As people write it. */
  title: string;
  /** How the editor colours and indents it. */
  syntax: Extension;
  /** The parts that its runtime is cut into, if it has one. */
  runtime?: { names: string[]; megabytes: number };
  /** Starts to load what a run will need. It runs none of the learner's code. */
  prepare(): void;
  /** The megabytes that the next run will download, for a language that waits to be asked. */
  download?(): number | undefined;
  /** Runs a program in a sandbox that no other has run in. */
  run(job: Job, t: Words, progress?: Progress, signal?: AbortSignal): Promise<JobResult>;
  /** Takes such a sandbox for the many runs of an experiment. */
  session(t: Words): Promise<Session>;
}
