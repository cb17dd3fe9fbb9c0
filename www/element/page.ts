// What the element does for the document, when it is the whole page.
import { story, type Words } from "../locales";
import type { Player } from "../player/player";
import { Address } from "./address";
import type { Keyboard } from "./keys";
import type { Links } from "./links";

export class Page {
  #address: Address;
  #measuredFor = "";

  constructor(
    private readonly element: HTMLElement,
    private readonly player: Player,
    keyboard: Keyboard,
    links: Links,
    signal: AbortSignal,
  ) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":root{color-scheme:light dark}body{margin:0}");
    document.adoptedStyleSheets = [sheet];
    this.#address = new Address(player, links, signal);
    addEventListener("keydown", (event) => keyboard.press(event), { signal });
  }

  /** Follows what has just been drawn. */
  update(t: Words): void {
    const title = `${this.player.subject.name && `${story(this.player.subject, t).title} · `}backtrack-viz`;
    if (document.title !== title) document.title = title;
    if (document.documentElement.lang !== t.lang) document.documentElement.lang = t.lang;
    this.#address.writeSoon();
    if (parent !== window) this.#reportHeight();
  }

  /** Tells Canvas the height that the player would take if it were free to. */
  #reportHeight(): void {
    const { texts } = this.player;
    const layout = [innerWidth, texts.panels, texts.compare].join();
    if (layout === this.#measuredFor) return;
    this.#measuredFor = layout;
    this.element.removeAttribute("page");
    parent.postMessage({ subject: "lti.frameResize", height: this.element.offsetHeight }, "*");
    this.element.setAttribute("page", "");
  }
}
