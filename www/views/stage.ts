import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { brief } from "../locales/format";
import type { Lane } from "../player/lane";
import { layout, type Part, type Region, type Tab } from "./layout";
import { hiddenHeading } from "./navigation";
import type { Pacer } from "./pacer";
import { laneName } from "./panels/banners";
import { callPanel, stackPanel } from "./panels/call";
import { CodeView } from "./panels/code";
import { ResultsView } from "./panels/results";
import { task } from "./panels/task";
import { gridEditor } from "./pictures/grid-editor";
import { PictureView } from "./pictures/picture";
import { TreeView } from "./tree/tree";
import type { PanelContent, View } from "./view";

/** These parts describe a single step, so they are not updated during fast play. */
const STEP_DETAIL_PARTS: Part[] = ["state", "stack", "code"];

/** The views that keep state for one run, such as a scroll position or a camera. */
class LaneViews {
  readonly picture = new PictureView();
  readonly tree: TreeView;
  readonly code: CodeView;
  readonly results: ResultsView;

  constructor(view: View, lane: Lane) {
    this.tree = new TreeView(view, lane);
    this.code = new CodeView(view, lane);
    this.results = new ResultsView(view, lane);
  }
}

/** The tabs that the reader last opened. `part` names a panel's tab, and `side` is the index of a compared run. */
interface TabSelection {
  part?: Part;
  side: number;
}

/** The main area, between the header and the sentence. It arranges the board, the tree and the panels. */
export class Stage {
  #views = new WeakMap<Lane, LaneViews>();
  #selection: TabSelection = { side: 0 };
  #editor: unknown;
  #lastStop: unknown;

  constructor(
    private readonly view: View,
    private readonly pacer: Pacer,
  ) {}

  viewsOf(lane: Lane): LaneViews {
    const views = this.#views.get(lane) ?? new LaneViews(this.view, lane);
    this.#views.set(lane, views);
    return views;
  }

  /** Opens a part's tab on a narrow screen, where only one tab is visible. */
  open(part: Part): void {
    if (this.view.size === "narrow") this.#selection.part = part;
  }

