// A page reloads from its address, which is only written a moment after the reader has typed.
import { PROGRAM } from "../engine/program";
import { pick, replacing } from "../engine/settings";
import type { Player } from "../player/player";

const NOTE = "typed at";

/** Brings back the edits to a program that the address did not yet hold when the page was reloaded. */
export class RecentTyping {
  /** The address that the page was reloaded from, until it has been looked at. */
  #reloadedFrom: string | undefined;

  constructor(private readonly player: Player) {
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (navigation?.type === "reload") this.#reloadedFrom = location.href;
  }

  /** Notes the address at the time of an edit. While the address stays so, the draft is newer. */
  note(): void {
    this.player.host.drafts.keep(NOTE, { address: location.href });
  }

  /** Follows the player's settings. Only the first can be behind a draft; later ones from a link replace it. */
  follow(): void {
    const { host, subject, texts, author } = this.player;
    const [typedAt, reloadedFrom] = [host.drafts.of(NOTE)?.address, this.#reloadedFrom];
    this.#reloadedFrom = undefined;
    if (typedAt === undefined || author !== "host") return;
    const draft = subject.isProgram && typedAt === reloadedFrom ? host.drafts.of(subject.name) : undefined;
    if (!draft || PROGRAM.every((name) => draft[name] === texts[name])) host.drafts.keep(NOTE, {});
    else {
      const program = pick(draft, (name) => PROGRAM.includes(name));
      this.player.change(replacing(PROGRAM, program));
    }
  }
}
