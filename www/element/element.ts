import { html, render } from "lit-html";
import type { BacktrackVizElement, Figure, State } from "../api";
import { definitions } from "../engine/define";
import { load } from "../engine/load";
import { type Changes, NAMES, replacing } from "../engine/settings";
import type { Texts } from "../engine/types";
import { readersWords } from "../locales";
import type { Player } from "../player/player";
import { styleSheet } from "../styles";
import { Session } from "./session";

/** How long a far-off `step` holds up `ready`. After that it shows its progress. */
const PATIENCE_MS = 2000;

/** `<backtrack-viz>`: attributes in, events out. */
export class BacktrackViz extends HTMLElement implements BacktrackVizElement {
  static observedAttributes = NAMES;

  #root = this.attachShadow({ mode: "open" });
  /** All that needs the engine, once that has loaded. */
  #session: Session | undefined;
  #ready: Promise<void> | undefined;
  #isStale = true;
  #isStepGiven = false;
  /** The end of the line of commands that wait for the settings, if any do. */
  #waiting: Promise<unknown> | undefined;
  /** The attributes as the host set them, over which a tour's stops lie. */
  #own: Texts = {};
  #isApplying = false;
  #onDefine = (): void => this.#refresh();

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styleSheet()];
    // The list of a tour may be parsed after the element has started.
    new MutationObserver(() => this.#refresh()).observe(this, { childList: true, subtree: true, characterData: true });
  }

  connectedCallback(): void {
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
    if (value === null && !this.#isApplying) delete this.#own[name];
    else if (value !== null && !this.#isApplying) this.#own[name] = value;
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

  /** Acts at once if the run is there, and otherwise when it is: always in the order of the calls. */
  async #command(act: (player: Player) => unknown): Promise<void> {
    const begin = (): { done: unknown } => ({ done: this.#session && act(this.#session.player) });
    if (this.#isStale || this.#waiting) {
      const begun = (this.#waiting ?? Promise.resolve()).then(() => this.ready).then(begin);
      this.#waiting = begun;
      const { done } = await begun;
      if (this.#waiting === begun) this.#waiting = undefined;
      await done;
    } else await begin().done;
    this.#session?.frames.flush();
  }

  async #settled(): Promise<void> {
    const ready = this.#ready;
    await ready;
    if (ready !== this.#ready) await this.#settled();
  }

  /** Applies all attributes that change in one task together. */
  #refresh(): void {
    this.#isStale = true;
    const ready: Promise<void> = load().then(
      () => (this.#ready === ready ? this.#configure(ready) : undefined),
      (error) => this.#showNoEngine(error),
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
    if (this.#ready === ready) tours.follow(this.#read(), this.#own);
    // A new session may have taken other settings from the URL, a draft or a tour.
    if (this.#ready !== ready) return;
    const isStepGiven = this.#isStepGiven;
    this.#isStale = this.#isStepGiven = false;
    await this.#session.frames.settle(() => {
      const arrival = player.configure(this.#read(), isStepGiven);
      links.follow();
      tours.reportFaults();
      return Promise.race([arrival, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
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

  #showNoEngine(cause: unknown): void {
    const t = readersWords(this, null);
    const error = new Error(t.noWasm, { cause });
    render(html`<p class="alert" role="alert" lang=${t.lang}>${error.message}</p>`, this.#root);
    this.dispatchEvent(new CustomEvent("error", { detail: error }));
  }
}
