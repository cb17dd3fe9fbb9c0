import type { Picture, State } from "../../engine/types";
import type { Words } from "../../locales";

export type PictureOf<Kind extends Picture["kind"]> = Extract<Picture, { kind: Kind }>;

/** The input for drawing a picture. Animations come from the difference between `before` and `picture`. */
export interface Sketch<Kind extends Picture["kind"]> {
  picture: PictureOf<Kind>;
  before: PictureOf<Kind>;
  state: State;
  t: Words;
}

export type Box = [x: number, y: number, width: number, height: number];

export interface Drawing {
  viewBox: Box;
  shapes: unknown;
  /** The bounding box of a spot: a cell, a tile or a vertex, by its index. */
  place?: (spot: number) => Box;
  /** For a screen reader. */
  description: string;
}
