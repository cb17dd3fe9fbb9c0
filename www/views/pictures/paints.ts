/**
 * The colours of items and of a graph's vertices. None is the only sign of anything, since each goes with a label.
 * They are soft, and keep clear of the strong hues that mean path, rejected and solution.
 */
const PAINTS = ["#f7d957", "#c9aef5", "#a9e3ee", "#f7b3cf", "#c4e07a", "#e3bd92", "#b9c6f2", "#fff3d6"];

/** A colour, counted from 1. Past the last, the colours begin again. */
export function paintColor(paint: number): string | undefined {
  return PAINTS[(paint - 1) % PAINTS.length];
}

/** The style that fills a shape with a colour. */
export function paintStyle(paint: number | null | undefined): string {
  return paint ? `fill:${paintColor(paint)}` : "";
}
