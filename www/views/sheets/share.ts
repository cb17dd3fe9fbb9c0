import { html, nothing, type TemplateResult } from "lit-html";
import type { Figure } from "../../api";
import { story } from "../../locales";
import type { Lane } from "../../player/lane";
import { link } from "../../share/links";
import { iframe, page, script, tag } from "../../share/snippets";
import { resultsTable, traceTable } from "../../share/tables";
import { toPng } from "../figures";
import { icon } from "../icons";
import { laneName } from "../panels/banners";
import type { View } from "../view";

/** Text to copy, which can also be selected where the clipboard is refused. */
function snippet(view: View, label: string, text: string, rows: number): TemplateResult {
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<div class="snippet">
    <div class="row">
      <span>${label}</span>
      <button @click=${() => view.player.overlays.copy(text, view.t.copied)}>${icon("copy")}${view.t.copy}</button>
    </div>
    <textarea readonly rows=${rows} aria-label=${label} .value=${text} @focus=${selectAll}></textarea>
  </div>`;
}

function download(view: View, label: string, name: string, make: () => BlobPart | Promise<BlobPart>): TemplateResult {
  const save = async ({ target }: Event): Promise<void> => {
    const button = target as HTMLButtonElement;
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    try {
      const href = URL.createObjectURL(new Blob([await make()], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(URL.revokeObjectURL, 60_000, href);
    } catch (error) {
      view.player.overlays.say((error as Error).message);
    }
    button.ariaBusy = null;
  };
  const kind = name.split(".").at(-1)?.toUpperCase();
  return html`<button aria-label="${label}: ${kind}" @click=${save}>${kind}</button>`;
}

function row(label: string, ...buttons: TemplateResult[]): TemplateResult {
  return html`<div class="row"><span>${label}</span>${buttons}</div>`;
}

function file(view: View, label: string, name: string, make: () => BlobPart | Promise<BlobPart>): TemplateResult {
  return row(label, download(view, label, name, make));
}

/** The figures and tables of one run. Of two runs, each says which it is. */
function exportsOf(view: View, lane: Lane): unknown[] {
  const { t, player } = view;
  const side = player.lanes.length > 1 ? "AB"[player.lanes.indexOf(lane)] : undefined;
  const label = (text: string): string => (side ? `${side}: ${text}` : text);
  const name = (part: string): string => [lane.summary.problem, side, part].filter(Boolean).join("-");
  const images = (figure: Figure): TemplateResult => {
    const title = label(t.figures[figure]);
    const source = (): Promise<string> => view.toSvg(lane, figure);
    const png = async (): Promise<Blob> => toPng(await source(), t.tooBigForPng);
    return row(
      title,
      download(view, title, name(`${figure}.svg`), source),
      download(view, title, name(`${figure}.png`), png),
    );
  };
  return [
    side ? html`<strong>${laneName(view, lane)}</strong>` : nothing,
    (["tree", "whole-tree", "board"] as const).map(images),
    file(view, label(t.results), name("results.csv"), () => resultsTable(lane, t)),
    file(view, label(t.trace), name("trace.csv"), () => traceTable(lane, t)),
  ];
}

export function share(view: View): unknown {
  const { t, player, element } = view;
  const { subject, moment, lanes } = player;
  const address = link(moment, element);
  const isPortable = !subject.definition && !subject.isProgram;
  return [
    // A defined problem exists only on this page, which a link to it opens.
    address ? snippet(view, t.link, address, 2) : isPortable ? html`<i>${t.noLink}</i>` : nothing,
    isPortable ? file(view, t.offlinePage, `${subject.name}.html`, () => page(moment)) : nothing,
    lanes.map((lane) => exportsOf(view, lane)),
  ];
}

export function embed(view: View): unknown {
  const { t, player, element } = view;
  const { subject, moment } = player;
  const own = element.hasAttribute("page") ? link(moment, element) : undefined;
  return [
    snippet(view, t.tag, tag(moment), 4),
    subject.definition
      ? html`<i>${t.ownProblem}</i>`
      : snippet(view, t.iframe, iframe(moment, own, story(subject, t).title), 4),
    row(
      t.ownFiles,
      download(view, t.embed, "backtrack-viz.js", script),
      download(view, t.embed, "backtrack-viz.html", () => page({})),
    ),
    subject.isProgram ? html`<i>${t.ownPython}</i>` : nothing,
  ];
}
