// What a camera sees of a run's tree. The screen and the animation both draw this.
import { nothing, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Extent, Mark, TreeRequest } from "../../engine/types";
import type { Words } from "../../locales";
import type { Lane } from "../../player/lane";
import type { Player } from "../../player/player";
import type { Camera } from "./camera";
import { captions } from "./captions";
import { dots, edges, nodes } from "./shapes";

/** With more marks than this, fast play draws only the path in full. */
const MOST_AT_SPEED = 80;
/** The size of the tree's text at a scale of 1. */
const FONT_SIZE = 14;

export interface Shot {
  extent: Extent;
  marks: Mark[];
}

/** The tree that the settings ask for, in a room of this size and with no text under `leastText` pixels. */
export function treeRequest(
  { presentation }: Pick<Player, "presentation">,
  [width, height]: [number, number],
  leastText = 12,
): TreeRequest {
  const { nodes, cuts, direction, open, subproblems, future, practice } = presentation;
  return {
    width,
    height,
    leastScale: (leastText + 0.01) / FONT_SIZE,
    overflow: 1,
    settings: { nodes, cuts, direction, open, subproblems: String(subproblems) },
    future: practice ? "secret" : future ? "outlined" : "hidden",
  };
}

/** Of two compared runs, the other one if it is the larger. Its tree sets the scale of both. */
export function largerRival({ lanes }: Player, lane: Lane): Lane | undefined {
  const [first, second] = lanes;
  const larger = first && second && second.run.known.calls > first.run.known.calls ? second : first;
  return larger === lane ? undefined : larger;
}

/** Lays out a run's tree. `rivalRequest` gives the request that the tree beside it is drawn with. */
export function arrange(player: Player, lane: Lane, request: TreeRequest, rivalRequest = (_: Lane) => request): Extent {
  const larger = largerRival(player, lane);
  larger?.run.arrange(rivalRequest(larger));
  return lane.run.arrange(request, larger?.run);
}

export function shoot(lane: Lane, camera: Camera, extent: Extent, pointed?: number): Shot {
  camera.aim(extent);
  return { extent, marks: lane.run.marks(camera.window, pointed) };
}

export function treeShapes({ extent, marks }: Shot, lane: Lane, camera: Camera, t: Words, isFast: boolean): unknown {
  const { scales, offset, isLegible, gutter, across } = camera;
  // Text is the slow part of SVG, and at speed only the path can be read.
  const isFastPlay = isFast && (!extent.whole || marks.length > MOST_AT_SPEED);
  const isFull = (mark: Mark): boolean => isLegible && (!isFastPlay || mark.status === "path");
  const [full, dotted] = [marks.filter(isFull), marks.filter((mark) => !isFull(mark))];
  const along = across === 0 ? 1 : 0;
  const frame = {
    offset: offset[along],
    scale: scales[along],
    textScale: camera.captionScale,
    length: along ? camera.height : camera.width,
  };
  // Nodes that have been moved into the captions' room slide under this.
  const isCovering = camera.overflows(across) || camera.mode === "free";
  return svg`<g class=${camera.mode === "free" ? "" : "slide"} transform="translate(${offset}) scale(${scales})">
      ${isLegible ? edges(marks, isFastPlay) : nothing}${dotted.length > 0 ? dots(dotted, !isLegible) : nothing}
      ${keyed(lane, nodes(full, extent.direction, t, isFastPlay))}
    </g>
    ${isCovering ? svg`<rect class="gutter" width=${along ? gutter : camera.width} height=${along ? camera.height : gutter} />` : nothing}
    ${captions(extent, lane, frame, t)}`;
}
