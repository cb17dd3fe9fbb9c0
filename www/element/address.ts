// With the `page` attribute the element is the whole page, and its settings follow the URL both ways.
import { fromQuery, NAMES, PREFERENCES, pick } from "../engine/settings";
import type { Texts } from "../engine/types";
import { searchKey } from "../player/lanes";
import type { Player } from "../player/player";
import { linkQuery } from "../share/packing";
import type { Links } from "./links";

/** Safari allows a hundred changes of the URL in ten seconds. */
const WRITE_INTERVAL_MS = 150;
/** A change of the URL takes a slow machine half a frame. */
const PLAYING_INTERVAL_MS = 1000;
/** Marks the history entries that we wrote. Coming to one is a Back or Forward, and not a new link. */
const OURS = "backtrack-viz";

export function settingsInUrl(): Texts {
  return { ...fromQuery(location.search), ...fromQuery(location.hash.slice(1)) };
}

/** Whether the URL is one that we wrote, and not a link. */
export function isOwnAddress(): boolean {
  return history.state === OURS;
}

export class Address {
  #timer: number | undefined;
  #writtenAt = 0;
  #hash = location.hash;
  /** The search in the address bar, and the typing that it came from. */
  #written: { key: string; edit: object | undefined } | undefined;

  constructor(
    private readonly player: Player,
    private readonly links: Links,
    signal: AbortSignal,
  ) {
    addEventListener("hashchange", () => this.#read(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  writeSoon(): void {
    // The reader may leave the search of a link before we have first written it.
    if (!this.links.holdsAddress) this.#written ??= { key: this.#key, edit: undefined };
    if (this.player.isPlaying && performance.now() - this.#writtenAt < PLAYING_INTERVAL_MS) return;
    this.#timer ??= setTimeout(() => this.#write(), WRITE_INTERVAL_MS);
  }

  /** What one entry of the history stands for. A tour is one, since it has its own way back. */
  get #key(): string {
    const { tour, texts, subject } = this.player;
    if (tour) return texts.tour ?? "";
    return subject.isProgram ? subject.name : searchKey(subject, texts);
  }

  #read(): void {
    [this.#hash, this.#written] = [location.hash, undefined];
    const isKept = (name: string): boolean => isOwnAddress() && PREFERENCES.includes(name);
    this.links.open({
      step: "0",
      ...pick(settingsInUrl(), (name) => !isKept(name)),
      ...pick(this.player.texts, isKept),
    });
  }

  #write(): void {
    [this.#timer, this.#writtenAt] = [undefined, performance.now()];
    const { player } = this;
    // A link that is still being sought, or has only just been entered, stays as the reader gave it.
    if (player.transport.progress !== undefined || location.hash !== this.#hash) return;
    if (this.links.holdsAddress) return;
    const url = new URL(location.href);
    for (const name of [...url.searchParams.keys()]) {
      if ([...NAMES, "packed"].includes(name.toLowerCase())) url.searchParams.delete(name);
    }
    url.hash = linkQuery(player.moment);

    // Back returns to the search before, even one that was refused, but not to each pause in typing.
    // A frame leaves its host's history alone.
    const key = this.#key;
    const edit = player.author === "host" ? undefined : player.author.edit;
    const written = this.#written ?? { key, edit: undefined };
    const isNew = key !== written.key && (edit === undefined || edit !== written.edit);
    try {
      history[isNew && parent === window ? "pushState" : "replaceState"](OURS, "", url);
      [this.#hash, this.#written] = [location.hash, key === written.key ? written : { key, edit }];
    } catch {
      // Frames made from `srcdoc` refuse, and have no address bar to keep up.
    }
  }
}
