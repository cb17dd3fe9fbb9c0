import { html, nothing, render, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Figure } from "../api";
import { isRefusal } from "../engine/refusal";
import type { Panel, TreeRequest } from "../engine/types";
import { explain, readersWords, sentence, type Words } from "../locales";
import type { Lane } from "../player/lane";
import type { Sheet } from "../player/overlays";
import type { Player } from "../player/player";
import { toSvg } from "./export/figures";
import { moveFocusToTask, skipButton } from "./navigation";
import { Pacer } from "./pacer";
import { followPageTheme } from "./page-theme";
import { comparisonBanner, mistakeBanner } from "./panels/banners";
import { controls, seekProgress } from "./panels/controls";
import { header } from "./panels/header";
import { practiceBar, practiceSentence } from "./panels/practice";
import { isTaskInHeader } from "./panels/task";
import { tourBar } from "./panels/tour";
import { printout } from "./printout";
import { sheet } from "./sheets/sheet";
import { Stage } from "./stage";
import { isLecture, type Size, type View } from "./view";

const isLowWindow = (): boolean => innerHeight < 720;

/** Renders the whole player into the shadow root. */
export class Screen implements View {
  t: Words;
  size: Size = "wide";
  isLow = false;
  isPrinting = false;
  #pacer: Pacer;
  #stage: Stage;
  #lanes: Lane[] = [];
  #width = 0;
  #lastSheet: Sheet | undefined;
  #sheetOpener: HTMLElement | null = null;
  #afterDraw: (() => void)[] = [];

