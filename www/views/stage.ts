import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { brief } from "../locales/format";
import type { Lane } from "../player/lane";
import { layout, type Part, type Region, type Tab } from "./layout";
import type { Pacer } from "./pacer";
import { laneName } from "./panels/banners";
import { callPanel, stackPanel } from "./panels/call";
import { CodeView } from "./panels/code";
import { ResultsView } from "./panels/results";
import { gridEditor } from "./pictures/grid-editor";
import { PictureView } from "./pictures/picture";
import { TreeView } from "./tree/tree";
import type { PanelContent, View } from "./view";

/** What these say is true for one step only, so in fast play they say nothing of it. */
const OF_ONE_STEP: Part[] = ["state", "stack", "code"];

/** The views that remember something of one run. */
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

/** The tabs that the reader last opened: by the part that names it, and by run. */
interface Opened {
  part?: Part;
  side: number;
}

/** Everything between the header and the sentence. */
export class Stage {
  #views = new WeakMap<Lane, LaneViews>();
  #opened: Opened = { side: 0 };
  #editor: unknown;
  #stop: unknown;

  constructor(
    private readonly view: View,
    private readonly pacer: Pacer,
  ) {}

  viewsOf(lane: Lane): LaneViews {
    const views = this.#views.get(lane) ?? new LaneViews(this.view, lane);
    this.#views.set(lane, views);
    return views;
  }

  /** Brings a part to the front, on a screen where it shares its room. */
  open(part: Part): void {
    if (this.view.size === "narrow") this.#opened.part = part;
  }

  /** `editor` is that of a learner's program. */
  draw(editor: unknown): unknown {
    const { lane, lanes, subject, tour } = this.view.player;
    const grid = gridEditor(this.view);
    if (grid?.isOpen) return grid.draw();
    this.#editor = editor;
    // Where panels share their room, a tour's stop opens on the one that its note is about.
    if (tour?.stop !== this.#stop) this.#opened.part = tour?.stop.settings.tab as Part | undefined;
    this.#stop = tour?.stop;
    if (lane && subject.isProgram && !this.#views.has(lane)) this.#greet(lane);
    const shows = (part: Part): boolean =>
      part === "editor" || (lane !== undefined && this.view.shows(part === "output" ? "code" : part));
    const rows = layout(
      this.view.size,
      subject.isProgram ? "program" : lanes.length > 1 ? "comparison" : "problem",
      shows,
    );
    return rows.map((row) => html`<div class="stage">${row.map((region) => this.#region(region))}</div>`);
  }

  /** On a phone, a program's new run opens on its tree, unless the editor has a hint or a verdict to give. */
  #greet(lane: Lane): void {
    this.viewsOf(lane);
    const { error, findings } = lane.run;
    const hasNews = error || findings.length > 0 || this.view.player.texts.exercise;
    if (this.view.size === "narrow") this.#opened.part = hasNews ? "editor" : "tree";
  }

  #openTab(tabs: Region): Tab {
    return tabs.find(([first]) => first === this.#opened.part) ?? tabs[0] ?? [];
  }

  #region(tabs: Region): TemplateResult {
    const { lanes } = this.view.player;
    const open = this.#openTab(tabs);
    // A phone has room for one of two runs at a time.
    const shown = lanes.length > 1 && this.view.size !== "narrow" ? lanes : [lanes[this.#opened.side] ?? lanes[0]];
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
    </div>`;
  }

  #tab(label: string, isOpen: boolean, picks: Partial<Opened>): TemplateResult {
    const pick = (): void => {
      Object.assign(this.#opened, picks);
      this.view.redraw();
    };
    return html`<button class="tab" aria-pressed=${isOpen} @click=${pick}>${label}</button>`;
  }

  #title(part: Part, lane = this.view.player.lanes.length === 1 ? this.view.player.lane : undefined): string {
    const found = part === "results" && lane?.state.counts.solutions;
    return this.view.t.parts[part] + (found ? ` (${brief(found)})` : "");
  }

  /** `isNamed` says that a tab has named it already. */
  #part(part: Part, lane: Lane | undefined, isNamed: boolean): unknown {
    const { view, pacer } = this;
    if (part === "editor" || !lane) return this.#editor;
    const views = this.viewsOf(lane);
    if (part === "board") return pacer.paced("board", lane, () => views.picture.draw(view, lane));
    if (part === "tree") {
      views.tree.aim();
      return pacer.paced("tree", lane, () => views.tree.draw());
    }
    const { isFast, presentation } = view.player;
    const panel = (): TemplateResult => this.#panel(part, lane, isNamed);
    if (isFast && OF_ONE_STEP.includes(part)) return guard([lane, presentation, view.t, isNamed], panel);
    return pacer.paced(isFast ? "board" : "texts", lane, panel);
  }

  #panel(part: Exclude<Part, "editor" | "tree" | "board">, lane: Lane, isNamed: boolean): TemplateResult {
    const [view, views] = [this.view, this.viewsOf(lane)];
    const contents = {
      state: () => ({ body: callPanel(view, lane) }),
      stack: () => ({ body: stackPanel(view, lane) }),
      results: () => views.results.draw(),
      code: () => views.code.draw(),
      output: () => ({ body: html`<pre>${lane.state.output?.slice(-4000)}</pre>` }),
    };
    const { body, tools, style = "" }: PanelContent = contents[part]();
    const title = isNamed || part === "state" ? "" : this.#title(part, lane);
    return html`<div class="panel ${part}" part=${part === "output" ? "code" : part} role="group" aria-label=${view.t.parts[part]} .style=${style}>
      ${title || tools ? html`<div class="title ${!title && part === "code" ? "floating" : ""}"><strong>${title}</strong>${tools}</div>` : nothing}
      <div class="body" tabindex="0">${body}</div>
    </div>`;
  }
}
