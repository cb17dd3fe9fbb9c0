import { nothing, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Network } from "../../engine/types";
import type { Box, Drawing, Sketch } from "./drawing";
import { paintStyle } from "./paints";
import { type PlacedVertex, placeVertices, RADIUS } from "./vertices";

const MAX_WEIGHT_LABELS = 15;
/** From the centre of a vertex to the pips that show the colours it has left. */
export const PIP_ORBIT = 56;

/** How far the control point of a one-way edge lies to its right, as a share of its length. */
const ONE_WAY_BEND = 0.24;

type Point = [x: number, y: number];

/** What the shape of an edge depends on. */
interface Plan {
  vertices: PlacedVertex[];
  directed: boolean;
}

function point(vertices: PlacedVertex[], spot: number): Point {
  const { x = 0, y = 0 } = vertices[spot] ?? {};
  return [x, y];
}

/**
 * An edge as a quadratic Bézier curve: start, control point and end. It is straight unless it would touch another
 * vertex. One-way edges keep to their right, so that the two ways between two vertices stay apart.
 */
function bezierPoints({ vertices, directed }: Plan, from: number, to: number): [Point, Point, Point] {
  const [x, y] = point(vertices, from);
  const [toX, toY] = point(vertices, to);
  const length = Math.hypot(toX - x, toY - y) || 1;
  const alongX = (toX - x) / length;
  const alongY = (toY - y) / length;
  let bend = 0;
  for (const [spot, { x: otherX, y: otherY, halfWidth }] of vertices.entries()) {
    const reach = RADIUS + (halfWidth - RADIUS) * Math.abs(alongY);
    const along = (otherX - x) * alongX + (otherY - y) * alongY;
    const offset = (otherY - y) * alongX - (otherX - x) * alongY;
    const isBetween = spot !== from && spot !== to && along > 0 && along < length;
    if (isBetween && Math.abs(offset) < reach + 0.3 * RADIUS)
      bend = 2 * offset - (offset < 0 ? -2 : 2) * (reach + 0.8 * RADIUS);
  }
  if (directed) bend += ONE_WAY_BEND * length;
  return [
    [x, y],
    [(x + toX) / 2 - bend * alongY, (y + toY) / 2 + bend * alongX],
    [toX, toY],
  ];
}

function line(plan: Plan, from: number, to: number): string {
  const [start, ...rest] = bezierPoints(plan, from, to);
  return `M${start}Q${rest}`;
}

