import { html, nothing, render, type TemplateResult } from "lit-html";
import type { State } from "../api";
import { entryOf } from "../engine/load";
import { KEPT } from "../engine/settings";
import type { Language, Panel, Texts } from "../engine/types";
import { explain, sentence, type Words, words } from "../locales";
import type { Growth } from "../player/growth";
import type { Lane } from "../player/lane";
import type { Player } from "../player/player";
import { comparisonBanner, distinction, mistakeBanner } from "./banners";
import { CodeView } from "./code";
import { controls, seekProgress } from "./controls";
import { Details } from "./details";
import { header } from "./header";
import { PictureView } from "./picture";
import { coaching, practiceBar } from "./practice";
import { PythonView } from "./python";
import { ResultsView } from "./results";
import { type Sheet, sheet } from "./sheet";
import { TreeView } from "./tree";

export type Size = "narrow" | "medium" | "wide" | "huge";

/** The language of the text around the element, or else the browser's. */
export function readersLanguage(host: Element): Language {
  const tag =
    (!host.hasAttribute("page") && host.parentElement?.closest("[lang]")?.getAttribute("lang")) || navigator.language;
  return /^zh/i.test(tag) ? "zh" : "en";
}

/** Lays the panels out, and holds what they share that is no setting. */
export class Screen {
  t: Words = words("en");
  size: Size = "wide";
  sheet: Sheet | undefined;
  /** The state at the node under the pointer. */
  preview: { lane: Lane; state: State } | undefined;
  growth: Growth | undefined;
  /** A passing remark. */
  notice: { text: string } | undefined;
  /** Text that the clipboard refused, to be copied by hand. */
  uncopied = "";
  readonly code = new CodeView(this);
  readonly results = new ResultsView(this);
  #details = new Details(this);
  #python = new PythonView(this);
  #pictures = [new PictureView(), new PictureView()];
  #trees = new WeakMap<Lane, TreeView>();
  #width = 0;
  #previewed: State | undefined;
  #opener: HTMLElement | null = null;
  #afterDraw: (() => void)[] = [];

  constructor(
    readonly host: HTMLElement,
    readonly player: Player,
    readonly redraw: () => void,
  ) {
    // A frame later, since drawing may change the size that is being observed.
    new ResizeObserver(() => {
      this.#width = host.clientWidth;
      requestAnimationFrame(redraw);
    }).observe(host);
  }

  /** Changes settings through the attributes, which are their only home. */
  set(changes: Record<string, string | undefined>): void {
    this.host.removeAttribute("step");
    for (const [name, text] of Object.entries(changes)) {
      if (text === undefined) this.host.removeAttribute(name);
      else this.host.setAttribute(name, text);
    }
  }

  /** The settings that open on what is shown now. */
  moment(): Texts {
    const { texts, problem, lane, step } = this.player;
    // Inputs that are only kept for another problem, such as a student's code, stay out of links.
    const fields = entryOf(problem)?.fields.map(({ name }) => name) ?? ["source"];
    const { step: given, ...own } = Object.fromEntries(
      Object.entries(texts).filter(([name]) => !KEPT.includes(name) || fields.includes(name)),
    );
    const now = lane ? step : Number(given);
    return now > 0 ? { ...own, step: String(now) } : own;
  }

  /** Whether the element is the whole page. */
  get isPage(): boolean {
    return this.host.hasAttribute("page");
  }

  shows(panel: Panel): boolean {
    return this.player.presentation.panels.includes(panel);
  }

  find<T extends Element = HTMLElement>(selector: string): T | null {
    return this.host.shadowRoot?.querySelector<T>(selector) ?? null;
  }

  tree(lane: Lane): TreeView {
    const tree = this.#trees.get(lane) ?? new TreeView(this, lane);
    this.#trees.set(lane, tree);
    return tree;
  }

  /** Opens a sheet or closes it, and takes the focus there and back. */
  open(sheet: Sheet | undefined): void {
    if (!this.sheet) this.#opener = this.find(":focus");
    this.sheet = sheet === this.sheet ? undefined : sheet;
    this.growth = undefined;
    this.afterDraw(() => (this.find(".sheet") ?? this.#opener)?.focus({ preventScroll: true }));
    this.redraw();
  }

  say(text: string): void {
    const notice = { text };
    this.notice = notice;
    this.redraw();
    setTimeout(
      () => {
        if (this.notice === notice) this.notice = undefined;
        this.redraw();
      },
      1500 + 40 * text.length,
    );
  }

  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.say(this.t.copied);
    } catch {
      this.uncopied = text;
      this.open("copy");
    }
  }