  constructor(
    readonly element: HTMLElement,
    private readonly root: ShadowRoot,
    readonly player: Player,
  ) {
    this.t = readersWords(element, null);
    this.#pacer = new Pacer(player);
    this.#stage = new Stage(this, this.#pacer);
    this.afterDraw(this.#followPageTheme);
    new ResizeObserver(() => {
      const before = this.#width;
      this.#width = element.clientWidth;
      this.#followPageTheme();
      const isOutdated = this.#width !== before || this.#fittingSize() !== this.size || isLowWindow() !== this.isLow;
      // A frame later, since drawing may change the size that is being observed.
      if (isOutdated) requestAnimationFrame(this.redraw);
    }).observe(element);
  }

  redraw = (): void => this.player.host.changed();

  shows(panel: Panel): boolean {
    const { presentation, tour } = this.player;
    // The menus could reveal a task's answer, and a phone has no room for them beside a tour.
    if (panel === "settings" && tour && (tour.isTaskOpen || this.size === "narrow")) return false;
    // Stepping could reveal a question's answer.
    if (panel === "controls" && tour?.isAsking) return false;
    return presentation.panels.includes(panel);
  }

  find<T extends Element = HTMLElement>(selector: string): T | null {
    return this.root.querySelector<T>(selector);
  }

  afterDraw(task: () => void): void {
    this.#afterDraw.push(task);
  }

  treeRequest(lane: Lane): TreeRequest {
    return this.#stage.viewsOf(lane).tree.request;
  }

  showTree(): void {
    this.#stage.open("tree");
  }

  toSvg(figure: Figure): Promise<string> {
    return toSvg(this, figure);
  }

  /** `addonPanel` is the panel of a subject that an add-on has registered. */
  draw(t: Words, addonPanel: HTMLElement | undefined): void {
    this.t = t;
    // Unlike `getBoundingClientRect`, `clientWidth` ignores the CSS scaling that slide decks apply.
    this.#width ||= this.element.clientWidth;
    if (this.#width) this.size = this.#fittingSize();
    this.isLow = isLowWindow();
    this.#syncSheetFocus();
    this.#lanes = this.player.lanes;
    this.#pacer.reset();
    const focused = this.root.activeElement;
    const startsPractice = this.player.practice && !this.player.tour && !this.find(".practising");
    render(this.#app(addonPanel), this.root);
    this.#finishDrawing();
    const isFocusLost = !focused?.isConnected && !this.root.activeElement;
    if (focused && (isFocusLost || startsPractice)) moveFocusToTask(this);
  }

  /**
   * Whether `drawPendingParts` still has parts of the latest step to draw. Parts of runs that have been replaced do not count.
   */
  get hasPendingParts(): boolean {
    return this.#pacer.hasPendingParts && this.#lanes === this.player.lanes;
  }

  drawPendingParts(): void {
    this.#pacer.drawNextPhase();
    this.#finishDrawing();
  }

  #finishDrawing(): void {
    for (const task of this.#afterDraw.splice(0)) task();
  }

  #followPageTheme = (event?: Event): void => {
    const sizer = this.find(".sizer");
    if (sizer && (!event || event.target === sizer)) followPageTheme(this.element, sizer);
  };

  #fittingSize(): Size {
    if (this.#width < 560) return "narrow";
    // An embedded player chooses its own height, so only one that fills the window can be too short.
    if (innerHeight < 520 && this.element.matches("[page], :fullscreen")) return "short";
    if (this.#width < 1000) return "medium";
    return this.#width < 1700 ? "wide" : "huge";
  }

  /** Moves the focus into a sheet when it opens, and back to its button when it closes. */
  #syncSheetFocus(): void {
    const { sheet } = this.player.overlays;
    if (sheet === this.#lastSheet) return;
    if (!this.#lastSheet) this.#sheetOpener = this.find(":focus");
    this.#lastSheet = sheet;
    // On a touch screen, focusing the search box would open the keyboard over the sheet.
    const searchBox = (): HTMLElement | null =>
      matchMedia("(pointer: fine)").matches ? this.find("[type=search]") : null;
    this.afterDraw(() => (searchBox() ?? this.find(".sheet") ?? this.#sheetOpener)?.focus({ preventScroll: true }));
  }

  #app(addonPanel: HTMLElement | undefined): TemplateResult {
    const { player, t } = this;
    const { presentation } = player;
    const isPage = this.element.hasAttribute("page");
    const skip = player.practice || (player.lane && this.shows("controls")) ? skipButton(this) : nothing;
    return html`<div class="sizer" @transitionend=${this.#followPageTheme}><div
      class="app ${this.size} ${presentation.theme} ${isLecture(this) ? "lecture" : ""}"
      part="player"
      lang=${t.lang}
      role=${isPage ? "main" : "group"}
      aria-label=${t.player}
      tabindex="-1"
      data-prevent-swipe
    >
      ${isPage ? html`<h1 class="visually-hidden">${t.player}</h1>` : nothing}
      ${player.tour ? nothing : skip}
      ${this.shows("settings") ? guard(player.isPlaying ? [player.texts, t, this.size, player.lane] : [{}], () => header(this)) : nothing}
      <div class="messages">
        ${this.#alert()} ${seekProgress(this)}
        <p class="notice" role="status">${player.overlays.notice?.text}</p>
      </div>
      ${tourBar(this)} ${player.tour ? skip : nothing}
      ${this.#panels(addonPanel)} ${this.isPrinting ? printout(this) : nothing} ${sheet(this)}
    </div></div>`;
  }

  #alert(): TemplateResult {
    const { player, t } = this;
    const { error, subject } = player;
    // A bad input can be corrected in its box. Other settings may have no visible control, so they get a reset button.
    const setting = isRefusal(error) && ![...subject.inputs, "problem"].includes(error.setting) && error.setting;
    const reset =
      setting &&
      setting in player.texts &&
      html`<button @click=${() => player.change({ [setting]: undefined })}>${t.useDefault}</button>`;
    return html`<div class="error-bar">
      <p class="alert" role="alert">${error ? explain(error, subject, t) : nothing}</p>${reset || nothing}
    </div>`;
  }

  #panels(addonPanel: HTMLElement | undefined): TemplateResult {
    const { lane, lanes, practice, presentation, error, texts } = this.player;
    // If the panel did not load, its text can still be read and copied.
    const source =
      error && html`<textarea readonly aria-label=${this.t.parts.code} .value=${texts.source ?? ""}></textarea>`;
    const bar = (): unknown => {
      if (practice) return practiceBar(this, practice);
      return lane && !presentation.practice && this.shows("controls") ? controls(this) : nothing;
    };
    const sentences = (isTaskOnStage: boolean): TemplateResult => {
      const isTaskShown = isTaskOnStage || (isTaskInHeader(this) && lanes.length === 1);
      const draw = (): TemplateResult[] => lanes.map((eachLane) => this.#sentence(eachLane, isTaskShown));
      return html`<div class="sentences">${this.#pacer.paced("board", lanes, draw)}</div>`;
    };
    return html`${lane && mistakeBanner(this, lane)}${comparisonBanner(this)}${this.#stage.draw(addonPanel ?? source, sentences)}
      ${this.#pacer.paced("board", this.player.isPlaying, bar)}`;
  }

  /** A link to the lesson. It shows when the page is opened with no settings, since the reader may be new. */
  #lessonOffer(): unknown {
    const { player, element, t } = this;
    const isUntouched = player.step === 0 && Object.keys(player.texts).every((name) => name === "lang");
    const folder = isUntouched && element.dataset.lesson;
    return folder ? html`<a class="offer" href="${folder}/${t.lang}.html">${t.tours.offer}</a>` : nothing;
  }

  #sentence(lane: Lane, isTaskShown: boolean): TemplateResult {
    const { isPlaying, isFast, presentation, practice } = this.player;
    const { state } = lane;
    const isWrong = practice?.verdict && practice.verdict.kind !== "right";
    const isPlain = isFast || (practice && state.event?.kind !== "solution");
    const eventTone = isPlain ? "" : (state.event?.kind ?? "");
    const tone = isWrong ? "reject" : eventTone;
    return html`<p
      class=${this.shows("sentence") || practice ? `sentence ${tone}` : "visually-hidden"}
      part="sentence"
      aria-live=${isPlaying && presentation.speed > 0.5 ? "off" : "polite"}
      aria-atomic="true"
    >
      <span>${practice ? practiceSentence(practice, this.t) : isFast ? this.t.tooFast : sentence(state, lane, this.t, isTaskShown)}${this.#lessonOffer()}</span>
    </p>`;
  }
}
