// What a printed page shows in place of the player: the step as one figure, with its sentence.
import { html, nothing, type TemplateResult } from "lit-html";
import { sentence, statement, story } from "../locales";
import type { Lane } from "../player/lane";
import { cropped, inputsLine } from "./export/figures";
import { laneName } from "./panels/banners";
import { PictureView } from "./pictures/picture";
import { arrange, treeRequest } from "./tree/drawing";
import { legend, legendList } from "./tree/legend";
import { edges, nodes } from "./tree/shapes";
import type { View } from "./view";

/** The room for trees on a sheet of paper, in pixels. */
const PAPER = { width: 680, height: 520 };

/** The tree is laid out anew for paper, so the size of the window and the reader's zoom do not crop it. */
function tree({ player, t }: View, lane: Lane): TemplateResult {
  const extent = arrange(player, lane, treeRequest(player, [PAPER.width / player.lanes.length, PAPER.height], 10));
  const marks = lane.run.marks({ bounds: extent.bounds, grain: 0 });
  const { x, y, width, height, levels } = cropped(extent, lane, t);
  return html`<svg class="figure" width=${width * extent.scale} viewBox="0 0 ${width} ${height}">
      ${levels}<g transform="translate(${x} ${y})">${edges(marks)}${nodes(marks, extent.direction, t)}</g>
    </svg>${legendList(legend(marks, lane, t))}`;
}

export function printout(view: View): unknown {
  const { t, player } = view;
  const { lanes } = player;
  const figure = (lane: Lane): TemplateResult => html`<figure>
    <figcaption>
      <p>
        <b>${lanes.length > 1 ? laneName(view, lane) : story(lane.subject, t).title}</b>
        ${statement(lane.state, lane, t)}<i>${inputsLine(lane, t, lane.state.step)}</i>
      </p>
      ${view.shows("board") ? new PictureView().draw(view, lane) : nothing}
    </figcaption>
    ${view.shows("tree") ? tree(view, lane) : nothing}
    <p>${lane.state.step > 0 && view.shows("sentence") ? sentence(lane.state, lane, t) : nothing}</p>
  </figure>`;
  const hasFigure = lanes.length > 0 && (view.shows("board") || view.shows("tree"));
  const program = player.subject.panel ? html`<pre class="printout">${player.texts.source}</pre>` : nothing;
  return hasFigure ? html`<div class="printout">${lanes.map(figure)}</div>${program}` : nothing;
}