  afterDraw(task: () => void): void {
    this.#afterDraw.push(task);
  }

  draw(root: ShadowRoot): void {
    this.t = words(this.player.presentation.lang ?? readersLanguage(this.host));
    // Unlike a bounding box, this ignores the scaling of a slide.
    this.#width ||= this.host.clientWidth;
    const width = this.#width;
    if (width) this.size = width < 560 ? "narrow" : width < 1000 ? "medium" : width < 1700 ? "wide" : "huge";
    render(this.#app(), root);
    for (const task of this.#afterDraw.splice(0)) task();
  }

  #app(): TemplateResult {
    const { player, t } = this;
    const { lane, error, presentation } = player;
    // Motion ends before the next step begins, and fast play has none.
    const beat = player.isPlaying ? Math.min(300, 700 / presentation.speed) : 260;
    return html`<div
      class="app ${this.size} ${presentation.theme} ${player.isFast ? "still" : ""}"
      part="player"
      lang=${t.lang}
      role=${this.isPage ? "main" : "group"}
      aria-label=${t.player}
      tabindex="-1"
      data-prevent-swipe
      .style=${`--beat:${beat}ms`}
    >
      ${this.isPage ? html`<h1 class="unseen">${t.player}</h1>` : nothing} ${this.shows("settings") ? header(this) : nothing}
      <div class="messages">
        <p class="alert" role="alert">${error ? explain(error, t) : nothing}</p>
        ${seekProgress(this)}
        <p class="notice" role="status">${this.notice?.text}</p>
      </div>
      ${this.#panels(lane)} ${sheet(this)}
    </div>`;
  }

  #panels(lane: Lane | undefined): TemplateResult {
    const { lanes, practice, problem } = this.player;
    // A preview lasts only while the run stands still.
    if (lane?.state !== this.#previewed) this.preview = undefined;
    this.#previewed = lane?.state;
    const hasStage = this.shows("board") || this.shows("tree") || problem === "python";
    const bar = lane && (practice ? practiceBar(this, practice, lane) : this.shows("controls") && controls(this));
    return html`${lane && mistakeBanner(this, lane)}${comparisonBanner(this)}
      ${hasStage ? html`<div class="stage">${this.#stage()}</div>` : nothing}
      <div class="sentences">${lanes.map((it) => this.#sentence(it))}</div>
      ${lane && this.#details.draw(lane)}${bar || nothing}`;
  }

  #stage(): unknown[] {
    const { lane, lanes, problem } = this.player;
    if (problem === "python")
      return [this.#python.draw(), lane && this.shows("tree") ? this.tree(lane).draw() : nothing];
    if (lanes.length > 1) return lanes.map((it, index) => this.#side(it, index));
    return lane ? this.#figures(lane, 0) : [];
  }

  #figures(lane: Lane, index: number): unknown[] {
    const { verdict } = this.player.practice ?? {};
    const previewed = this.preview?.lane === lane ? this.preview.state : undefined;
    const state = verdict?.kind === "rejected" ? verdict.state : (previewed ?? lane.state);
    return [
      this.shows("board") ? this.#pictures[index]?.draw(this, state, previewed !== undefined) : nothing,
      this.shows("tree") ? this.tree(lane).draw() : nothing,
    ];
  }

  #side(lane: Lane, index: number): TemplateResult {
    const other = this.player.lanes[1 - index] ?? lane;
    const name = `${"AB"[index]} · ${distinction(lane.summary, other.summary, this.t)}`;
    return html`<div class="lane"><strong>${name}</strong><div>${this.#figures(lane, index)}</div></div>`;
  }

  #sentence(lane: Lane): TemplateResult {
    const { isPlaying, presentation, practice } = this.player;
    const { state, summary } = lane;
    const isWrong = practice?.verdict && practice.verdict.kind !== "right";
    const tone = isWrong ? "reject" : practice && state.cue !== "solution" ? "" : (state.event?.kind ?? "");
    return html`<p
      class=${this.shows("sentence") || practice ? `sentence ${tone}` : "unseen"}
      part="sentence"
      aria-live=${isPlaying && presentation.speed > 0.5 ? "off" : "polite"}
      aria-atomic="true"
    >
      <span>${practice ? coaching(practice, lane, this.t) : sentence(state, summary, this.t)}</span>
    </p>`;
  }
}
