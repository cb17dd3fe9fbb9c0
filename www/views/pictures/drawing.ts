import type { Picture, State } from "../../engine/types";
import type { Words } from "../../locales";

export type PictureOf<Kind extends Picture["kind"]> = Extract<Picture, { kind: Kind }>;

/** What a picture is drawn from. Its motion comes from the difference with the picture before. */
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
  /** The box of a spot. */
  place?: (spot: number) => Box;
  /** For a screen reader. */
  description: string;
}
