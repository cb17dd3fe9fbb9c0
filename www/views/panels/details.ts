// The panels under the stage: side by side where there is room, and otherwise in tabs.
import { html, nothing, type TemplateResult } from "lit-html";
import { brief } from "../../locales/format";
import type { Lane } from "../../player/lane";
import type { View } from "../view";
import { callPanel, stackPanel } from "./call";
import { CodeView } from "./code";
import { ResultsView } from "./results";

const PANELS = ["state", "stack", "results", "code"] as const;
type Detail = (typeof PANELS)[number];

export class Details {
  #tab: Detail | undefined;

  #code: CodeView;
  #results: ResultsView;

  constructor(private readonly view: View) {
    this.#code = new CodeView(view);
    this.#results = new ResultsView(view);
  }

  draw(lane: Lane): unknown {
    const { view } = this;
    const wanted = PANELS.filter((panel) => view.shows(panel));
    if (wanted.length === 0) return nothing;
    const columns = { narrow: 1, medium: 2, wide: 4, huge: 4 }[view.size];
    const fixed = wanted.length <= columns ? wanted : wanted.slice(0, columns - 1);
    const tabs = wanted.slice(fixed.length);
    const isProgram = lane.state.output !== undefined;
    const open = tabs.find((tab) => tab === this.#tab) ?? (columns === 1 || isProgram ? tabs[0] : tabs.at(-1));
    const title = (panel: Detail): string =>
      view.t[panel === "code" && isProgram ? "output" : panel] +
      (panel === "results" ? ` (${brief(lane.state.counts.solutions)})` : "");
    const tab = (panel: Detail): TemplateResult =>
      html`<button class="tab" aria-pressed=${panel === open} @click=${() => this.#open(panel)}>${title(panel)}</button>`;
    return html`<div class="details">
      ${fixed.map((panel) => this.#panel(panel, lane, html`<strong>${title(panel)}</strong>`))}
      ${open ? this.#panel(open, lane, html`<div class="tabs">${tabs.map(tab)}</div>`) : nothing}
    </div>`;
  }

  #open(tab: Detail): void {
    this.#tab = tab;
    this.view.redraw();
  }

  #panel(panel: Detail, lane: Lane, title: TemplateResult): TemplateResult {
    const { view } = this;
    const { output } = lane.state;
    if (output && panel === "code") view.afterDraw(() => view.find(".code .body")?.scrollTo(0, 1e6));
    const views = {
      state: () => [nothing, callPanel(view, lane)],
      stack: () => [nothing, stackPanel(view, lane)],
      results: () => this.#results.draw(lane),
      code: () =>
        output === undefined
          ? this.#code.draw(lane)
          : [nothing, html`<pre class="output">${output.slice(-4000)}</pre>`],
    };
    const [tools, body] = views[panel]();
    return html`<div class="panel ${panel}" part=${panel} role="group" aria-label=${view.t[panel]}>
      <div class="title">${title}${tools}</div>
      <div class="body" tabindex="0">${body}</div>
    </div>`;
  }
}
