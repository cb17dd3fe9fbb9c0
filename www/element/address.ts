// With the `page` attribute, the element is the whole page. Its settings and the URL are then kept in sync.
import { fromQuery, NAMES, PREFERENCES, pick } from "../engine/settings";
import type { Texts } from "../engine/types";
import { searchKey } from "../player/lanes";
import type { Player } from "../player/player";
import { linkQuery } from "../share/packing";
import type { Links } from "./links";

/** Safari allows a hundred changes of the URL in ten seconds. */
const WRITE_INTERVAL_MS = 150;
/** During play the URL is written less often, because each write costs a slow machine half a frame. */
const PLAYING_INTERVAL_MS = 1000;
/** The `history.state` of the entries that we wrote. Arriving at one means Back or Forward, and not a new link. */
const OWN_HISTORY_STATE = "backtrack-viz";

export function settingsInUrl(): Texts {
  return { ...fromQuery(location.search), ...fromQuery(location.hash.slice(1)) };
}

/** Whether the player wrote the current URL itself. If not, the reader came by a link. */
export function isOwnAddress(): boolean {
  return history.state === OWN_HISTORY_STATE;
}

/** Keeps the address bar and the browser's history in sync with the player's settings. */
export class Address {
  #timer: number | undefined;
  #writtenAt = 0;
  #hash = location.hash;
  /** The current history entry: its `#historyKey`, and the typing session that created it, if any. */
  #currentEntry: { key: string; edit: object | undefined } | undefined;

  constructor(
    private readonly player: Player,
    private readonly links: Links,
    signal: AbortSignal,
  ) {
    addEventListener("hashchange", () => this.#read(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  writeSoon(): void {
    // Note the link's search now, so that Back returns to it even if the reader leaves it before our first write.
    if (!this.links.blocksUrlUpdates) this.#currentEntry ??= { key: this.#historyKey, edit: undefined };
    if (this.player.isPlaying && performance.now() - this.#writtenAt < PLAYING_INTERVAL_MS) return;
    this.#timer ??= setTimeout(() => this.#write(), WRITE_INTERVAL_MS);
  }

  /**
   * Identifies a history entry: a new key needs a new entry. A whole tour is one entry, since it has its own Back
   * button.
   */
  get #historyKey(): string {
    const { tour, texts, subject } = this.player;
    if (tour) return texts.tour ?? "";
    return subject.runsOnRequest ? subject.name : searchKey(subject, texts);
  }

  #read(): void {
    this.#hash = location.hash;
    this.#currentEntry = undefined;
    const isKeptPreference = (name: string): boolean => isOwnAddress() && PREFERENCES.includes(name);
    this.links.open({
      step: "0",
      ...pick(settingsInUrl(), (name) => !isKeptPreference(name)),
      ...pick(this.player.texts, isKeptPreference),
    });
  }

  #write(): void {
    this.#timer = undefined;
    this.#writtenAt = performance.now();
    const { player } = this;
    // Leave the URL alone while the seek to its step is running, or if the reader has just entered a new one.
    if (player.transport.progress !== undefined || location.hash !== this.#hash) return;
    if (this.links.blocksUrlUpdates) return;
    const url = new URL(location.href);
    for (const name of [...url.searchParams.keys()]) {
      if ([...NAMES, "packed"].includes(name.toLowerCase())) url.searchParams.delete(name);
    }
    url.hash = linkQuery(player.moment);

    // Each new search gets a history entry, even an invalid one. Searches from one typing session share an entry.
    // Inside an iframe we add no entries, since the history belongs to the host page.
    const key = this.#historyKey;
    const edit = player.author === "host" ? undefined : player.author.edit;
    const written = this.#currentEntry ?? { key, edit: undefined };
    const isNew = key !== written.key && (edit === undefined || edit !== written.edit);
    try {
      history[isNew && parent === window ? "pushState" : "replaceState"](OWN_HISTORY_STATE, "", url);
      this.#hash = location.hash;
      this.#currentEntry = key === written.key ? written : { key, edit };
    } catch {
      // A `srcdoc` iframe rejects history changes. It has no address bar, so nothing is lost.
    }
  }
}
