import { html, type TemplateResult } from "lit/html.js";
import type { Picture, State } from "../api";
import type { Words } from "../locales";
import { board } from "./board";
import type { Screen } from "./screen";
import { swaps, tiles } from "./tiles";

/** What a picture is drawn from. Its motion comes from the difference with the picture before. */
export interface Scene<Kind extends Picture["kind"]> {
  picture: Extract<Picture, { kind: Kind }>;
  before: Extract<Picture, { kind: Kind }>;
  state: State;
  t: Words;
}

export interface Drawing {
  viewBox: [x: number, y: number, width: number, height: number];
  shapes: unknown;
  /** For a screen reader. */
  description: string;
}

const DRAWERS = { board, tiles, swaps };

export function drawPicture(state: State, t: Words, before = state.picture): Drawing {
  const { picture } = state;
  const draw = DRAWERS[picture.kind] as (scene: Scene<Picture["kind"]>) => Drawing;
  return draw({ picture, before: before.kind === picture.kind ? before : picture, state, t });
}

export class PictureView {
  #shown: State | undefined;
  #before: State | undefined;

  draw({ t, preview }: Screen, state: State): TemplateResult {
    if (state !== this.#shown) [this.#before, this.#shown] = [this.#shown, state];
    const isNeighbour = this.#before && Math.abs(this.#before.step - state.step) === 1;
    const { viewBox, shapes, description } = drawPicture(state, t, isNeighbour ? this.#before?.picture : undefined);
    return html`<div class="picture ${preview ? "preview" : ""}" part="board">
      <svg class="figure" viewBox=${viewBox.join(" ")} role="img" aria-label=${description}>${shapes}</svg>
    </div>`;
  }
}
