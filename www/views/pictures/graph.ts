import { nothing, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Network, Vertex } from "../../engine/types";
import { shorten } from "../../locales/format";
import type { Box, Drawing, Sketch } from "./drawing";
import { paintStyle } from "./paints";

/** The minimum distance between two vertices, in pixels. */
const UNIT = 150;
const RADIUS = 40;
const MAX_WEIGHT_LABELS = 15;
/** From the centre of a vertex to the pips that show the colours it has left. */
export const PIP_ORBIT = 56;

type Point = [x: number, y: number];

/** Weights need longer edges. */
const unitOf = ({ weights }: Network): number => (weights.length > 0 ? 1.4 * UNIT : UNIT);

function point(network: Network, spot: number): Point {
  const { x = 0, y = 0 } = network.vertices[spot] ?? {};
  return [Math.round(x * unitOf(network)), Math.round(y * unitOf(network))];
}

/**
 * An edge as a quadratic Bézier curve: start, control point and end. It is straight unless it would touch another
 * vertex.
 */
function bezierPoints(network: Network, from: number, to: number): [Point, Point, Point] {
  const [x, y] = point(network, from);
  const [toX, toY] = point(network, to);
  const length = Math.hypot(toX - x, toY - y) || 1;
  const alongX = (toX - x) / length;
  const alongY = (toY - y) / length;
  let bend = 0;
  for (const spot of network.vertices.keys()) {
    const [otherX, otherY] = point(network, spot);
    const along = (otherX - x) * alongX + (otherY - y) * alongY;
    const offset = (otherY - y) * alongX - (otherX - x) * alongY;
    const isBetween = spot !== from && spot !== to && along > 0 && along < length;
    if (isBetween && Math.abs(offset) < 1.3 * RADIUS) bend = 2 * offset - (offset < 0 ? -3.6 : 3.6) * RADIUS;
  }
  return [
    [x, y],
    [(x + toX) / 2 - bend * alongY, (y + toY) / 2 + bend * alongX],
    [toX, toY],
  ];
}

function line(network: Network, from: number, to: number): string {
  const [start, ...rest] = bezierPoints(network, from, to);
  return `M${start}Q${rest}`;
}

/** Returns a function from a position along an edge, between 0 and 1, to its point. */
function curve(network: Network, from: number, to: number): (share: number) => Point {
  const [start, bend, end] = bezierPoints(network, from, to);
  const along = (share: number, axis: 0 | 1): number =>
    (1 - share) ** 2 * start[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * end[axis];
  return (share) => [along(share, 0), along(share, 1)];
}

/** The positions along an edge where its weight may be drawn, in order of preference. */
const LABEL_POSITIONS = [0.5, 0.4, 0.6, 0.3, 0.7];

/**
 * Draws each weight on its edge, as far from other edges and labels as possible. With many edges, only those on the
 * path get one.
 */
function weights(network: Network, trail: number[]): unknown {
  const isWalked = ([a, b]: number[]): boolean =>
    trail.some((spot, at) => (spot === a && trail[at + 1] === b) || (spot === b && trail[at + 1] === a));
  const shown = network.weights.flatMap((weight, index) => {
    const ends = network.edges[index];
    return ends && (network.weights.length <= MAX_WEIGHT_LABELS || isWalked(ends))
      ? { weight, at: curve(network, ...ends) }
      : [];
  });
  const edgeSamples = shown.map(({ at }) => Array.from({ length: 21 }, (_, index) => at(index / 20)));
  const taken: Point[] = [];
  return shown.map(({ weight, at }, index) => {
    const others = edgeSamples.toSpliced(index, 1).flat();
    const nearest = (points: Point[], [x, y]: Point): number =>
      Math.min(...points.map(([otherX, otherY]) => Math.hypot(otherX - x, otherY - y)));
    const clearance = (spot: Point): number => Math.min(0.8 * RADIUS, nearest(others, spot), nearest(taken, spot) / 2);
    const spot = LABEL_POSITIONS.map(at).reduce((best, candidate) =>
      clearance(candidate) > clearance(best) ? candidate : best,
    );
    taken.push(spot);
    return svg`<text class="weight" x=${spot[0]} y=${spot[1]}>${weight}</text>`;
  });
}

export function graph({ picture, before, state, t }: Sketch<"graph">): Drawing {
  const { vertices, edges, colors, trail } = picture;
  const { event, spot, culprit, step } = state;
  const isWalk = trail.length > 0;
  const solved = event?.kind === "solution" ? "solved" : "";
  const name = (spot: number): string => vertices[spot]?.label ?? "";
  const drawVertex = ({ label }: Vertex, index: number): TemplateResult => {
    const tried = index === spot && event?.kind === "reject" && !isWalk ? Number(event.choice) : 0;
    const color = colors[index] || tried;
    let role = "";
    if (index === spot) role = `cursor ${event?.kind}`;
    else if (index === culprit && !isWalk) role = "culprit";
    const placed = trail.includes(index) ? `placed ${solved}` : "";
    const letters = [...shorten(label, 10)];
    return svg`<g class="tile ${color ? "painted" : placed} ${role}" transform="translate(${point(picture, index)})">
      <rect x=${-RADIUS} y=${-RADIUS} width=${2 * RADIUS} height=${2 * RADIUS} rx=${RADIUS} .style=${paintStyle(color)} />
      <g transform="translate(0 ${color ? -10 : 0}) scale(${Math.min(0.9, 2.1 / letters.length)})"><text>${letters.join("")}</text></g>
      ${color ? svg`<g transform="translate(0 23) scale(.6)"><text>${color}</text></g>` : nothing}
    </g>`;
  };
  const walked = [...trail, ...before.trail.slice(trail.length)];
  const legs = walked.slice(1).map((to, index) => {
    const classes = `trail wide ${index + 1 < trail.length ? "" : "finished"} ${solved}`;
    return keyed(to, svg`<path class=${classes} pathLength="1" d=${line(picture, walked[index] ?? 0, to)} />`);
  });
  const conflictLine = spot === null || culprit === null ? "" : line(picture, culprit, spot);
  const width = Math.max(...vertices.map(({ x }) => x));
  const height = Math.max(...vertices.map(({ y }) => y));
  // Every coloured graph reserves space for pips, so that the picture keeps its size on steps that have none.
  const margin = isWalk ? 1.4 * RADIUS : PIP_ORBIT + 20;
  return {
    viewBox: [-margin, -margin, width * unitOf(picture) + 2 * margin, height * unitOf(picture) + 2 * margin],
    place: (spot) => [...point(picture, spot).map((middle) => middle - 44), 88, 88] as Box,
    shapes: svg`<path class="rules link" d=${edges.map((ends) => line(picture, ...ends)).join("")} />${legs}
      ${keyed(step, isWalk ? svg`<path class="gap" d=${conflictLine} />` : svg`<path class="attack line" pathLength="1" d=${conflictLine} />`)}
      ${weights(picture, trail)}${vertices.map(drawVertex)}`,
    description: [
      edges.map((ends) => ends.map(name).join("-")).join(", "),
      `${t.path} ${(isWalk ? trail.map(name) : colors.flatMap((color, spot) => (color ? `${name(spot)}: ${color}` : []))).join(", ")}`,
    ].join("; "),
  };
}
