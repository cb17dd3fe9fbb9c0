import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { State } from "../../engine/types";
import type { Lane } from "../../player/lane";
import { motion } from "../motion";
import { hiddenHeading } from "../navigation";
import type { View } from "../view";
import { drawPicture } from "./draw";
import { gridEditor } from "./grid-editor";

/** Draws the board. It remembers the previous step, so that removed pieces can be animated out. */
export class PictureView {
  #current: State | undefined;
  #previous: State | undefined;

  draw(view: View, lane: Lane): TemplateResult {
    const { t, player } = view;
    const editor = lane === player.lane ? gridEditor(view) : undefined;
    const verdict = player.practice?.verdict;
    const preview = player.overlays.preview(lane);
    const state = verdict?.kind === "rejected" ? verdict.state : (preview ?? lane.answer ?? lane.state);
    const caption =
      state === lane.answer && (state.best === undefined ? t.lastSolution(state.counts.solutions) : t.bestSolution);
    if (state !== this.#current) [this.#previous, this.#current] = [this.#current, state];
    const before =
      this.#previous && Math.abs(this.#previous.step - state.step) === 1 ? this.#previous.picture : undefined;
    const { viewBox, shapes, description, place } = drawPicture(state, t, before);
    // Where candidates compete for one spot, as digits and colours do, a click there would not say which is meant.
    const hasOwnSpots = new Set(state.choices.map(({ spot }) => spot)).size === state.choices.length;
    const moves = place && hasOwnSpots && player.practice?.isFinished === false ? state.choices : [];
    const targets = moves.map(({ spot }, position) => {
      const [x, y, width, height] = place?.(spot ?? 0) ?? [];
      const answer = ({ detail }: MouseEvent): unknown => player.practice?.answer(position, detail > 1);
      return svg`<rect class="target" x=${x} y=${y} width=${width} height=${height} rx="12" @click=${answer} />`;
    });
    const { picture } = state;
    const hasSmallDetail =
      picture.kind === "grid"
        ? !picture.checkered && picture.rows > 6
        : picture.kind === "graph" && picture.vertices.length > 5;
    return html`<div class="picture ${picture.kind} ${preview ? "preview" : ""} ${player.practice || player.tour?.isAsking ? "unaided" : ""} ${editor ? "editable" : ""} ${hasSmallDetail ? "small-detail" : ""}" part="board" .style=${`--shape:${viewBox[2] / viewBox[3]}`}>
      ${hiddenHeading(t.parts.board)}
      ${caption ? html`<strong class="answer-caption">${caption}</strong>` : nothing}
      <svg class="figure ${preview ? "" : motion(player)}" viewBox=${viewBox.join(" ")} role="img" aria-label=${description}><g aria-hidden="true">${shapes}${targets}</g></svg>
      ${editor?.opener() ?? nothing}
    </div>`;
  }
}
