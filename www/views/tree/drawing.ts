// What a camera sees of a run's tree. The screen and the animation both draw this.
import { nothing, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Extent, Mark, TreeRequest } from "../../engine/types";
import type { Words } from "../../locales";
import type { Lane } from "../../player/lane";
import type { Player } from "../../player/player";
import type { Camera } from "./camera";
import { captions, GUTTER } from "./key";
import { dots, edges, indexed, nodes } from "./shapes";

/** With more marks than this, fast play draws only the path in full. */
const MOST_AT_SPEED = 80;

export interface Shot {
  extent: Extent;
  marks: Mark[];
}

/** The tree that the settings ask for, in a room of this size. */
export function treeRequest({ presentation }: Player, [width, height]: [number, number]): TreeRequest {
  const { nodes, open, future, practice } = presentation;
  const states = nodes === "auto" ? undefined : nodes === "state";
  return { width, height, states, open, future: practice ? "secret" : future ? "outlined" : "hidden" };
}

export function shoot({ run, timeline, isExhausted }: Lane, camera: Camera, request: TreeRequest): Shot {
  const extent = run.arrange(request);
  camera.aim(extent, Math.max(0, ...timeline.columns.map((column) => column.deepest)), isExhausted);
  return { extent, marks: run.marks(camera.window) };
}

export function treeShapes({ extent, marks }: Shot, lane: Lane, camera: Camera, t: Words, isFast: boolean): unknown {
  const { spacing, scale, left, top, zoom, height } = camera;
  // Text is the slow part of SVG, and at speed only the path can be read.
  const isHurried = isFast && (!extent.whole || marks.length > MOST_AT_SPEED);
  const isFull = (mark: Mark): boolean => camera.isLegible && (!isHurried || mark.status === "path");
  const [full, dotted] = [marks.filter(isFull), marks.filter((mark) => !isFull(mark))];
  const lines = camera.isLegible ? edges(marks, spacing, extent.states, isHurried) : nothing;
  const crowd = dotted.length > 0 ? dots(dotted, spacing, !camera.isLegible) : nothing;

  const row = spacing.row * scale;
  const every = Math.ceil((18 * zoom) / row);
  const caption = (text: string, depth: number): unknown => {
    const y = (depth + 1) * row - spacing.lift * scale;
    return top + y > 0 && top + y < height && depth % every === 0
      ? svg`<text x=${10 * zoom} y=${Math.round(y)}>${text}</text>`
      : nothing;
  };
  return svg`<g class=${camera.mode === "free" ? "" : "slide"} transform="translate(${left} ${top}) scale(${scale})">
      ${lines}${crowd}${keyed(lane, nodes(full, indexed(full), spacing, extent.states, t, isHurried))}
    </g>
    <rect class="gutter" width=${(GUTTER - 4) * zoom} height=${height} />
    <g class="levels" transform="translate(0 ${Math.round(top)})" font-size=${13 * zoom}>${captions(extent, lane, t).map(caption)}</g>`;
}
