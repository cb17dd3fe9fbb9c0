import { PROGRAM } from "../engine/program";
import type { Texts } from "../engine/types";
import type { AttemptSlot, PracticeAttempt } from "../player/attempts";
import type { Drafts } from "../player/host";
import { migratedPractice } from "../player/tour/migration";
import type { Version2Practice } from "../player/tour/progress";
import { playerNumber } from "../share/links";

/** How many replaced inputs are kept for each problem. */
const REPLACED_KEPT = 8;

interface Stored {
  byProblem: Record<string, Texts>;
  /** The settings of the latest link to this player. */
  link?: Texts;
  /** The settings as the reader left them. */
  edited?: Texts;
  /** The settings as the page was left, with the address that it had then. The address is written a moment later. */
  left?: { hash: string; texts: Texts };
  replaced?: Record<string, Texts[]>;
  /** By run and first step. */
  practices?: Record<string, PracticeAttempt | undefined>;
  /** The one practice that format version 2 kept. */
  progress?: Version2Practice;
}

function frameIndex(): number {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
}

/**
 * One player's drafts, in session storage. Where that is denied they last as long as the element,
 * and the reader is asked before leaving a page that holds the only copy of their code.
 */
export class TabDrafts implements Drafts {
  /** The program that was packed in the latest link. */
  unpacked: Texts | undefined;
  #key: string;
  #stored: Stored = { byProblem: {} };
  #hasUnsavedCode = false;

  /** `markup` is what the page's author wrote. Other settings make another player, with drafts of its own. */
  constructor(
    element: Element,
    private readonly markup: Texts,
  ) {
    const place = [location.pathname + location.search, frameIndex(), element.id || playerNumber(element)];
    this.#key = `backtrack-viz ${JSON.stringify([...place, markup])}`;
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

  /** A new link takes the place of the reader's edits. The one that they were made after does not. */
  followLink(link: Texts): void {
    if (JSON.stringify(link) !== JSON.stringify(this.#stored.link)) this.#save({ link, edited: undefined });
  }

  get edited(): Texts | undefined {
    return this.#stored.edited;
  }

  /** The settings that the page had as it was left, if it has come back under the same address. They are given once. */
  takeLeft(): Texts | undefined {
    const { left } = this.#stored;
    if (left) this.#save({ left: undefined });
    return left?.hash === location.hash ? left.texts : undefined;
  }

  keepLeft(texts: Texts): void {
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
    this.#save({ replaced: { ...this.#stored.replaced, [problem]: [search, ...others].slice(0, REPLACED_KEPT) } });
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
        PROGRAM.some((name) => draft[name]?.trim() && draft[name].trim() !== given[name]?.trim()),
      );
    }
  }
}
