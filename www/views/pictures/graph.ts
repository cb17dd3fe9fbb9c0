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
/** From the centre of a vertex to the pips that show the colours it has left. */
export const PIP_ORBIT = 56;

function point({ vertices }: Network, spot: number): [x: number, y: number] {
  const { x = 0, y = 0 } = vertices[spot] ?? {};
  return [Math.round(x * UNIT), Math.round(y * UNIT)];
}

/** A straight line, unless that would graze another vertex: then it bends away from it. */
function line(network: Network, from: number, to: number): string {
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
  return `M${x} ${y}Q${(x + toX) / 2 - bend * alongY} ${(y + toY) / 2 + bend * alongX} ${toX} ${toY}`;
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
    viewBox: [-margin, -margin, width * UNIT + 2 * margin, height * UNIT + 2 * margin],
    place: (spot) => [...point(picture, spot).map((middle) => middle - 44), 88, 88] as Box,
    shapes: svg`<path class="rules link" d=${edges.map((ends) => line(picture, ...ends)).join("")} />${legs}
      ${keyed(step, isWalk ? svg`<path class="gap" d=${fault} />` : svg`<path class="attack line" pathLength="1" d=${fault} />`)}
      ${vertices.map(dot)}`,
    description: [
      edges.map((ends) => ends.map(name).join("-")).join(", "),
      `${t.path} ${(isWalk ? trail.map(name) : colors.flatMap((color, spot) => (color ? `${name(spot)}: ${color}` : []))).join(", ")}`,
    ].join("; "),
  };
}
