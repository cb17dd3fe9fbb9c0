// The one interface between the visualizer and an add-on. An add-on registers subjects, which are new values of the
// `problem` setting. Each subject brings a panel, in which the reader edits it and starts its runs.
// docs/architecture.md says which files the build expects of an add-on.
import type { EngineRun } from "./engine/run";
import type { Changes } from "./engine/settings";
import type { Code, Language, State, Texts } from "./engine/types";
import type { Stories } from "./locales/story";
import type { Attempt } from "./player/attempts";
import type { Mark, Task } from "./player/tour/types";

/** What an add-on registers. It is bundled into the main script, so it should load everything else on demand. */
export interface Addon {
  subjects: AddonSubject[];
  /** A sentence for the picker, when a search finds no problem. */
  noMatchHint: Record<Language, string>;
  /** Opens a dialog in which a teacher marks the files that her class has handed in. */
  markClass?(host: MarkingHost): Promise<void>;
}

/** What the player offers that dialog. */
export interface MarkingHost {
  /** The element that holds the player's theme, inside its shadow root. */
  parent: Element;
  lang: Language;
  /** For each stop of the teacher's own copy, its task if it has one. */
  tasks: (Task | undefined)[];
  /** Marks a finished question or practice. */
  markOf(task: Task, attempt: Attempt, key?: Mark["key"]): Promise<Mark>;
}

export interface AddonSubject {
  /** Its value of `problem`. */
  name: string;
  /** Its own settings. They become attributes, URL parameters and keys of `search`. */
  inputs: string[];
  /** The inputs that keep their values when the reader comes here from another subject. */
  carriedInputs: string[];
  /** Its title and its sentences. */
  stories: Stories;
  panel: PanelProvider;
  /** What a saved page needs for this subject. It rejects if the add-on cannot be loaded. */
  bundle(): Promise<Bundle>;
  /** Makes a run for `search`. In the player, only the panel starts a run. */
  run(texts: Texts): Promise<EngineRun>;
}

/** Some text, perhaps already encoded as UTF-8. */
export type Piece = string | Uint8Array<ArrayBuffer>;

export interface Bundle {
  megabytes: number;
  /** The pieces of one script that can stand inside a page, and takes the place of the add-on's files. */
  script(): Promise<Piece[]>;
}

export interface PanelProvider {
  /**
   * The inputs that hold the reader's work, and so decide the run. Long links compress them, and the page warns before
   * it loses them. The main text must be called `source`: handouts print it, and tours store it.
   */
  editedInputs: string[];
  words: Record<Language, PanelWords>;
  /** Loads the panel's code, and makes a panel for one player. */
  load(host: PanelHost): Promise<Panel>;
}

export interface PanelWords {
  /** The name of the panel's tab. */
  title: string;
  /** Tells a teacher which files to host beside the script. */
  hosting: string;
  /** Says that the reader's work in a link cannot be read. */
  damagedLink: string;
}

export interface Panel {
  element: HTMLElement;
  /** The player calls this on every draw. There is no `state` while no run is on show. */
  update(texts: Texts, lang: Language, state: State | undefined): void;
}

/** What the player offers a panel. Its texts are in the reader's language. */
export interface PanelHost {
  root: ShadowRoot;
  /** Changes settings on the reader's behalf. */
  change(changes: Changes): void;
  /** Shows a run, or none. Without a `step`, it opens on the step in the settings, or else on its error. */
  show(run: EngineRun | undefined, step?: number): void;
  seek(step: number): void;
  /**
   * Dispatches an event from the element. A tour's stop that sets `exercise` or `cases` is a task, and a `verdict` event whose
   * detail has `passed: true` completes it.
   */
  emit(type: string, detail: unknown): void;
  /** Whether a tour is on. It keeps the student's programs itself. */
  isTouring(): boolean;
  /** Opens the sheet in which a student hands her work in. */
  handIn(): void;
  /** The title of a problem. */
  title(problem: string): string;
  /** Says why a setting was refused. */
  explain(error: Error): string;
  /** Settings that last as long as the tab. The player keeps each subject's latest settings under its name. */
  drafts: { of(key: string): Texts | undefined; keep(key: string, texts: Texts): void };
  /** The listing of each built-in problem in one programming language. */
  listings(code: Code): Listing[];
}

export interface Listing {
  title: string;
  /** Hidden lines are those that only the Copy button gives, such as `main`. */
  text(withHiddenLines: boolean): string;
}

/** An error may have a `messages` field, which the player shows in place of its English `message`. */
export interface TranslatedError extends Error {
  messages?: Record<Language, string>;
}
