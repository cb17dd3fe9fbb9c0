import { html, nothing, type TemplateResult } from "lit-html";
import { definitionOf } from "../engine/define";
import { story } from "../locales";
import type { Lane } from "../player/lane";
import { type Figure, toPng, toSvg } from "../share/figures";
import { iframe, link, page, script, tag } from "../share/snippets";
import { resultsTable, traceTable } from "../share/tables";
import { icon } from "./icons";
import type { Screen } from "./screen";

/** Text to copy, which can also be selected where the clipboard is refused. */
function snippet(screen: Screen, label: string, text: string, rows: number): TemplateResult {
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<div class="snippet">
    <div class="row">
      <span>${label}</span>
      <button @click=${() => screen.copy(text)}>${icon("copy")}${screen.t.copy}</button>
    </div>
    <textarea readonly rows=${rows} aria-label=${label} .value=${text} @focus=${selectAll}></textarea>
  </div>`;
}

function download(
  screen: Screen,
  label: string,
  name: string,
  make: () => BlobPart | Promise<BlobPart>,
): TemplateResult {
  const save = async ({ target }: Event): Promise<void> => {
    const button = target as HTMLButtonElement;
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    try {
      const href = URL.createObjectURL(new Blob([await make()], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(URL.revokeObjectURL, 60_000, href);
    } catch (error) {
      screen.say((error as Error).message);
    }
    button.ariaBusy = null;
  };
  const kind = name.split(".").at(-1)?.toUpperCase();
  return html`<button aria-label="${label}: ${kind}" @click=${save}>${kind}</button>`;
}

function row(label: string, ...buttons: TemplateResult[]): TemplateResult {
  return html`<div class="row"><span>${label}</span>${buttons}</div>`;
}

function images(screen: Screen, lane: Lane, figure: Figure): TemplateResult {
  const label = screen.t.figures[figure];
  const name = `${lane.summary.problem}-${figure}`;
  const source = (): Promise<string> => toSvg(screen, lane, figure);
  const png = async (): Promise<Blob> => toPng(await source(), screen.t.tooBigForPng);
  return row(label, download(screen, label, `${name}.svg`, source), download(screen, label, `${name}.png`, png));
}

export function share(screen: Screen): unknown {
  const { t, player, isPage } = screen;
  const { lane, problem: name } = player;
  const file = (label: string, ending: string, make: () => BlobPart | Promise<BlobPart>): TemplateResult =>
    row(label, download(screen, label, name + ending, make));
  return [
    definitionOf(name)
      ? nothing
      : [
          snippet(screen, t.link, link(screen.moment(), isPage), 2),
          name === "python" ? nothing : file(t.offlinePage, ".html", () => page(screen.moment())),
        ],
    lane && [
      (["tree", "whole-tree", "board"] as const).map((figure) => images(screen, lane, figure)),
      file(t.results, "-results.csv", () => resultsTable(lane, t)),
      file(t.trace, "-trace.csv", () => traceTable(lane, t)),
    ],
  ];
}

export function embed(screen: Screen): unknown {
  const { t, player, isPage } = screen;
  const title = player.lane ? story(player.lane.summary.problem, t).title : t.player;
  return [
    snippet(screen, t.tag, tag(screen.moment()), 4),
    definitionOf(player.problem)
      ? html`<i>${t.ownProblem}</i>`
      : snippet(screen, t.iframe, iframe(screen.moment(), isPage, title), 4),
    row(
      t.ownFiles,
      download(screen, t.embed, "backtrack-viz.js", script),
      download(screen, t.embed, "backtrack-viz.html", () => page({})),
    ),
    player.problem === "python" ? html`<i>${t.ownPython}</i>` : nothing,
  ];
}
