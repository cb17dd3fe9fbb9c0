import { EDITED_SETTINGS } from "../engine/addons";
import type { Texts } from "../engine/types";
import type { AttemptSlot, PracticeAttempt } from "../player/attempts";
import type { Drafts } from "../player/host";
import { migratedPractice } from "../player/tour/migration";
import type { Version2Practice } from "../player/tour/progress";
import { playerNumber } from "../share/links";

/** How many replaced inputs are kept for each problem. */
const MAX_REPLACED_INPUTS = 8;

/** The JSON in session storage. Its field names are a stored format. */
interface Stored {
  /** The latest search settings of each problem. */
  byProblem: Record<string, Texts>;
  /** The settings of the latest link to this player. */
  link?: Texts;
  /** The settings after the reader's latest edit. */
  edited?: Texts;
  /**
   * The settings and the URL's hash when the page was unloaded. The URL lags behind the settings, so it is not enough.
   */
  left?: { hash: string; texts: Texts };
  /** For each problem, the typed inputs that were overwritten, the latest first. */
  replaced?: Record<string, Texts[]>;
  /** Practice attempts, keyed by the run's digest and the first step. */
  practices?: Record<string, PracticeAttempt | undefined>;
  /** The one practice that format version 2 kept. */
  progress?: Version2Practice;
}

function frameIndex(): number {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
}

/**
 * One player's drafts, in session storage. If storage is denied, they are kept in memory. The browser then asks for
 * confirmation before the reader leaves a page that holds the only copy of their code.
 */
export class TabDrafts implements Drafts {
  /** The settings that were packed in the latest link. */
  unpacked: Texts | undefined;
  #key: string;
  #stored: Stored = { byProblem: {} };
  #hasUnsavedCode = false;

  /**
   * `markup` holds the attributes that the page's author wrote. It is part of the storage key, so changing it starts
   * new drafts.
   */
  constructor(
    element: Element,
    private readonly markup: Texts,
  ) {
    const identity = [location.pathname + location.search, frameIndex(), element.id || playerNumber(element)];
    this.#key = `backtrack-viz ${JSON.stringify([...identity, markup])}`;
    try {
      this.#stored = { ...this.#stored, ...JSON.parse(sessionStorage.getItem(this.#key) ?? "{}") };
    } catch {
      // Storage is denied, as it is in a sandboxed frame.
    }
    const { progress } = this.#stored;
    if (progress)
      this.#save({
        progress: undefined,
        practices: { [`${progress.run} ${progress.start}`]: migratedPractice(progress) },
      });
  }

  /** Opening a new link discards the reader's edits. Opening the same link again, as a reload does, keeps them. */
  followLink(link: Texts): void {
    if (JSON.stringify(link) !== JSON.stringify(this.#stored.link)) this.#save({ link, edited: undefined });
  }

  get edited(): Texts | undefined {
    return this.#stored.edited;
  }

  /**
   * Returns and removes the settings that were saved on unload. Returns nothing if the URL's hash has changed since.
   */
  takeSavedOnUnload(): Texts | undefined {
    const { left } = this.#stored;
    if (left) this.#save({ left: undefined });
    // Following the same link again is not coming back, and opens what the link says.
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    // The address may be written once more after a reload has begun, so then it need not match.
    const isBack = navigation?.type === "back_forward" && left?.hash === location.hash;
    return navigation?.type === "reload" || isBack ? left?.texts : undefined;
  }

  saveOnUnload(texts: Texts): void {
    this.#save({ left: { hash: location.hash, texts } });
  }

  practice(run: number, start: number): AttemptSlot<PracticeAttempt> {
    const key = `${run} ${start}`;
    return {
      read: () => this.#stored.practices?.[key],
      write: (attempt) => this.#save({ practices: { ...this.#stored.practices, [key]: attempt } }),
    };
  }

  replaced(problem: string): Texts[] {
    const { replaced = {} } = this.#stored;
    return (Object.hasOwn(replaced, problem) && replaced[problem]) || [];
  }

  keepReplaced(problem: string, search: Texts): void {
    const others = this.replaced(problem).filter((other) => JSON.stringify(other) !== JSON.stringify(search));
    this.#save({
      replaced: { ...this.#stored.replaced, [problem]: [search, ...others].slice(0, MAX_REPLACED_INPUTS) },
    });
  }

  of(problem: string): Texts | undefined {
    return Object.hasOwn(this.#stored.byProblem, problem) ? this.#stored.byProblem[problem] : undefined;
  }

  keep(problem: string, search: Texts): void {
    this.#save({ byProblem: { ...this.#stored.byProblem, [problem]: search } });
  }

  keepEdited(edited: Texts): void {
    this.#save({ edited });
  }

  /** For `beforeunload`. */
  handleEvent(event: Event): void {
    if (this.#hasUnsavedCode) event.preventDefault();
  }

  #save(changes: Partial<Stored>): void {
    this.#stored = { ...this.#stored, ...changes };
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#stored));
      this.#hasUnsavedCode = false;
    } catch {
      const given = { ...this.unpacked, ...(this.#stored.link ?? this.markup) };
      this.#hasUnsavedCode = Object.values(this.#stored.byProblem).some((draft) =>
        EDITED_SETTINGS.some((name) => draft[name]?.trim() && draft[name].trim() !== given[name]?.trim()),
      );
    }
  }
}
