// Paints what is in a node's box, from its top left corner. `src/tree/face.rs` has placed every part.
import { nothing, svg, type TemplateResult } from "lit-html";
import type { Cell, Face, Grid, Mark, PlacedToken } from "../../engine/types";
import { type Words, worded } from "../../locales";
import { background, CELL, centre, trailPath } from "../pictures/grid";
import { paintStyle } from "../pictures/paints";
import { CUT_MARKS } from "./glyphs";

/** The size of the glyphs in `CUT_MARKS`, with the room round them. */
const MARK_SIZE = 17;

/** A rectangle on a node's box, grown by `margin` on each side. */
export function outline({ width, height }: Face, look: string, radius: number, margin = 0): TemplateResult {
  return svg`<rect class=${look} x=${-margin} y=${-margin} width=${width + 2 * margin} height=${height + 2 * margin} rx=${radius} />`;
}

function token({ token: { kind, text, name, paint }, area }: PlacedToken, mark: Mark, t: Words): unknown {
  const [left, top, width, height] = area;
  const [x, y] = [left + width / 2, top + height / 2];
  switch (kind) {
    case "text":
      return svg`<text class="state" x=${x} y=${y}>${worded(text, t)}</text>`;
    case "note":
      return svg`<text class="note" x=${x} y=${y}>${`${t.trees.notes[name] ?? name} ${text}`.trim()}</text>`;
    case "badge":
      return svg`<rect class="badge ${mark.shared?.firstStep ? "later" : ""}" x=${left} y=${top} width=${width} height=${height} rx=${height / 2} /><text class="letter" x=${x} y=${y}>${text}</text>`;
    case "mark":
      return svg`<path class="cut ${mark.cut?.mark}" d=${CUT_MARKS[mark.cut?.mark ?? "cross"]} transform="translate(${x} ${y}) scale(${Math.min(1, height / MARK_SIZE)})" />`;
    default:
      return svg`<rect class="item ${kind}" x=${left} y=${top} width=${width} height=${height} rx="4" .style=${paintStyle(paint)} />
        ${text ? svg`<text class="state on-${kind} ${paint ? "painted" : ""}" x=${x} y=${y}>${worded(text, t)}</text>` : nothing}`;
  }
}

/** A grid in its own units, plain enough to be drawn small. */
export function smallGrid(grid: Grid): TemplateResult {
  const at = (spot: number): string => centre(spot, grid).join(" ");
  const isPiece = (cell: Cell): boolean => cell.mark === "queen" || cell.mark === "knight";
  const pieces = grid.cells.filter(isPiece).map(({ spot }) => `M${at(spot)}h0`);
  const digit = ({ mark, spot, text }: Cell): TemplateResult => {
    const [x, y] = centre(spot, grid);
    return svg`<text class="${mark} ${grid.trail.includes(spot) ? "passed" : ""}" x=${x} y=${y}>${text}</text>`;
  };
  const digits = grid.cells.filter(({ mark }) => mark === "given" || mark === "written").map(digit);
  const walk = grid.traced
    ? svg`<path class="route" d=${trailPath(grid)} />`
    : svg`<path class="walked" d=${grid.trail.map((spot) => `M${at(spot)}m-50-50h100v100h-100z`).join("")} />`;
  return svg`${background(grid)}${walk}${digits}<path class="pieces" d=${pieces.join("")} />`;
}

export function face(mark: Mark, t: Words): unknown {
  const { face } = mark;
  const tokens = face.tokens.map((placed) => token(placed, mark, t));
  if (face.grid) {
    const scale = face.width / (CELL * Math.max(1, face.grid.columns));
    return svg`${outline(face, "card", 2)}<g class="small" transform="scale(${scale})">${smallGrid(face.grid)}</g>${outline(face, "frame", 2)}${tokens}`;
  }
  const isBoxed = face.filled || mark.status === "future";
  return [isBoxed ? outline(face, "box", 6) : nothing, tokens];
}
