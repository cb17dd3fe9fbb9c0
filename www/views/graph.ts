import { nothing, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Value } from "../api";
import { shorten, show } from "../locales/format";
import type { Drawing, Scene } from "./picture";

/** Each is also shown by its number. They keep clear of the hues that mean path, rejected and solution. */
const PAINTS = ["#f7d957", "#c9aef5", "#f7b3cf", "#c4e07a", "#a9e3ee", "#d9b78f", "#c5c9d2", "#fff3d6"];

/** Vertices stand on a circle. An edge that would graze one on its way bends towards the middle. */
export function graph({ picture: { vertices, edges, colors, route }, before, state, t }: Scene<"graph">): Drawing {
  const { event, spot, culprit, step } = state;
  const radius = Math.max(150, vertices.length * 19);
  const point = (vertex: number): [number, number] => {
    const angle = (2 * Math.PI * vertex) / vertices.length;
    return [Math.round(radius * Math.sin(angle)), Math.round(-radius * Math.cos(angle))];
  };
  const line = ([from = 0, to = 0]: number[]): string => {
    const [[x, y], [toX, toY]] = [point(from), point(to)];
    const middle = Math.hypot(x + toX, y + toY) / 2;
    const passesOthers = ![1, vertices.length - 1].includes(Math.abs(from - to));
    const pull = passesOthers ? Math.min(0.5, (radius - 85) / middle - 0.5) : 0.5;
    return `M${x} ${y}Q${(x + toX) * pull} ${(y + toY) * pull} ${toX} ${toY}`;
  };
  const name = (vertex: number): string => show(vertices[vertex] ?? "");
  const isSolved = event?.kind === "solution";
  const dot = (value: Value, vertex: number): TemplateResult => {
    const color =
      colors[vertex] ?? (vertex === spot && event?.kind === "reject" && !route.length ? Number(event.choice) : 0);
    const role = vertex === spot ? `cursor ${event?.kind}` : vertex === culprit && !route.length ? "culprit" : "";
    const visited = route.includes(vertex) ? `placed ${isSolved ? "solved" : ""}` : "";
    const letters = [...shorten(value, 10)];
    return svg`<g class="tile ${color ? "painted" : visited} ${role}" transform="translate(${point(vertex)})">
      <rect x="-40" y="-40" width="80" height="80" rx="40" .style=${color ? `fill:${PAINTS[color - 1]}` : ""} />
      <g transform="translate(0 ${color ? -10 : 0}) scale(${Math.min(0.9, 2.6 / letters.length)})"><text>${letters.join("")}</text></g>
      ${color ? svg`<g transform="translate(0 23) scale(.55)"><text>${color}</text></g>` : nothing}
    </g>`;
  };
  const legs = [...route, ...before.route.slice(route.length)].map((vertex, index, all) => {
    const look = `trail wide ${index < route.length ? "" : "finished"} ${isSolved ? "solved" : ""}`;
    return index
      ? keyed(vertex, svg`<path class=${look} pathLength="1" d=${line([all[index - 1] ?? 0, vertex])} />`)
      : nothing;
  });
  const fault = spot === null || culprit === null ? "" : line([culprit, spot]);
  const edge = radius + 50;
  return {
    viewBox: [-edge, -edge, 2 * edge, 2 * edge],
    place: route.length ? (vertex) => [...point(vertex).map((middle) => middle - 44), 88, 88] : undefined,
    shapes: svg`<path class="rules link" d=${edges.map(line).join("")} />${legs}
      ${keyed(step, route.length ? svg`<path class="gap" d=${fault} />` : svg`<path class="attack line" pathLength="1" d=${fault} />`)}
      ${vertices.map(dot)}`,
    description: [
      edges.map((ends) => ends.map(name).join("-")).join(", "),
      `${t.path} ${route.length ? route.map(name).join(", ") : colors.map((color, vertex) => `${name(vertex)}: ${color}`).join(", ")}`,
    ].join("; "),
  };
}
