// Where a graph's vertices are drawn. Each is a disc, or a pill if its name is a word.
import type { Network } from "../../engine/types";
import { shorten } from "../../locales/format";
import { textWidth } from "../text-width";

/** The minimum distance between two vertices, in pixels. */
const UNIT = 150;
export const RADIUS = 40;
/** The size of a tile's text in `figures.css`. */
const FONT_SIZE = 40;
const MAX_NAME_LENGTH = 14;
const PADDING = 12;
const GAP = 36;

export interface PlacedVertex {
  name: string;
  x: number;
  y: number;
  halfWidth: number;
}

/** Scales the engine's layout, and stretches it sideways until no two names touch. */
export function placeVertices({ vertices, weights, directed }: Network): PlacedVertex[] {
  // Weights need longer edges, and one for each way longer still.
  const unit = UNIT * (directed ? 1.8 : weights.length > 0 ? 1.4 : 1);
  const placed = vertices.map(({ label, x, y }) => {
    const name = shorten(label, MAX_NAME_LENGTH);
    return { name, x: x * unit, y: y * unit, halfWidth: Math.max(RADIUS, textWidth(name, FONT_SIZE) / 2 + PADDING) };
  });
  let stretch = 1;
  for (const left of placed) {
    for (const right of placed) {
      const isBeside = left.x < right.x && Math.abs(left.y - right.y) < 2 * RADIUS + PADDING;
      if (isBeside) stretch = Math.max(stretch, (left.halfWidth + right.halfWidth + GAP) / (right.x - left.x));
    }
  }
  return placed.map((vertex) => ({ ...vertex, x: Math.round(vertex.x * stretch), y: Math.round(vertex.y) }));
}
