// When the element is the whole page, it also manages the document's title, language, URL and keyboard.
import { story, type Words } from "../locales";
import type { Player } from "../player/player";
import { Address } from "./address";
import type { Keyboard } from "./keys";
import type { Links } from "./links";

const MIN_FRAME_HEIGHT = 560;
const TOOLBARS_HEIGHT = 140;

export class Page {
  #address: Address;
  #measuredLayout = "";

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

  /** Updates the document after each draw. */
  update(t: Words): void {
    const title = `${this.player.subject.name && `${story(this.player.subject, t).title} · `}backtrack-viz`;
    if (document.title !== title) document.title = title;
    if (document.documentElement.lang !== t.lang) document.documentElement.lang = t.lang;
    this.#address.writeSoon();
    if (parent !== window) this.#reportHeight();
  }

  /** Tells the Canvas course platform the player's preferred height, so that it can resize the iframe. */
  #reportHeight(): void {
    const { texts } = this.player;
    const layout = [innerWidth, texts.panels, texts.compare].join();
    if (layout === this.#measuredLayout) return;
    this.#measuredLayout = layout;
    // The player should fit the browser's window. Inside a frame, only the outer height of that window is known.
    this.element.style.setProperty("--bv-max-height", `${Math.max(MIN_FRAME_HEIGHT, outerHeight - TOOLBARS_HEIGHT)}px`);
    this.element.removeAttribute("page");
    parent.postMessage({ subject: "lti.frameResize", height: this.element.offsetHeight }, "*");
    this.element.setAttribute("page", "");
  }
}
