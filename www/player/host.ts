import type { Changes } from "../engine/settings";
import type { Texts } from "../engine/types";
import type { AttemptSlot, PracticeAttempt } from "./attempts";

/** What a player needs of the element around it. */
export interface Host {
  /** Something on screen has changed. */
  changed(): void;
  emit(type: string, detail: unknown): void;
  /** Writes settings to the element's attributes. The element then passes them to `Player.configure`. */
  apply(changes: Changes): void;
  toggleFullscreen(): void;
  readonly drafts: Drafts;
}

/** The reader's own work, kept for the life of the tab. */
export interface Drafts {
  /** The search settings that a problem last had, and the step that a practice of it began on. */
  of(problem: string): Texts | undefined;
  keep(problem: string, search: Texts): void;
  /** A problem's earlier inputs that were overwritten, the latest first. */
  replaced(problem: string): Texts[];
  keepReplaced(problem: string, search: Texts): void;
  /** Notes that the reader has changed the settings to these, so that a reload can bring them back. */
  keepEdited(texts: Texts): void;
  /** The attempt at practising a run from the step `start`. `run` is the short digest of `Lane.eventsKey`. */
  practice(run: number, start: number): AttemptSlot<PracticeAttempt>;
}
