// The marks of the tree as SVG, in pixels from the root.

import { nothing, svg, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Mark } from "../../engine/types";
import type { Words } from "../../locales";
import { brief } from "../../locales/format";
import type { Scale } from "./camera";

/** Below this many pixels to a unit, labels cannot be read and nodes become dots. */
export const LEGIBLE = 13;
const STAR = "M0-1 .29-.4.95-.31.48.15.59.81 0 .5-.59.81-.48.15-.95-.31-.29-.4z";

/** The pixels to a unit of a node's own size. */
function nodeSize({ x, y }: Scale): number {
  return Math.min(x, y / 1.3, 36 + x / 5);
}

const round = (pixels: number): number => Math.round(pixels * 10) / 10;

function edge(mark: Mark, scale: Scale, radius: number): string {
  if (mark.depth === 0) return "";
  const [from, to] = [round(mark.parentX * scale.x), round(mark.x * scale.x)];
  const [top, bottom] = [round((mark.depth - 1) * scale.y + radius), round(mark.depth * scale.y - radius)];
  const middle = round((top + bottom) / 2);
  return `M${from} ${top}C${from} ${middle} ${to} ${middle} ${to} ${bottom}`;
}

/** Drawn 100 high, and scaled. */
function node(mark: Mark, scale: Scale, t: Words): TemplateResult {
  const { id, label, status, totals, folded, solved, current } = mark;
  const half = mark.width * 50 - 7;
  const finds = folded && totals?.solutions ? totals.solutions : 0;
  const place = `translate(${round(mark.x * scale.x)} ${round(mark.depth * scale.y)}) scale(${nodeSize(scale) / 100})`;
  const fold = totals
    ? svg`<g class="fold ${finds ? "fruitful" : ""}" data-fold transform="translate(${half + 6})">
        <title>${t.subtree(totals)}</title><rect y="-45" width=${folded ? 150 : 60} height="90" />
        <path d=${folded ? "M2 24 20-24 38 24z" : "M6 12 24-10 42 12"} class=${folded ? "" : "open"} />
        ${folded ? svg`<text x="43" y=${finds ? -20 : 2}>${brief(totals.calls)}</text>` : nothing}
        ${finds ? svg`<text class="finds" x="43" y="24">★${brief(finds)}</text>` : nothing}
      </g>`
    : nothing;
  return svg`<g class="node ${status} ${solved ? "solved" : ""} ${current ? "current" : ""}" data-id=${id} transform=${place}>
    <rect class="halo" x=${-half - 13} y="-56" width=${2 * half + 26} height="112" rx="56" />
    <rect class="box" x=${-half} y="-43" width=${2 * half} height="86" rx="43" />
    <text class="label">${label}</text>
    ${status === "rejected" ? svg`<path class="strike" d="M${half - 22}-44l24 24m0-24-24 24" />` : nothing}
    ${solved ? svg`<path class="star" d=${STAR} transform="translate(${half - 6} -38) scale(27)" />` : nothing}${fold}
  </g>`;
}

/** A few paths for any number of nodes. */
function dots(marks: Mark[], scale: Scale): TemplateResult[] {
  const kinds = ["future", "rejected", "finished", "solved", "path"];
  return kinds.map((kind) => {
    const own = marks.filter((mark) => (mark.solved && mark.status !== "path" ? "solved" : mark.status) === kind);
    const points = own.map((mark) => `M${round(mark.x * scale.x)} ${round(mark.depth * scale.y)}h0`);
    const width = Math.max(
      kind === "solved" || kind === "path" ? 8 : 3,
      nodeSize(scale) * (kind === "future" || kind === "rejected" ? 0.35 : 0.7),
    );
    return svg`<g class="crowd ${kind}"><path class="edge" d=${own.map((mark) => edge(mark, scale, 0)).join("")} />
      <path class="dots" stroke-width=${width} d=${points.join("")} /></g>`;
  });
}

export function treeShapes(marks: Mark[], scale: Scale, t: Words, isFast: boolean): unknown {
  if (scale.x < LEGIBLE) return dots(marks, scale);
  const draw = (mark: Mark): TemplateResult => node(mark, scale, t);
  // Text is the slow part of SVG, and at speed only the path can be read.
  if (isFast) {
    return [dots(marks, scale), marks.filter((mark) => mark.status === "path").map(draw)];
  }
  const radius = 0.43 * nodeSize(scale);
  const edges = ["future", "rejected", "finished", "path"].map((status) => {
    const own = marks.filter((mark) => mark.status === status);
    return svg`<path class="edge ${status}" d=${own.map((mark) => edge(mark, scale, radius)).join("")} />`;
  });
  // The edge just left stays a step longer, to be seen retracting.
  const trail = marks.filter((mark) => mark.status === "path" || (mark.current && mark.status === "finished"));
  const id = (mark: Mark): number => mark.id;
  const trailEdge = (mark: Mark): TemplateResult =>
    svg`<path class="trail ${mark.status}" pathLength="1" d=${edge(mark, scale, radius)} />`;
  return svg`${edges}${repeat(trail, id, trailEdge)}${repeat(marks, id, draw)}`;
}
