import { html, render } from "lit-html";
import type { BacktrackVizElement, State } from "../api";
import { definitions } from "../engine/define";
import { load } from "../engine/load";
import { NAMES } from "../engine/settings";
import type { Texts } from "../engine/types";
import { explain, words } from "../locales";
import { type Figure, toSvg } from "../share/figures";
import { styleSheet } from "../styles";
import { readersLanguage, Screen } from "../views/screen";
import { pressKey } from "./commands";
import { followUrl } from "./page";
import { Player } from "./player";

/** `<backtrack-viz>`: attributes in, events out. */
export class BacktrackViz extends HTMLElement implements BacktrackVizElement {
  static observedAttributes = NAMES;

  #root = this.attachShadow({ mode: "open" });
  #screen: Screen | undefined;
  #ready: Promise<void> | undefined;
  #isStale = true;
  #isStepGiven = false;
  #isDrawDue = false;
  #isStepEventDue = false;
  #announced: State | undefined;
  #isVisible = false;
  #connection: AbortController | undefined;
  #sight = new IntersectionObserver((entries) => this.#setVisible(entries.at(-1)?.isIntersecting === true));

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styleSheet()];
    this.#root.addEventListener("keydown", (event) => this.#screen && pressKey(this.#screen, event as KeyboardEvent));
    // Hosts turn pages on keys, and cannot see that ours come from a control.
    for (const type of ["keydown", "keypress", "keyup"]) {
      this.#root.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    this.#sight.observe(this);
    definitions.addEventListener("define", () => this.#refresh(), this.#connection);
    if (this.hasAttribute("page")) followUrl(this, () => this.#screen, this.#connection.signal);
    this.#refresh();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#sight.disconnect();
    this.#setVisible(false);
    // A move takes the element out and puts it straight back, and a seek outlives that.
    queueMicrotask(() => this.isConnected || this.#screen?.player.cancelSeek());
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    this.#isStepGiven ||= name === "step" && value !== null;
    this.#refresh();
  }

  get ready(): Promise<void> {
    if (!this.#ready) this.#refresh();
    return this.#settled();
  }

  get step(): number {
    return this.#screen?.player.step ?? 0;
  }

  get state(): State | null {
    return this.#screen?.player.lane?.run.state ?? null;
  }

  seek(step: number): Promise<void> {
    return this.#command((player) => player.go("step", Number(step)));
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
    const lane = this.#screen?.player.lane;
    if (!this.#screen || !lane) throw this.#screen?.player.error ?? new Error("There is no run to draw.");
    return toSvg(this.#screen, lane, figure);
  }

  /** Acts at once if the run is there, and otherwise when it is. */
  async #command(act: (player: Player) => unknown): Promise<void> {
    if (this.#isStale) await this.ready;
    if (this.#screen) await act(this.#screen.player);
    this.#draw();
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
      () => (this.#ready === ready ? this.#configure() : undefined),
      (error) => this.#showNoEngine(error),
    );
    this.#ready = ready;
  }

  async #configure(): Promise<void> {
    if (!this.#screen) {
      const player = new Player({ changed: () => this.#drawSoon(), emit: (type, detail) => this.#emit(type, detail) });
      this.#screen = new Screen(this, player, () => this.#drawSoon());
      player.setVisible(this.#isVisible);
    }
    const given = NAMES.filter((name) => this.hasAttribute(name));
    const texts: Texts = Object.fromEntries(given.map((name) => [name, this.getAttribute(name) ?? ""]));
    const arrival = this.#screen.player.configure(texts, this.#isStepGiven);
    this.#isStale = this.#isStepGiven = false;
    // A step that is far off shows its progress, and does not hold `ready` up for ever.
    await Promise.race([arrival, new Promise((resolve) => setTimeout(resolve, 2000))]);
    this.#draw();
  }

  #showNoEngine(cause: unknown): void {
    const t = words(readersLanguage(this));
    const error = new Error(t.noWasm, { cause });
    render(html`<p class="alert" role="alert" lang=${t.lang}>${explain(error, t)}</p>`, this.#root);
    this.#emit("error", error);
  }

  #setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.#screen?.player.setVisible(isVisible);
  }

  #drawSoon(): void {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    queueMicrotask(() => this.#draw());
  }

  #draw(): void {
    if (!this.#isDrawDue || !this.#screen) return;
    this.#isDrawDue = false;
    this.#screen.draw(this.#root);
    if (this.#isStepEventDue || this.#announced === this.#screen.player.lane?.state) return;
    this.#isStepEventDue = true;
    requestAnimationFrame(() => {
      this.#isStepEventDue = false;
      this.#announced = this.#screen?.player.lane?.state;
      this.#emit("step", { step: this.step, event: this.#announced?.event });
    });
  }

  #emit(type: string, detail: unknown): void {
    // An `error` that bubbled would reach `window.onerror` as if the page had crashed.
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }
}
