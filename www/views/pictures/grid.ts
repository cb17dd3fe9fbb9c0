import { nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Cell, CellMark, Grid, State } from "../../engine/types";
import type { Words } from "../../locales";
import type { Box, Drawing, Sketch } from "./drawing";

/** The side of a cell. Everything on one is drawn about its centre. */
export const CELL = 100;

const PIECES = {
  queen:
    "M-22 17-31-19-15-2-14-28 0-5 14-28 15-2 31-19 22 17zM-23 22h46l3 11h-52z" +
    "M-31-19a5 5 0 1 1 .1 0M-14-28a5 5 0 1 1 .1 0M14-28a5 5 0 1 1 .1 0M31-19a5 5 0 1 1 .1 0",
  knight: "M-19 17C-18 4-6 0-3-10-9-6-14-8-20-2L-29-8-13-29-9-38-3-30C16-30 25-10 23 17zM-23 22h46l3 11h-52z",
};

export function centre(spot: number, { columns }: Grid): [x: number, y: number] {
  return [((spot % columns) + 0.5) * CELL, (Math.floor(spot / columns) + 0.5) * CELL];
}

/** The cells with a mark, as one path of squares. */
function squares(grid: Grid, wanted: CellMark): TemplateResult {
  const marked = grid.cells.filter(({ mark }) => mark === wanted);
  return svg`<path class=${wanted} d=${marked.map(({ spot }) => `M${centre(spot, grid)}m-50-50h100v100h-100z`).join("")} />`;
}

/** The line through the cells of a walk. A walk of one cell is a dot. */
export function trailPath(grid: Grid): string {
  return grid.trail.length ? `M${grid.trail.map((spot) => centre(spot, grid)).join("L")}h0` : "";
}

/** The empty grid: a chessboard, or grid lines over any shaded cells. */
export function background(grid: Grid): TemplateResult {
  const { rows, columns, checkered, block } = grid;
  const width = columns * CELL;
  const height = rows * CELL;
  if (checkered) {
    // Stripes across and stripes down, which the even-odd rule leaves empty where they cross.
    let dark = "";
    for (let row = 1; row < rows; row += 2) dark += `M0 ${row * CELL}H${width}v${CELL}H0z`;
    for (let column = 1; column < columns; column += 2) dark += `M${column * CELL} 0V${height}h${CELL}V0z`;
    return svg`<rect class="light" width=${width} height=${height} /><path class="dark" fill-rule="evenodd" d=${dark} />`;
  }
  const gridLines = (across: number, down: number): string => {
    let path = "";
    for (let x = 0; x <= width; x += across * CELL) path += `M${x} 0V${height}`;
    for (let y = 0; y <= height; y += down * CELL) path += `M0 ${y}H${width}`;
    return path;
  };
  return svg`${squares(grid, "marked")}${squares(grid, "wall")}
    <path class="rules" d=${gridLines(1, 1)} /><path class="rules thick" d=${block ? gridLines(block, columns / block) : ""} />`;
}

/** Row and column numbers in the margin. */
function numbers({ rows, columns, first }: Grid, margin: number): TemplateResult {
  const every = Math.ceil(Math.max(rows, columns) / 12);
  const along = (count: number): number[] => Array.from({ length: Math.ceil(count / every) }, (_, at) => at * every);
  return svg`<g class="index" font-size=${Math.min(margin * (first + rows > 10 ? 0.8 : 0.92), every * CELL * (columns > 10 ? 0.66 : 1))}>
    ${along(columns).map((column) => svg`<text x=${(column + 0.5) * CELL} y=${-margin / 2}>${first + column}</text>`)}
    ${along(rows).map((row) => svg`<text x=${-margin / 2} y=${(row + 0.5) * CELL}>${first + row}</text>`)}
  </g>`;
}

function cursor(spot: number | null, grid: Grid, classes = ""): unknown {
  if (spot === null) return nothing;
  return svg`<g class="cursor ${classes}" transform="translate(${centre(spot, grid)})"><rect x="-46" y="-46" width="92" height="92" rx="8" /></g>`;
}

/** The line from the cause of a rejection to the candidate, stopping `gap` short of each. */
function attackLine({ spot, culprit, step }: State, grid: Grid, gap: number): unknown {
  if (spot === null || culprit === null) return nothing;
  const [x, y] = centre(culprit, grid);
  const [toX, toY] = centre(spot, grid);
  const share = gap / Math.max(1, Math.abs(toX - x), Math.abs(toY - y));
  const across = (toX - x) * share;
  const down = (toY - y) * share;
  const line = `M${x + across} ${y + down}L${toX - across} ${toY - down}`;
  return keyed(step, svg`<path class="attack line" pathLength="1" d=${line} />`);
}

function content({ mark, text }: Cell, classes: string): unknown {
  if (mark === "queen" || mark === "knight") return svg`<path class="piece ${classes}" d=${PIECES[mark]} />`;
  // A disc keeps a letter readable where the trail passes under it.
  if (classes.includes("stop")) return svg`<g class=${classes}><circle r="38" /><text class="digit">${text}</text></g>`;
  return svg`<text class="digit piece ${classes}">${text}</text>`;
}