/** Returns a function from a position along an edge, between 0 and 1, to its point. */
function curve(plan: Plan, from: number, to: number): (share: number) => Point {
  const [start, bend, end] = bezierPoints(plan, from, to);
  const along = (share: number, axis: 0 | 1): number =>
    (1 - share) ** 2 * start[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * end[axis];
  return (share) => [along(share, 0), along(share, 1)];
}

/** The head of a one-way edge, with its tip where the edge meets its vertex. */
function arrowhead(plan: Plan, from: number, to: number): string {
  const [at, [toX, toY]] = [curve(plan, from, to), point(plan.vertices, to)];
  const straight = (plan.vertices[to]?.halfWidth ?? RADIUS) - RADIUS;
  const isInside = ([x, y]: Point): boolean =>
    Math.hypot(Math.max(0, Math.abs(x - toX) - straight), y - toY) < RADIUS + 3;
  let share = 1;
  while (share > 0.5 && isInside(at(share))) share -= 0.01;
  const [[x, y], [backX, backY]] = [at(share), at(share - 0.05)];
  const barb = (turn: number): Point => {
    const angle = Math.atan2(backY - y, backX - x) + turn;
    return [x + 26 * Math.cos(angle), y + 26 * Math.sin(angle)];
  };
  return `M${x},${y}L${barb(0.35)}L${barb(-0.35)}z`;
}

/** The positions along an edge where its weight may be drawn, in order of preference. */
const LABEL_POSITIONS = [0.5, 0.4, 0.6, 0.3, 0.7];

/**
 * Draws each weight on its edge, as far from other edges and labels as possible. With many edges, only those on the
 * path get one.
 */
function weights(network: Network, plan: Plan, trail: number[]): unknown {
  const isWalked = ([a, b]: number[]): boolean =>
    trail.some(
      (spot, at) => (spot === a && trail[at + 1] === b) || (!plan.directed && spot === b && trail[at + 1] === a),
    );
  const shown = network.weights.flatMap((weight, index) => {
    const ends = network.edges[index];
    return ends && (network.weights.length <= MAX_WEIGHT_LABELS || isWalked(ends))
      ? { weight, at: curve(plan, ...ends) }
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
  const { edges, colors, trail, directed } = picture;
  const vertices = placeVertices(picture);
  const plan = { vertices, directed };
  const { event, spot, culprit, step } = state;
  const isWalk = trail.length > 0;
  const solved = event?.kind === "solution" ? "solved" : "";
  const name = (spot: number): string => picture.vertices[spot]?.label ?? "";
  const drawVertex = ({ name, halfWidth }: PlacedVertex, index: number): TemplateResult => {
    const tried = index === spot && event?.kind === "reject" && !isWalk ? Number(event.choice) : 0;
    const color = colors[index] || tried;
    let role = "";
    if (index === spot) role = `cursor ${event?.kind}`;
    else if (index === culprit && !isWalk) role = "culprit";
    const placed = trail.includes(index) ? `placed ${solved}` : "";
    return svg`<g class="tile ${color ? "painted" : placed} ${role}" transform="translate(${point(vertices, index)})">
      <rect x=${-halfWidth} y=${-RADIUS} width=${2 * halfWidth} height=${2 * RADIUS} rx=${RADIUS} .style=${paintStyle(color)} />
      <text y=${color ? -12 : 0}>${name}</text>
      ${color ? svg`<g transform="translate(0 22) scale(.75)"><text>${color}</text></g>` : nothing}
    </g>`;
  };
  const walked = [...trail, ...before.trail.slice(trail.length)];
  const legs = walked.slice(1).map((to, index) => {
    const classes = `trail wide ${index + 1 < trail.length ? "" : "finished"} ${solved}`;
    return keyed(to, svg`<path class=${classes} pathLength="1" d=${line(plan, walked[index] ?? 0, to)} />`);
  });
  const conflictLine = spot === null || culprit === null ? "" : line(plan, culprit, spot);
  const left = Math.min(...vertices.map(({ x, halfWidth }) => x - halfWidth));
  const right = Math.max(...vertices.map(({ x, halfWidth }) => x + halfWidth));
  const height = Math.max(...vertices.map(({ y }) => y));
  // Every coloured graph reserves space for pips, so that the picture keeps its size on steps that have none.
  const margin = isWalk ? 0.4 * RADIUS : PIP_ORBIT + 20 - RADIUS;
  const top = 1.4 * RADIUS;
  const place = (spot: number): Box => {
    const { x = 0, y = 0, halfWidth = RADIUS } = vertices[spot] ?? {};
    return [x - halfWidth - 4, y - RADIUS - 4, 2 * halfWidth + 8, 2 * RADIUS + 8];
  };
  return {
    viewBox: [left - margin, -top, right - left + 2 * margin, top + height + RADIUS + margin],
    place,
    shapes: svg`<path class="rules link" d=${edges.map((ends) => line(plan, ...ends)).join("")} />${legs}
      ${directed ? svg`<path class="arrowheads" d=${edges.map((ends) => arrowhead(plan, ...ends)).join("")} />` : nothing}
      ${keyed(step, isWalk ? svg`<path class="gap" d=${conflictLine} />` : svg`<path class="attack line" pathLength="1" d=${conflictLine} />`)}
      ${weights(picture, plan, trail)}${vertices.map(drawVertex)}`,
    description: [
      edges.map((ends) => ends.map(name).join(directed ? "→" : "-")).join(", "),
      `${t.path} ${(isWalk ? trail.map(name) : colors.flatMap((color, spot) => (color ? `${name(spot)}: ${color}` : []))).join(", ")}`,
    ].join("; "),
  };
}
