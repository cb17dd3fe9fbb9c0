import type { Changes } from "../engine/settings";
import type { Texts } from "../engine/types";
import type { Progress } from "./practice";

/** What a player needs of the element around it. */
export interface Host {
  /** Something on screen has changed. */
  changed(): void;
  emit(type: string, detail: unknown): void;
  /** Changes settings in the attributes, which are their only home. They come back through `configure`. */
  apply(changes: Changes): void;
  toggleFullscreen(): void;
  readonly drafts: Drafts;
}

/** The reader's own work, kept for the life of the tab. */
export interface Drafts {
  /** The search settings that a problem last had. */
  of(problem: string): Texts | undefined;
  keep(problem: string, search: Texts): void;
  /** Notes that the reader has changed the settings to these, so that a reload can bring them back. */
  keepEdited(texts: Texts): void;
  progress: Progress | undefined;
}
