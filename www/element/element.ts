import { html, render } from "lit-html";
import type { BacktrackVizElement, Figure, State } from "../api";
import { definitions } from "../engine/define";
import { load } from "../engine/load";
import { type Changes, NAMES, replacing } from "../engine/settings";
import type { Texts } from "../engine/types";
import { readersWords } from "../locales";
import type { Player } from "../player/player";
import { styleSheet } from "../styles";
import { adoptEarlyProperties, defineSettingProperties } from "./properties";
import { Session } from "./session";

/** The longest that `ready` waits for the seek to a distant `step`. The seek then goes on, and shows its progress. */
const READY_TIMEOUT_MS = 2000;

/** `<backtrack-viz>`: attributes in, events out. */
export class BacktrackViz extends HTMLElement implements BacktrackVizElement {
  static observedAttributes = NAMES;

  static {
    defineSettingProperties(BacktrackViz.prototype);
  }

  #root = this.attachShadow({ mode: "open" });
  /** Everything that depends on the wasm. It is created once the wasm has loaded. */
  #session: Session | undefined;
  #ready: Promise<void> | undefined;
  #hasPendingSettings = true;
  /** Whether the `step` attribute has been set since the settings were last applied. */
  #isStepGiven = false;
  /** The last of the commands that are waiting for the settings to be applied, if there are any. */
  #commandQueue: Promise<unknown> | undefined;
  /** The attributes that the host page set. A tour's stops override them. */
  #hostAttributes: Texts = {};
  /** True while the player itself is writing attributes, so that they are not mistaken for the host's. */
  #isApplying = false;
  #onDefine = (): void => this.#refresh();

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styleSheet()];
    // The HTML parser may add a tour's `<ol>` after the element has started.
    new MutationObserver(() => this.#refresh()).observe(this, { childList: true, subtree: true, characterData: true });
  }

  connectedCallback(): void {
    adoptEarlyProperties(this);
    definitions.addEventListener("define", this.#onDefine);
    this.#session?.connect();
    this.#refresh();
  }

  disconnectedCallback(): void {
    definitions.removeEventListener("define", this.#onDefine);
    this.#session?.disconnect();
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    this.#isStepGiven ||= name === "step" && value !== null;
    if (!this.#isApplying) {
      if (value === null) delete this.#hostAttributes[name];
      else this.#hostAttributes[name] = value;
    }
    this.#refresh();
  }

  get ready(): Promise<void> {
    if (!this.#ready) this.#refresh();
    return this.#settled();
  }

  get step(): number {
    return this.#session?.player.step ?? 0;
  }

  get state(): State | null {
    return this.#session?.player.lane?.run.state ?? null;
  }

  get stop(): number {
    return this.#session?.player.tour?.index ?? 0;
  }

  async showStop(index: number): Promise<void> {
    await this.#command(({ tour }) => tour?.show(index) ?? Promise.reject(new RangeError("There is no tour.")));
    await this.ready;
  }

  seek(step: number): Promise<void> {
    return this.#command((player) => player.go({ step: Number(step) }));
  }

  next(): Promise<void> {
    return this.#command((player) => player.stepBy(1));
  }

  previous(): Promise<void> {
    return this.#command((player) => player.stepBy(-1));
  }

  play(): void {
    this.#command((player) => player.play());
  }

  pause(): void {
    this.#command((player) => player.pause());
  }

  async toSVG(figure: Figure = "tree"): Promise<string> {
    await this.ready;
    if (!this.#session?.player.lane) throw this.#session?.player.error ?? new Error("There is no run to draw.");
    return this.#session.screen.toSvg(figure);
  }

  /**
   * Runs a command now, or queues it until pending settings have been applied. Commands start in the order of the
   * calls.
   */
  async #command(command: (player: Player) => unknown): Promise<void> {
    // The result is wrapped, so that the queue waits for a command to start and not for it to finish.
    const begin = (): { done: unknown } => ({ done: this.#session && command(this.#session.player) });
    if (this.#hasPendingSettings || this.#commandQueue) {
      const begun = (this.#commandQueue ?? Promise.resolve()).then(() => this.ready).then(begin);
      this.#commandQueue = begun;
      const { done } = await begun;
      if (this.#commandQueue === begun) this.#commandQueue = undefined;
      await done;
    } else await begin().done;
    this.#session?.frames.flush();
  }

  /** Waits for the latest refresh, including any that starts during the wait. */
  async #settled(): Promise<void> {
    const ready = this.#ready;
    await ready;
    if (ready !== this.#ready) await this.#settled();
  }

  /** Schedules the attributes to be applied. Changes that are made in one task are applied together. */
  #refresh(): void {
    this.#hasPendingSettings = true;
    const ready: Promise<void> = load().then(
      () => (this.#ready === ready ? this.#configure(ready) : undefined),
      (error) => this.#showLoadError(error),
    );
    this.#ready = ready;
  }

  async #configure(ready: Promise<void>): Promise<void> {
    this.#session ??= new Session(this, this.#root, {
      read: () => this.#read(),
      apply: (changes) => this.#apply(changes),
      show: (texts) => this.#apply(replacing(NAMES, texts)),
    });
    const { player, links, tours } = this.#session;
    if (links.isPacked) await links.unpack();
    if (this.#ready === ready) tours.load(this.#read(), this.#hostAttributes);
    // A new session may have taken other settings from the URL, a draft or a tour.
    if (this.#ready !== ready) return;
    const isStepGiven = this.#isStepGiven;
    this.#hasPendingSettings = this.#isStepGiven = false;
    await this.#session.frames.settle(() => {
      const configured = player.configure(this.#read(), isStepGiven);
      links.reportDamage();
      tours.reportFaults();
      return Promise.race([configured, new Promise((resolve) => setTimeout(resolve, READY_TIMEOUT_MS))]);
    });
  }

  #read(): Texts {
    const given = NAMES.filter((name) => this.hasAttribute(name));
    return Object.fromEntries(given.map((name) => [name, this.getAttribute(name) ?? ""]));
  }

  #apply(changes: Changes): void {
    this.#isApplying = true;
    for (const [name, text] of Object.entries(changes)) {
      if (text === undefined) this.removeAttribute(name);
      else this.setAttribute(name, text);
    }
    this.#isApplying = false;
    this.#refresh();
  }

  #showLoadError(cause: unknown): void {
    const t = readersWords(this, null);
    const error = new Error(t.noWasm, { cause });
    render(html`<p class="alert" role="alert" lang=${t.lang}>${error.message}</p>`, this.#root);
    this.dispatchEvent(new CustomEvent("error", { detail: error }));
  }
}
