import { nothing, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Network, Vertex } from "../../engine/types";
import { shorten } from "../../locales/format";
import type { Box, Drawing, Sketch } from "./drawing";

/** Each is also shown by its number. They keep clear of the hues that mean path, rejected and solution. */
export const PAINTS = ["#f7d957", "#c9aef5", "#f7b3cf", "#c4e07a", "#a9e3ee", "#d9b78f", "#c5c9d2", "#fff3d6"];

/** Pixels for the least distance between two vertices. */
const UNIT = 150;
const RADIUS = 40;
const MOST_WEIGHTS = 15;
/** From the centre of a vertex to the pips that show the colours it has left. */
export const PIP_ORBIT = 56;

type Point = [x: number, y: number];

/** Weights need longer edges. */
const unitOf = ({ weights }: Network): number => (weights.length > 0 ? 1.4 * UNIT : UNIT);

function point(network: Network, spot: number): Point {
  const { x = 0, y = 0 } = network.vertices[spot] ?? {};
  return [Math.round(x * unitOf(network)), Math.round(y * unitOf(network))];
}

/** An edge's ends, and between them what it bends towards. It is straight, unless it would graze another vertex. */
function course(network: Network, from: number, to: number): [Point, Point, Point] {
  const [[x, y], [toX, toY]] = [point(network, from), point(network, to)];
  const length = Math.hypot(toX - x, toY - y) || 1;
  const [alongX, alongY] = [(toX - x) / length, (toY - y) / length];
  let bend = 0;
  for (const spot of network.vertices.keys()) {
    const [otherX, otherY] = point(network, spot);
    const along = (otherX - x) * alongX + (otherY - y) * alongY;
    const aside = (otherY - y) * alongX - (otherX - x) * alongY;
    const isBetween = spot !== from && spot !== to && along > 0 && along < length;
    if (isBetween && Math.abs(aside) < 1.3 * RADIUS) bend = 2 * aside - (aside < 0 ? -3.6 : 3.6) * RADIUS;
  }
  return [
    [x, y],
    [(x + toX) / 2 - bend * alongY, (y + toY) / 2 + bend * alongX],
    [toX, toY],
  ];
}

function line(network: Network, from: number, to: number): string {
  const [start, ...rest] = course(network, from, to);
  return `M${start}Q${rest}`;
}

/** The point at each share of an edge's length. */
function curve(network: Network, from: number, to: number): (share: number) => Point {
  const [start, bend, end] = course(network, from, to);
  const along = (share: number, axis: 0 | 1): number =>
    (1 - share) ** 2 * start[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * end[axis];
  return (share) => [along(share, 0), along(share, 1)];
}

/** Where along its edge a weight may sit, the best first. */
const SHARES = [0.5, 0.4, 0.6, 0.3, 0.7];

/** Each weight sits on its edge, as clear of all else as it can. In a crowd, only those of the walk are shown. */
function weights(network: Network, trail: number[]): unknown {
  const isWalked = ([a, b]: number[]): boolean =>
    trail.some((spot, at) => (spot === a && trail[at + 1] === b) || (spot === b && trail[at + 1] === a));
  const shown = network.weights.flatMap((weight, index) => {
    const ends = network.edges[index];
    return ends && (network.weights.length <= MOST_WEIGHTS || isWalked(ends))
      ? { weight, at: curve(network, ...ends) }
      : [];
  });
  const courses = shown.map(({ at }) => Array.from({ length: 21 }, (_, index) => at(index / 20)));
  const taken: Point[] = [];
  return shown.map(({ weight, at }, index) => {
    const others = courses.toSpliced(index, 1).flat();
    const nearest = (points: Point[], [x, y]: Point): number =>
      Math.min(...points.map((it) => Math.hypot(it[0] - x, it[1] - y)));
    const clearance = (spot: Point): number => Math.min(0.8 * RADIUS, nearest(others, spot), nearest(taken, spot) / 2);
    const spot = SHARES.map(at).reduce((best, it) => (clearance(it) > clearance(best) ? it : best));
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
  const dot = ({ label }: Vertex, own: number): TemplateResult => {
    const tried = own === spot && event?.kind === "reject" && !isWalk ? Number(event.choice) : 0;
    const color = colors[own] || tried;
    const role = own === spot ? `cursor ${event?.kind}` : own === culprit && !isWalk ? "culprit" : "";
    const letters = [...shorten(label, 10)];
    return svg`<g class="tile ${color ? "painted" : trail.includes(own) ? `placed ${solved}` : ""} ${role}" transform="translate(${point(picture, own)})">
      <rect x=${-RADIUS} y=${-RADIUS} width=${2 * RADIUS} height=${2 * RADIUS} rx=${RADIUS} .style=${color ? `fill:${PAINTS[color - 1]}` : ""} />
      <g transform="translate(0 ${color ? -10 : 0}) scale(${Math.min(0.9, 2.1 / letters.length)})"><text>${letters.join("")}</text></g>
      ${color ? svg`<g transform="translate(0 23) scale(.6)"><text>${color}</text></g>` : nothing}
    </g>`;
  };
  const walked = [...trail, ...before.trail.slice(trail.length)];
  const legs = walked.slice(1).map((to, index) => {
    const look = `trail wide ${index + 1 < trail.length ? "" : "finished"} ${solved}`;
    return keyed(to, svg`<path class=${look} pathLength="1" d=${line(picture, walked[index] ?? 0, to)} />`);
  });
  const fault = spot === null || culprit === null ? "" : line(picture, culprit, spot);
  const [width, height] = [Math.max(...vertices.map(({ x }) => x)), Math.max(...vertices.map(({ y }) => y))];
  // The last choice leaves no pips, and the picture must keep its size, so any coloured graph has room for them.
  const margin = isWalk ? 1.4 * RADIUS : PIP_ORBIT + 20;
  return {
    viewBox: [-margin, -margin, width * unitOf(picture) + 2 * margin, height * unitOf(picture) + 2 * margin],
    place: (spot) => [...point(picture, spot).map((middle) => middle - 44), 88, 88] as Box,
    shapes: svg`<path class="rules link" d=${edges.map((ends) => line(picture, ...ends)).join("")} />${legs}
      ${keyed(step, isWalk ? svg`<path class="gap" d=${fault} />` : svg`<path class="attack line" pathLength="1" d=${fault} />`)}
      ${weights(picture, trail)}${vertices.map(dot)}`,
    description: [
      edges.map((ends) => ends.map(name).join("-")).join(", "),
      `${t.path} ${(isWalk ? trail.map(name) : colors.flatMap((color, spot) => (color ? `${name(spot)}: ${color}` : []))).join(", ")}`,
    ].join("; "),
  };
}