function describe({ rows, columns, first, cells }: Grid, t: Words): string {
  const name = ({ mark, text }: Cell): string =>
    mark === "queen" || mark === "knight" || mark === "wall" ? t.pieces[mark] : text;
  const filled = cells
    .filter(name)
    .map((cell) => t.cellAt(name(cell), first + Math.floor(cell.spot / columns), first + (cell.spot % columns)));
  return [t.boardOf(rows, columns), ...filled].join("; ");
}

/** The box that shows a grid and its row and column numbers, and the width of the margin that those stand in. */
function frame({ rows, columns }: Grid): { viewBox: Box; margin: number } {
  const width = Math.max(columns, 1) * CELL;
  const height = Math.max(rows, 1) * CELL;
  const margin = Math.max(width, height) * 0.1;
  return { viewBox: [-margin, -margin, width + 1.2 * margin, height + 1.2 * margin], margin };
}

/** A grid in its editor, with the selected cell and the cells that clash. */
export function editedGrid(picture: Grid, selected: number, clashes: number[], t: Words): Drawing {
  const { viewBox, margin } = frame(picture);
  const draw = ({ spot, text }: Cell): TemplateResult => {
    const [x, y] = centre(spot, picture);
    const isClashing = clashes.includes(spot);
    const ring = isClashing ? svg`<circle class="clash" cx=${x} cy=${y} r="38" />` : nothing;
    return svg`${ring}<text class="digit ${isClashing ? "culprit" : ""}" x=${x} y=${y}>${text}</text>`;
  };
  const written = picture.cells.filter(({ mark }) => mark === "given");
  return {
    viewBox,
    shapes: svg`${numbers(picture, margin)}${background(picture)}${written.map(draw)}${cursor(selected, picture)}`,
    description: describe(picture, t),
  };
}

export function grid({ picture, before, state, t }: Sketch<"grid">): Drawing {
  const { spot, culprit, event } = state;
  const { viewBox, margin } = frame(picture);
  const at = (spot: number): string => centre(spot, picture).join(" ");
  const solved = event?.kind === "solution" ? "solved" : "";

  // The knight keeps one key, so it slides between cells. Other pieces are keyed by cell, so they appear and disappear
  // in place.
  const identity = (cell: Cell): string =>
    cell.mark === "knight" ? cell.mark : `${cell.spot} ${cell.mark} ${cell.text}`;
  const shown = picture.cells.filter(({ mark }) => !["threatened", "wall", "marked"].includes(mark));
  const isGone = (cell: Cell): boolean =>
    (cell.mark === "queen" || cell.mark === "written") && !shown.some((other) => other.spot === cell.spot);
  const leaving = before.columns === picture.columns ? before.cells.filter(isGone) : [];
  const draw = (cell: Cell): TemplateResult => {
    let classes = solved;
    if (leaving.includes(cell)) classes = "leaving";
    else if (cell.spot === culprit) classes = "culprit";
    const stop = picture.traced && picture.trail.includes(cell.spot) ? " stop" : "";
    // Cells that never move get no transform, since each transform slows down every frame.
    const [x, y] = centre(cell.spot, picture);
    if (cell.mark === "visited")
      return svg`<g class="visit"><circle cx=${x} cy=${y} r="37" /><text x=${x} y=${y}>${cell.text}</text></g>`;
    if (cell.mark === "given" && !stop)
      return svg`<text class="digit ${classes === "culprit" ? classes : ""}" x=${x} y=${y}>${cell.text}</text>`;
    return svg`<g class="slide" transform="translate(${x} ${y})">${content(cell, classes + stop)}</g>`;
  };
  const inOrder = [...shown, ...leaving].sort((a, b) => (identity(a) < identity(b) ? -1 : 1));

  let rejection: unknown = nothing;
  if (event?.kind === "reject" && spot !== null && picture.traced) {
    // In a corner, clear of the cell's letter and of the trail.
    rejection = svg`<g class="refused" transform="translate(${at(spot)})"><circle cx="31" cy="-31" r="17" />
      <path d="M24-38l14 14m0-14-14 14" /></g>`;
  } else if (event?.kind === "reject" && spot !== null && !shown.some((cell) => cell.spot === spot)) {
    rejection = picture.checkered
      ? svg`<path class="attack" d="M${at(spot)}m-20-20 40 40m0-40-40 40" />`
      : svg`<text class="digit culprit" transform="translate(${at(spot)})">${event.choice}</text>`;
  }
  const threats = picture.cells.filter(({ mark }) => mark === "threatened");
  return {
    viewBox,
    place: (spot) => [...centre(spot, picture).map((middle) => middle - 45), 90, 90] as Box,
    shapes: svg`${guard([picture.rows, picture.columns, picture.first], () => numbers(picture, margin))}${background(picture)}
      <path class="attacked" d=${threats.map(({ spot }) => `M${at(spot)}m-9-9 18 18m0-18-18 18`).join("")} />
      <path class="trail ${picture.traced ? "route" : "wide"} ${solved}" d=${trailPath(picture)} />
      ${attackLine(state, picture, picture.checkered ? 0 : 42)}${picture.checkered ? nothing : cursor(culprit, picture, "reject")}
      ${cursor(spot ?? picture.current, picture, event?.kind)}${repeat(inOrder, identity, draw)}${rejection}`,
    description: describe(picture, t),
  };
}
