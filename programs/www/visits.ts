// The reader's programs in local storage, so that closing a tab does not lose them.
import type { PanelHost } from "../../www/addon";
import type { Texts } from "../../www/engine/types";
import { digest } from "../../www/player/digest";
import { parsed, readStored, store } from "../../www/player/stored";
import type { LanguageName } from "./language";

/** How many visits are remembered for each language and place. */
const MAX_VISITS = 8;

/** One player in one tab, with its latest program. This is a stored format. */
interface Visit {
  id: string;
  program: Texts;
}

/** The visits to one place in which code is typed. A visit only ever replaces its own program. */
export class Visits {
  /** The programs of other visits, the latest first. Computers are shared, so they are never opened unasked. */
  offered: Texts[];
  #id: string;
  #key: string;

  /** `place` is an exercise's key, or names the form in which one is made. */
  constructor(
    host: PanelHost,
    language: LanguageName,
    readonly place: string,
  ) {
    this.#id = host.drafts.of("visit")?.id ?? Math.random().toString(36).slice(2);
    host.drafts.keep("visit", { id: this.#id });
    this.#key = `programs ${language} ${digest(place)}`;
    const visits = this.#read();
    const isResumed = visits.some(({ id }) => id === this.#id);
    this.offered = isResumed ? [] : visits.map(({ program }) => program);
  }

  /** Stores this visit's program, or removes it. */
  keep(program: Texts | undefined): void {
    const isCopy = (visit: Visit): boolean => JSON.stringify(visit.program) === JSON.stringify(program);
    const others = this.#read().filter((visit) => visit.id !== this.#id && !isCopy(visit));
    const own = program ? [{ id: this.#id, program }] : [];
    store(this.#key, JSON.stringify([...own, ...others].slice(0, MAX_VISITS)));
  }

  forgetOthers(): void {
    store(this.#key, JSON.stringify(this.#read().filter(({ id }) => id === this.#id)));
  }

  #read(): Visit[] {
    return parsed(readStored(this.#key)) ?? [];
  }
}