  /** `editor` is an add-on's panel. `sentences` is told whether the stage states the task. */
  draw(editor: unknown, sentences: (hasTask: boolean) => unknown): unknown {
    const { lane, lanes, subject, tour } = this.view.player;
    const grid = gridEditor(this.view);
    if (grid?.isOpen) return html`${grid.draw()}${sentences(false)}`;
    this.#editor = editor;
    // A tour's stop can name the tab that its note is about.
    if (tour?.stop !== this.#lastStop) this.#selection.part = tour?.stop.settings.tab as Part | undefined;
    this.#lastStop = tour?.stop;
    if (lane && subject.panel && !this.#views.has(lane)) this.#selectTabForNewRun(lane);
    const shows = (part: Part): boolean => {
      if (part === "task") return shows("board") && this.view.shows("sentence");
      return part === "editor" || (lane !== undefined && this.view.shows(part === "output" ? "code" : part));
    };
    const rows = layout(this.view, subject.panel ? "editor" : lanes.length > 1 ? "comparison" : "problem", shows);
    const sentence = sentences(rows.flat().some((region) => this.#openTab(region).includes("task")));
    // In the strip under a full-width tree, the sentence goes beside the picture, which gains its height.
    const strip = rows[0]?.length === 1 && rows[1]?.length === 2 && shows("tree") ? rows[1] : undefined;
    const drawRow = (row: Region[]): TemplateResult =>
      html`<div class="stage ${row === strip ? "strip" : ""}">${row.map((region) => this.#region(region, region === strip?.[1] ? sentence : nothing))}</div>`;
    return html`${rows.map(drawRow)}${strip ? nothing : sentence}`;
  }

  /** On a phone, a run from an add-on's panel opens on its tree, unless the panel has feedback on it. */
  #selectTabForNewRun(lane: Lane): void {
    this.viewsOf(lane);
    const { hasFeedback } = lane.run;
    if (this.view.size === "narrow") this.#selection.part = hasFeedback ? "editor" : "tree";
  }

  #openTab(tabs: Region): Tab {
    return tabs.find(([first]) => first === this.#selection.part) ?? tabs[0] ?? [];
  }

  #region(tabs: Region, footer: unknown): TemplateResult {
    const { lanes } = this.view.player;
    const open = this.#openTab(tabs);
    // A phone has room for one of two runs at a time.
    const shown = lanes.length > 1 && this.view.size !== "narrow" ? lanes : [lanes[this.#selection.side] ?? lanes[0]];
    const button = (tab: Tab): TemplateResult =>
      this.#tab(this.#title(tab[0] ?? "tree"), tab === open, { part: tab[0] });
    const side = (lane: Lane, side: number): TemplateResult =>
      this.#tab(laneName(this.view, lane), shown.includes(lane), { side });
    const column = (lane: Lane | undefined): TemplateResult =>
      html`<div class="column">
        ${lane && shown.length > 1 ? html`<strong class="lane">${laneName(this.view, lane)}</strong>` : nothing}
        ${repeat(open, String, (part, index) => this.#part(part, lane, index === 0 && tabs.length > 1))}
      </div>`;
    return html`<div class="region of-${tabs[0]?.[0]}">
      ${tabs.length > 1 ? html`<div class="tabs">${tabs.map(button)}</div>` : nothing}
      ${lanes.length > shown.length ? html`<div class="tabs">${lanes.map(side)}</div>` : nothing}
      <div class="columns">${shown.map(column)}</div>
      ${footer}
    </div>`;
  }

  #tab(label: string, isOpen: boolean, selection: Partial<TabSelection>): TemplateResult {
    const pick = (): void => {
      Object.assign(this.#selection, selection);
      this.view.redraw();
    };
    return html`<button class="tab" aria-pressed=${isOpen} @click=${pick}>${label}</button>`;
  }

  #title(part: Part, lane = this.view.player.lanes.length === 1 ? this.view.player.lane : undefined): string {
    if (part === "task") return "";
    if (part === "editor") return this.view.player.subject.panel?.words[this.view.t.lang].title ?? "";
    const found = part === "results" && lane?.state.counts.solutions;
    return this.view.t.parts[part] + (found ? ` (${brief(found)})` : "");
  }

  /** Draws one part. If its tab already shows its title, the title is not shown again. */
  #part(part: Part, lane: Lane | undefined, isTitledByTab: boolean): unknown {
    const { view, pacer } = this;
    if (part === "editor" || !lane) return this.#editor;
    if (part === "task") return task(view, lane);
    const views = this.viewsOf(lane);
    if (part === "board") return pacer.paced("board", lane, () => views.picture.draw(view, lane));
    if (part === "tree") {
      views.tree.aim();
      return pacer.paced("tree", lane, () => views.tree.draw());
    }
    const { isFast, presentation } = view.player;
    const panel = (): TemplateResult => this.#panel(part, lane, isTitledByTab);
    if (isFast && STEP_DETAIL_PARTS.includes(part)) return guard([lane, presentation, view.t, isTitledByTab], panel);
    return pacer.paced(isFast ? "board" : "texts", lane, panel);
  }

  #panel(
    part: Exclude<Part, "editor" | "task" | "tree" | "board">,
    lane: Lane,
    isTitledByTab: boolean,
  ): TemplateResult {
    const view = this.view;
    const views = this.viewsOf(lane);
    const contents = {
      state: () => ({ body: callPanel(view, lane) }),
      stack: () => ({ body: stackPanel(view, lane) }),
      results: () => views.results.draw(),
      code: () => views.code.draw(),
      output: () => ({ body: html`<pre>${lane.state.output?.slice(-4000)}</pre>` }),
    };
    const { body, tools, style = "" }: PanelContent = contents[part]();
    const title = isTitledByTab || part === "state" ? "" : this.#title(part, lane);
    return html`<div class="panel ${part}" part=${part === "output" ? "code" : part} role="group" aria-label=${view.t.parts[part]} .style=${style}>
      ${hiddenHeading(this.#title(part, lane))}
      ${title || tools ? html`<div class="title ${!title && part === "code" ? "floating" : ""}"><strong aria-hidden="true">${title}</strong>${tools}</div>` : nothing}
      <div class="body" tabindex="0">${body}</div>
    </div>`;
  }
}
