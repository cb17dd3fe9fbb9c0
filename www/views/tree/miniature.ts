// A state, drawn as a node: within the box that `src/tree/measure.rs` gave it, from the middle of its top edge.
import { nothing, svg, type TemplateResult } from "lit-html";
import type { Cell, Mark } from "../../engine/types";
import type { Words } from "../../locales";
import { show } from "../../locales/format";
import type { PictureOf } from "../pictures/drawing";
import { PAINTS } from "../pictures/graph";
import { background, CELL, centre, trailPath } from "../pictures/grid";

const GRAPH = { unit: 17, margin: 10, radius: 6 };

export function box({ width, height }: Mark, look: string, radius = 7): TemplateResult {
  return svg`<rect class=${look} x=${-width / 2} width=${width} height=${height} rx=${radius} />`;
}

function text({ text, note }: PictureOf<"text">, mark: Mark, t: Words): TemplateResult {
  const caption = note
    ? svg`<text class="note within" y="30">${t.notes[note.name] ?? note.name} ${show(note.value)}</text>`
    : nothing;
  return svg`${box(mark, "box")}<text class="state" y="13">${text}</text>${caption}`;
}

/** The placed tiles are a run at the front. */
function tiles({ pool }: PictureOf<"tiles">, mark: Mark): TemplateResult {
  const pitch = mark.width / pool.length;
  const placed = mark.solution ? pool.length : pool.filter(({ role }) => role === "placed").length;
  const labels = pool.map(
    ({ label }, at) =>
      svg`<text class=${at < placed ? "state" : "loose"} x=${(at + 0.5) * pitch - mark.width / 2} y="13">${label}</text>`,
  );
  return svg`${box(mark, "card")}
    <rect class="box" x=${-mark.width / 2} width=${placed * pitch || 0} height=${mark.height} rx="7" />${labels}`;
}

/** A grid in its own units, plain enough to be drawn small. */
export function smallGrid(picture: PictureOf<"grid">): TemplateResult {
  const at = (spot: number): string => centre(spot, picture).join(" ");
  const isPiece = (cell: Cell): boolean => cell.mark === "queen" || cell.mark === "knight";
  const pieces = picture.cells.filter(isPiece).map(({ spot }) => `M${at(spot)}h0`);
  const digit = ({ mark, spot, text }: Cell): TemplateResult => {
    const [x, y] = centre(spot, picture);
    return svg`<text class="${mark} ${picture.trail.includes(spot) ? "passed" : ""}" x=${x} y=${y}>${text}</text>`;
  };
  const digits = picture.cells.filter(({ mark }) => mark === "given" || mark === "written").map(digit);
  const walk = picture.traced
    ? svg`<path class="route" d=${trailPath(picture)} />`
    : svg`<path class="walked" d=${picture.trail.map((spot) => `M${at(spot)}m-50-50h100v100h-100z`).join("")} />`;
  return svg`${background(picture)}${walk}${digits}<path class="pieces" d=${pieces.join("")} />`;
}

function grid(picture: PictureOf<"grid">, mark: Mark): TemplateResult {
  return svg`${box(mark, "card", 2)}
    <g class="small" transform="translate(${-mark.width / 2}) scale(${mark.width / (CELL * Math.max(1, picture.columns))})">
      ${smallGrid(picture)}
    </g>${box(mark, "frame", 2)}`;
}

function graph({ vertices, edges, colors }: PictureOf<"graph">, mark: Mark): TemplateResult {
  const points = vertices.map(({ x, y }) => [
    GRAPH.margin + x * GRAPH.unit - mark.width / 2,
    GRAPH.margin + y * GRAPH.unit,
  ]);
  const dot = ([x, y]: number[], spot: number): TemplateResult => {
    const paint = PAINTS[(colors[spot] ?? 0) - 1];
    return svg`<circle class="vertex" cx=${x} cy=${y} r=${paint ? GRAPH.radius : GRAPH.radius / 2} .style=${paint ? `fill:${paint}` : ""} />`;
  };
  return svg`${box(mark, "card")}<path class="edge" d=${edges.map(([a, b]) => `M${points[a]}L${points[b]}`).join("")} />
    ${points.map(dot)}${box(mark, "frame")}`;
}

export function miniature(mark: Mark, t: Words): unknown {
  switch (mark.picture?.kind) {
    case "text":
      return text(mark.picture, mark, t);
    case "tiles":
      return tiles(mark.picture, mark);
    case "grid":
      return grid(mark.picture, mark);
    case "graph":
      return graph(mark.picture, mark);
    default:
      return nothing;
  }
}
