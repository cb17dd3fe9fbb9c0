import type { Attempt } from "../attempts";

/** Why a course platform does not have the student's latest work. */
export type Unreported = "noPlatform" | "refused" | "tooLarge";

/** Stores the attempts at a tour's tasks: in the browser, on a course platform, or in memory for a preview. */
export interface ProgressStore {
  readonly kind: "browser" | "platform" | "preview";
  /** The student's id on a course platform, and otherwise empty. */
  readonly student: string;
  /** Whether the next person at this computer would find the same attempts. */
  readonly isShared: boolean;
  readonly unreported?: Unreported;
  /** The stop that the reader was last on. */
  stop: number;
  /** `task` is the task's digest. */
  attempt(task: string): Attempt | undefined;
  keep(task: string, attempt: Attempt | undefined): void;
  /** `score` is from 0 to 1. */
  report?(score: number, isComplete: boolean): void;
  /** What format version 2 stored, until it has been migrated. */
  readonly version2?: Version2Progress;
  forgetVersion2?(): void;
}

/** A practice as format version 2 stored it. */
export interface Version2Practice {
  /** The short digest of `Lane.eventsKey`. */
  run: number;
  start: number;
  made: number;
  right: number;
  /** Whether the student has already got the next move wrong. */
  hasSlipped: boolean;
  isOver: boolean;
}

/** A tour's progress as format version 2 stored it, by the position of each stop. */
export interface Version2Progress {
  stop?: number;
  marks?: Record<number, number>;
  sources?: Record<number, string>;
  /** The practice of the stop that the reader was on. */
  practice?: Version2Practice;
  /** The score in percent that a course platform holds beside it. */
  reportedScore?: number;
}

/** An in-memory store, so that each preview of a draft tour starts with no answers. */
export function previewStore(): ProgressStore {
  const attempts = new Map<string, Attempt | undefined>();
  return {
    kind: "preview",
    student: "",
    isShared: false,
    stop: 0,
    attempt: (task) => attempts.get(task),
    keep: (task, attempt) => void attempts.set(task, attempt),
  };
}
