import { html, svg, type TemplateResult } from "lit-html";
import type { Picture, State } from "../api";
import type { Words } from "../locales";
import { board } from "./board";
import { graph } from "./graph";
import { grid } from "./grid";
import type { Screen } from "./screen";
import { path, swaps, tiles } from "./tiles";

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
  /** The box of a candidate's spot, where each candidate has its own. */
  place?: (spot: number) => number[];
  /** For a screen reader. */
  description: string;
}

const DRAWERS = { board, tiles, swaps, grid, graph, path };

export function drawPicture(state: State, t: Words, before = state.picture): Drawing {
  const { picture } = state;
  const draw = DRAWERS[picture.kind] as (scene: Scene<Picture["kind"]>) => Drawing;
  return draw({ picture, before: before.kind === picture.kind ? before : picture, state, t });
}

export class PictureView {
  #shown: State | undefined;
  #before: State | undefined;

  draw({ t, player }: Screen, state: State, isPreview: boolean): TemplateResult {
    if (state !== this.#shown) [this.#before, this.#shown] = [this.#shown, state];
    const isNeighbour = this.#before && Math.abs(this.#before.step - state.step) === 1;
    const { viewBox, shapes, description, place } = drawPicture(
      state,
      t,
      isNeighbour ? this.#before?.picture : undefined,
    );
    // Digits and colours all go in one place, and are picked from the choice list alone.
    const hasOwnSpots = place && player.practice?.isOver === false;
    const targets = (hasOwnSpots ? state.choices : []).map(({ spot }, position) => {
      const [x, y, width, height] = place?.(spot) ?? [];
      return svg`<rect class="target" x=${x} y=${y} width=${width} height=${height} rx="12" @click=${() => player.answer(position)} />`;
    });
    return html`<div class="picture ${isPreview ? "preview" : ""} ${player.practice ? "unaided" : ""}" part="board">
      <svg class="figure" viewBox=${viewBox.join(" ")} role="img" aria-label=${description}>${shapes}${targets}</svg>
    </div>`;
  }
}
