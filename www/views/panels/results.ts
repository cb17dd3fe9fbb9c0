import { html, nothing, svg, type TemplateResult } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import type { Found, Grid, Picture, ShownResult } from "../../engine/types";
import { count } from "../../locales/format";
import type { Lane } from "../../player/lane";
import { iconButton } from "../icons";
import type { PictureOf } from "../pictures/drawing";
import { background, CELL } from "../pictures/grid";
import { paintColor } from "../pictures/paints";
import { smallGrid } from "../tree/faces";
import type { PanelContent, View } from "../view";

const PAGE = 12;

/** A small chessboard, with a dot for each queen. */
function thumbnail(board: Grid): TemplateResult {
  const size = board.columns;
  const dot = (spot: number): string => `M${((spot % size) + 0.5) * CELL} ${(Math.floor(spot / size) + 0.5) * CELL}h0`;
  const queens = board.cells.map(({ spot }) => dot(spot)).join("");
  return html`<svg class="thumbnail" viewBox="0 0 ${size * CELL} ${size * CELL}" aria-hidden="true">
    ${background(board)}${svg`<path class="dots" d=${queens} />`}
  </svg>`;
}

/** A result that is a path through a grid, drawn on that grid. */
function traced(grid: PictureOf<"grid">, { path, shown }: Found): TemplateResult {
  const { rows, columns, first } = grid;
  const trail = (path as [number, number][]).map(([row, column]) => (row - first) * columns + column - first);
  const cells = grid.cells.filter(({ mark }) => mark !== "marked");
  return html`<svg class="thumbnail figure solved" viewBox="0 0 ${columns * CELL} ${rows * CELL}" aria-hidden="true">
    <g class="small">${smallGrid({ ...grid, cells, trail })}</g>
  </svg><span class="visually-hidden">${shown.text}</span>`;
}

/** The colour of an entry in a result: that of its item, or the colour that it gives a vertex. */
function paintOf(entry: string, picture: Picture): number | null | undefined {
  if (picture.kind === "tiles") return picture.pool.find(({ label }) => label === entry)?.paint;
  return picture.kind === "graph" && picture.colors.length > 0 ? Number(entry) : undefined;
}

/** A result that lists items, as their tiles. One that a bug has changed since it was recorded stays as text. */
function itemTiles(picture: Picture, { path, shown }: Found): TemplateResult | undefined {
  const entries = path.map(String);
  const paints = entries.map((entry) => paintOf(entry, picture) ?? 0);
  if (paints.length === 0 || !paints.every(Boolean) || shown.text !== `[${entries.join(", ")}]`) return undefined;
  const unseen = (text: string): TemplateResult => html`<span class="visually-hidden">${text}</span>`;
  const tile = (paint: number, index: number): TemplateResult =>
    html`${unseen(index ? ", " : "[")}<span class="item" .style=${`background:${paintColor(paint)}`}>${entries[index]}</span>`;
  return html`<code class="items">${paints.map(tile)}${unseen("]")}</code>`;
}

function content({ text, board }: ShownResult): TemplateResult {
  return board ? thumbnail(board) : html`<code>${text}</code>`;
}

/** The results so far, a page at a time. It shows the newest page, unless the reader has picked another. */
export class ResultsView {
  #pickedPage: { page: number; found: number } | undefined;
  #newest = 0;
  #list = createRef<HTMLElement>();

  constructor(
    private readonly view: View,
    private readonly lane: Lane,
  ) {}

  draw(): PanelContent {
    const { view, lane } = this;
    const { t } = view;
    const found = Math.max(lane.state.counts.solutions, view.player.watching.listedResults);
    const missing = (lane.state.finished ? (lane.damage?.examples ?? []) : []).map(
      (shown) =>
        html`<li><span class="result missing"><small class="flaw">${t.flaws.missing}</small>${content(shown)}</span></li>`,
    );
    if (found === 0)
      return {
        body: missing.length
          ? html`<ol class="found">${missing}</ol>`
          : html`<i>${lane.run.hasResults ? t.noResults : "–"}</i>`,
      };
    if (view.player.isFast && found > PAGE) {
      return {
        body: html`<ol class="found">${lane.results(found - 1, 1).map((result) => this.#result(lane, result))}</ol>`,
      };
    }
    const last = Math.floor((found - 1) / PAGE);
    const page = this.#pickedPage?.found === found ? this.#pickedPage.page : last;
    const results = lane.results(page * PAGE, Math.min(PAGE, found - page * PAGE));
    const turn = (by: number) => (): void => {
      this.#pickedPage = { page: (page + by + last + 1) % (last + 1), found };
      view.redraw();
    };
    const copy = (): Promise<void> => {
      const texts = results.map((result) => result.shown.text);
      return view.player.overlays.copy(texts.join(texts[0]?.includes("\n") ? "\n\n" : "\n"), t.copied);
    };
    if (found !== this.#newest) view.afterDraw(() => this.#list.value?.parentElement?.scrollTo(0, 1e5));
    this.#newest = found;
    const pager = [iconButton("previous", t.earlier, turn(-1)), iconButton("next", t.later, turn(1))];
    return {
      tools: [last > 0 ? pager : nothing, iconButton("copy", t.copyResults, copy)],
      body: html`<ol class="found" ${ref(this.#list)}>${results.map((result) => this.#result(lane, result))}${page === last ? missing : nothing}</ol>`,
    };
  }

  #result(lane: Lane, found: Found): TemplateResult {
    const { number, step, shown, path, flaw } = found;
    const { player, t } = this.view;
    const { picture } = lane.state;
    // A learner's walk may give its results in another form, such as "DDRR".
    const isTrail = path.every((cell) => Array.isArray(cell) && cell.length === 2);
    const trail = picture.kind === "grid" && picture.traced && isTrail ? traced(picture, found) : undefined;
    const tiles = itemTiles(picture, found);
    const isBoard = shown.board !== null;
    const caption = flaw ? `#${count(number)} ${t.flaws[flaw]}` : count(number);
    return html`<li>
      <button
        class="result ${flaw ?? ""} ${step === lane.state.step ? "current" : ""} ${step > lane.state.step ? "ahead-of-step" : ""}"
        ?disabled=${player.mode !== player.watching}
        title=${isBoard || trail ? shown.text : nothing}
        aria-label=${isBoard ? `${caption}: ${path.join(", ")}` : nothing}
        @click=${() => player.watching.showResult(found)}
      >
        <small class=${flaw ? "flaw" : ""}>${caption}</small>${trail ?? tiles ?? content(shown)}
      </button>
    </li>`;
  }
}
