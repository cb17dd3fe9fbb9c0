import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Figure } from "../api";
import { isRefusal } from "../engine/refusal";
import type { Panel } from "../engine/types";
import { explain, readersWords, sentence, type Words } from "../locales";
import type { Lane } from "../player/lane";
import type { Sheet } from "../player/overlays";
import type { Player } from "../player/player";
import { toSvg } from "./figures";
import { comparisonBanner, laneName, mistakeBanner } from "./panels/banners";
import { controls, seekProgress } from "./panels/controls";
import { Details } from "./panels/details";
import { header } from "./panels/header";
import { coaching, practiceBar } from "./panels/practice";
import { PictureView } from "./pictures/picture";
import { sheet } from "./sheets/sheet";
import { TreeView } from "./tree/tree";
import type { Size, View } from "./view";

/** Lays the panels out. */
export class Screen implements View {
  t: Words;
  size: Size = "wide";
  #details = new Details(this);
  #pictures = [new PictureView(), new PictureView()];
  #trees = new WeakMap<Lane, TreeView>();
  #width = 0;
  #sheet: Sheet | undefined;
  #opener: HTMLElement | null = null;
  #afterDraw: (() => void)[] = [];

  constructor(
    readonly element: HTMLElement,
    private readonly root: ShadowRoot,
    readonly player: Player,
  ) {
    this.t = readersWords(element, null);
    // A frame later, since drawing may change the size that is being observed.
    new ResizeObserver(() => {
      this.#width = element.clientWidth;
      requestAnimationFrame(this.redraw);
    }).observe(element);
  }

  redraw = (): void => this.player.host.changed();

  shows(panel: Panel): boolean {
    return this.player.presentation.panels.includes(panel);
  }

  find<T extends Element = HTMLElement>(selector: string): T | null {
    return this.root.querySelector<T>(selector);
  }

  afterDraw(task: () => void): void {
    this.#afterDraw.push(task);
  }

  toSvg(lane: Lane, figure: Figure): Promise<string> {
    return toSvg(this, this.#tree(lane), lane, figure);
  }

  /** `workbench` is the editor of a learner's program. */
  draw(t: Words, workbench: HTMLElement | undefined): void {
    this.t = t;
    // Unlike a bounding box, this ignores the scaling of a slide.
    this.#width ||= this.element.clientWidth;
    const width = this.#width;
    if (width) this.size = width < 560 ? "narrow" : width < 1000 ? "medium" : width < 1700 ? "wide" : "huge";
    this.#followSheet();
    render(this.#app(workbench), this.root);
    for (const task of this.#afterDraw.splice(0)) task();
  }

  /** Takes the focus to a sheet as it opens, and back as it closes. */
  #followSheet(): void {
    const { sheet } = this.player.overlays;
    if (sheet === this.#sheet) return;
    if (!this.#sheet) this.#opener = this.find(":focus");
    this.#sheet = sheet;
    this.afterDraw(() => (this.find(".sheet") ?? this.#opener)?.focus({ preventScroll: true }));
  }

  #tree(lane: Lane): TreeView {
    const tree = this.#trees.get(lane) ?? new TreeView(this, lane);
    this.#trees.set(lane, tree);
    return tree;
  }

  #app(workbench: HTMLElement | undefined): TemplateResult {
    const { player, t } = this;
    const { presentation } = player;
    const isPage = this.element.hasAttribute("page");
    // Motion ends before the next step begins, and fast play has none.
    const beat = player.isPlaying ? Math.min(300, 700 / presentation.speed) : 260;
    return html`<div class="sizer"><div
      class="app ${this.size} ${presentation.theme} ${player.isFast ? "still" : ""}"
      part="player"
      lang=${t.lang}
      role=${isPage ? "main" : "group"}
      aria-label=${t.player}
      tabindex="-1"
      data-prevent-swipe
      .style=${`--beat:${beat}ms`}
    >
      ${isPage ? html`<h1 class="unseen">${t.player}</h1>` : nothing} ${this.shows("settings") ? header(this) : nothing}
      <div class="messages">
        ${this.#alert()} ${seekProgress(this)}
        <p class="notice" role="status">${player.overlays.notice?.text}</p>
      </div>
      ${this.#panels(workbench)} ${sheet(this)}
    </div></div>`;
  }

  #alert(): TemplateResult {
    const { player, t } = this;
    const { error, subject } = player;
    // An input is mended in its box. Any other setting may have no control on show.
    const setting = isRefusal(error) && ![...subject.inputs, "problem"].includes(error.setting) && error.setting;
    const reset =
      setting &&
      setting in player.texts &&
      html`<button @click=${() => player.change({ [setting]: undefined })}>${t.useDefault}</button>`;
    return html`<div class="trouble">
      <p class="alert" role="alert">${error ? explain(error, subject, t) : nothing}</p>${reset || nothing}
    </div>`;
  }

  #panels(workbench: HTMLElement | undefined): TemplateResult {
    const { lane, lanes, practice, presentation, subject } = this.player;
    const hasStage = this.shows("board") || this.shows("tree") || subject.isProgram;
    const bar = practice
      ? practiceBar(this, practice)
      : lane && !presentation.practice && this.shows("controls") && controls(this);
    return html`${lane && mistakeBanner(this, lane)}${comparisonBanner(this)}
      ${hasStage ? html`<div class="stage">${this.#stage(workbench)}</div>` : nothing}
      <div class="sentences">${lanes.map((it) => this.#sentence(it))}</div>
      ${lane && this.#details.draw(lane)}${bar || nothing}`;
  }

  #stage(workbench: HTMLElement | undefined): unknown[] {
    const { lane, lanes, subject, error, texts } = this.player;
    if (subject.isProgram) {
      // Without its add-on, the code can still be read and copied.
      const source =
        error && html`<textarea readonly aria-label=${this.t.code} .value=${texts.source ?? ""}></textarea>`;
      return [workbench ?? source, lane && this.shows("tree") ? this.#tree(lane).draw() : nothing];
    }
    if (lanes.length < 2) return lane ? this.#figures(lane, 0) : [];
    return lanes.map(
      (it, index) =>
        html`<div class="lane"><strong>${laneName(this, it)}</strong><div>${this.#figures(it, index)}</div></div>`,
    );
  }

  #figures(lane: Lane, index: number): unknown[] {
    const { verdict } = this.player.practice ?? {};
    const previewed = this.player.overlays.preview(lane);
    const state = verdict?.kind === "rejected" ? verdict.state : (previewed ?? lane.state);
    return [
      this.shows("board") ? this.#pictures[index]?.draw(this, state, previewed !== undefined) : nothing,
      this.shows("tree") ? this.#tree(lane).draw() : nothing,
    ];
  }

  #sentence(lane: Lane): TemplateResult {
    const { isPlaying, presentation, practice } = this.player;
    const { state } = lane;
    const isWrong = practice?.verdict && practice.verdict.kind !== "right";
    const tone = isWrong ? "reject" : practice && state.cue !== "solution" ? "" : (state.event?.kind ?? "");
    return html`<p
      class=${this.shows("sentence") || practice ? `sentence ${tone}` : "unseen"}
      part="sentence"
      aria-live=${isPlaying && presentation.speed > 0.5 ? "off" : "polite"}
      aria-atomic="true"
    >
      <span>${practice ? coaching(practice, this.t) : sentence(state, lane, this.t)}</span>
    </p>`;
  }
}
