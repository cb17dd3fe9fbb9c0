import type { Changes } from "../engine/settings";
import type { State } from "../engine/types";
import { readersWords, type Words } from "../locales";
import type { Host } from "../player/host";
import { Player } from "../player/player";
import { linkedSettings } from "../share/links";
import { Screen } from "../views/screen";
import { AddonPanels } from "./addon-panels";
import { isOwnAddress, settingsInUrl } from "./address";
import type { Attributes } from "./attributes";
import { TabDrafts } from "./drafts";
import { Frames } from "./frames";
import { Keyboard } from "./keys";
import { Links } from "./links";
import { Page } from "./page";
import { scrollToPlayer } from "./scroll";
import { Tours } from "./tours";

/** Joins one element's player to its screen, its keyboard and the page around it. */
export class Session implements Host {
  readonly player = new Player(this);
  readonly screen: Screen;
  readonly frames: Frames;
  readonly drafts: TabDrafts;
  readonly links: Links;
  readonly tours: Tours;
  #keyboard: Keyboard;
  #addonPanels: AddonPanels;
  #page: Page | undefined;
  #listeners: AbortController | undefined;
  #visibilityObserver = new IntersectionObserver((entries) =>
    this.player.setVisible(entries.at(-1)?.isIntersecting === true),
  );
  #isStepEventScheduled = false;
  #lastEmittedState: State | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly root: ShadowRoot,
    private readonly attributes: Attributes,
  ) {
    this.screen = new Screen(element, root, this.player);
    this.frames = new Frames(this.player, this.screen, () => this.#draw());
    this.#keyboard = new Keyboard(root, this.player);
    this.#addonPanels = new AddonPanels(
      this.player,
      root,
      () => this.#words,
      () => this.screen.showTree(),
    );

    // A downloaded page has its settings in attributes. Settings in its URL replace them.
    const linked = this.#isPage ? settingsInUrl() : linkedSettings(element);
    const isLinked = Object.keys(linked).length > 0;
    this.drafts = new TabDrafts(element, attributes.read());
    this.links = new Links(this.player, attributes, this.drafts, () => this.#words);
    this.tours = new Tours(element, this.player, () => this.#words);
    this.tours.isOpenedByLink = isLinked && !isOwnAddress();
    if (isLinked && !(this.#isPage && isOwnAddress())) this.drafts.followLink(linked);
    // A top-level page keeps the reader's edits in its URL. An embed or an iframe reloads with its author's settings,
    // so its edits are restored from the drafts.
    const edited = this.#isPage && parent === window ? this.drafts.takeSavedOnUnload() : this.drafts.edited;
    if (edited || isLinked) this.links.open(edited ?? linked);
    if (isLinked && !this.#isPage) scrollToPlayer(element);
    if (element.isConnected) this.connect();
  }

  connect(): void {
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    this.#visibilityObserver.observe(this.element);
    addEventListener("beforeunload", this.drafts, { signal });
    addEventListener("pagehide", () => this.#keepLatestInput(), { signal });
    addEventListener("beforeprint", () => this.#setPrinting(true), { signal });
    addEventListener("afterprint", () => this.#setPrinting(false), { signal });
    // Another tab may store an answer, also while this page waits in the browser's Back cache.
    addEventListener("storage", () => this.player.syncWithStorage(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.player.syncWithStorage(), { signal });
    if (this.#isPage) this.#page = new Page(this.element, this.player, this.#keyboard, this.links, signal);
    else addEventListener("hashchange", () => this.#followLink(), { signal });
    this.player.transport.resume();
  }

  disconnect(): void {
    this.#listeners?.abort();
    this.#page = undefined;
    this.#visibilityObserver.disconnect();
    this.player.setVisible(false);
    this.player.transport.suspend();
  }

  changed(): void {
    this.frames.changed();
  }

  emit(type: string, detail: unknown): void {
    // An `error` that bubbled would reach `window.onerror` as if the page had crashed.
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }

  apply(changes: Changes): void {
    this.attributes.apply(changes);
  }

  toggleFullscreen(): void {
    if (this.element.matches(":fullscreen")) document.exitFullscreen();
    else if (document.fullscreenEnabled) this.element.requestFullscreen();
  }

  #draw(): void {
    const t = this.#words;
    this.screen.draw(t, this.#addonPanels.update());
    this.#page?.update(t);
    this.#emitStepEvent();
  }

  /** The browser prints as soon as its event has been handled, so this draws at once. */
  #setPrinting(isPrinting: boolean): void {
    this.screen.isPrinting = isPrinting;
    this.frames.changed();
    this.frames.flush();
  }

  get #isPage(): boolean {
    return this.element.hasAttribute("page");
  }

  get #words(): Words {
    return readersWords(this.element, this.player.presentation.lang);
  }

  /**
   * Saves the latest input on unload. A text box applies its text after a delay, and the URL is updated later still.
   */
  #keepLatestInput(): void {
    const { player, drafts } = this;
    const box = this.root.querySelector<HTMLInputElement>(".field :is(textarea, [inputmode]):focus");
    const field = player.subject.entry?.fields.find(({ name }) => name === box?.name);
    const isUnapplied = box && box.value !== (player.texts[box.name] ?? field?.default ?? "");
    const latest = isUnapplied ? { ...player.moment, [box.name]: box.value, step: "0" } : player.moment;
    if (isUnapplied) drafts.keepEdited(latest);
    if (this.#page && (isUnapplied || player.author !== "host")) drafts.saveOnUnload(latest);
  }

  #followLink(): void {
    const linked = linkedSettings(this.element);
    if (Object.keys(linked).length === 0) return;
    this.drafts.followLink(linked);
    this.links.open(linked);
    scrollToPlayer(this.element);
  }

  /** Emits at most one `step` event for each animation frame. */
  #emitStepEvent(): void {
    if (this.#isStepEventScheduled || this.#lastEmittedState === this.player.lane?.state) return;
    this.#isStepEventScheduled = true;
    requestAnimationFrame(() => {
      this.#isStepEventScheduled = false;
      this.#lastEmittedState = this.player.lane?.state;
      this.emit("step", { step: this.player.step, event: this.#lastEmittedState?.event });
    });
  }
}
