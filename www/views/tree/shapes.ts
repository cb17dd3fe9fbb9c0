// The marks of the tree as SVG, in the drawing's own pixels. A node hangs from the middle of its top edge.
import { nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { CutMark, Fold, Mark, Siblings } from "../../engine/types";
import { type Words, worded } from "../../locales";
import { brief, count } from "../../locales/format";
import { PAINTS } from "../pictures/graph";
import { box, miniature } from "./miniature";

/** How the layout's places become pixels. */
export interface Spacing {
  /** What places across are multiplied by. */
  stretch: number;
  /** From the top of one row to the top of the next. */
  row: number;
  /** How far above its node the label of an edge is. */
  lift: number;
}

/** Strokes about the origin, 12 pixels across. */
export const CUT_MARKS: Record<CutMark, string> = {
  cross: "M-4.5-4.5 4.5 4.5M4.5-4.5-4.5 4.5",
  used: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0M-3.5 3.5 3.5-3.5",
  repeat: "M-5-2.3h10M-5 2.3h10",
  limit: "M0-5v9M-5.5 4h11",
  row: "M-6 0h12M-3-3-6 0-3 3M3-3 6 0 3 3",
  column: "M0-6v12M-3-3 0-6 3-3M-3 3 0 6 3 3",
  box: "M-4.5-4.5h9v9h-9z",
};
export const STAR = "M0-7 2-2.8 6.7-2.2 3.4 1.1 4.1 5.7 0 3.5-4.1 5.7-3.4 1.1-6.7-2.2-2-2.8z";
export const ELLIPSIS = "M-7 0h0M0 0h0M7 0h0";
export const TRIANGLE = "M0-7 10 7h-20z";

const round = (pixels: number): number => Math.round(pixels * 10) / 10;

export function place({ x, depth }: Mark, { stretch, row }: Spacing): [x: number, y: number] {
  return [round(x * stretch), round(depth * row)];
}

export function isInset(mark: Mark): boolean {
  return typeof mark.cut?.spot === "number";
}

/** A node that shows no more than its choice has that inside it. Any other has it on its edge. */
function hasEdgeLabel(mark: Mark, states: boolean): boolean {
  return mark.depth > 0 && !mark.siblings && (states || mark.height === 0 || mark.fold?.folded === true);
}

/** The edge comes straight down through its label, so that labels are as far apart as their nodes. */
function edge(mark: Mark, spacing: Spacing, states: boolean): string {
  if (mark.depth === 0 || isInset(mark)) return "";
  const [x, y] = place(mark, spacing);
  const from = `M${round(mark.parentX * spacing.stretch)} ${round(y - spacing.row + mark.parentHeight)}`;
  return hasEdgeLabel(mark, states) ? `${from}L${x} ${y - spacing.lift}V${y}` : `${from}L${x} ${y}`;
}

function edgeLabel({ label, paint }: Mark, lift: number, t: Words): TemplateResult {
  const text = worded(label, t);
  // A Chinese character is as wide as two letters.
  const width = Math.max(16, 8.5 * text.replace(/[\u2e80-\ud7ff]/g, "..").length + 7);
  const fill = paint ? `fill:${PAINTS[paint - 1]}` : "";
  return svg`<g class="tag ${paint ? "painted" : ""}" transform="translate(0 ${-lift})">
    <rect x=${-width / 2} y="-9" width=${width} height="18" rx="9" .style=${fill} /><text class="label">${text}</text>
  </g>`;
}

function foldGlyph({ totals: { calls, solutions } }: Fold): TemplateResult {
  return svg`<g class="fold ${solutions ? "fruitful" : ""}" data-fold>
    <rect class="reach" x="-22" width="44" height="48" /><path d=${TRIANGLE} transform="translate(0 7)" />
    <text class="note" y="25">${brief(calls)}</text>
    ${solutions ? svg`<text class="note finds" y="40">★${brief(solutions)}</text>` : nothing}
  </g>`;
}

function siblingsGlyph({ count: candidates, totals }: Siblings): TemplateResult {
  return svg`<g class="siblings">
    <rect class="reach" x="-22" width="44" height="48" /><path class="ellipsis" d=${ELLIPSIS} transform="translate(0 9)" />
    <text class="note" y="25">+${brief(candidates)}</text>
    ${totals?.solutions ? svg`<text class="note finds" y="40">★${brief(totals.solutions)}</text>` : nothing}
  </g>`;
}

/** What is written under a node, or pinned to its corner. */
function remark(mark: Mark, t: Words): unknown {
  const { solution, leaf, height, width, picture, status, fold } = mark;
  const refold =
    fold &&
    svg`<g class="fold" data-fold transform="translate(0 ${height + 1})"><circle r="7" /><path class="open" d="M-3.5 0h7" /></g>`;
  if (solution && leaf)
    return svg`<text class="note finds" y=${height + 11}>★${width < 34 ? "" : ` ${count(solution)}`}</text>`;
  if (solution) return svg`<path class="star" d=${STAR} transform="translate(${width / 2 - 1} 1)" />${refold}`;
  // Where cuts are marked on the board, nothing else would say why a branch ends.
  const isDeadEnd = leaf && status === "finished" && picture?.kind === "grid" && picture.checkered;
  return isDeadEnd ? svg`<text class="note dead" y=${height + 11}>${t.deadEnd}</text>` : refold;
}

function body(mark: Mark, states: boolean, t: Words): unknown {
  const { cut, fold, height, paint } = mark;
  if (cut) {
    return svg`<rect class="reach" x="-9" y="-4" width="18" height="24" /><circle class="halo" cy="9" r="10" />
      <path class="cut ${cut.mark}" d=${CUT_MARKS[cut.mark]} transform="translate(0 9)" />
      ${states && cut.note ? svg`<text class="note" y="28">${cut.note}</text>` : nothing}`;
  }
  if (fold?.folded) return foldGlyph(fold);
  if (mark.siblings) return siblingsGlyph(mark.siblings);
  if (height === 0) return nothing;
  const halo = svg`<rect class="halo" x=${-mark.width / 2 - 3.5} y="-3.5" width=${mark.width + 7} height=${height + 7} rx=${states ? 8 : 17} />`;
  const choice = svg`<g class=${paint && mark.status !== "future" ? "painted" : ""} .style=${paint ? `fill:${PAINTS[paint - 1]}` : ""}>
    ${box(mark, "box", 13)}<text class="label state" y="13">${worded(mark.label, t)}</text></g>`;
  return [halo, mark.picture ? miniature(mark, t) : states ? box(mark, "box") : choice, remark(mark, t)];
}

function classes({ status, solution, current, cut }: Mark): string {
  return `node ${status} ${solution ? "solved" : ""} ${current ? "current" : ""} ${cut?.mark ?? ""}`;
}

/** A cut that is marked on the cell of its parent's board. */
function inset(mark: Mark, parent: Mark | undefined, spacing: Spacing): unknown {
  if (parent?.picture?.kind !== "grid" || !mark.cut) return nothing;
  const [spot, { columns }] = [mark.cut.spot ?? 0, parent.picture];
  const [x, y] = place(parent, spacing);
  const cell = parent.width / columns;
  const centre = [
    x - parent.width / 2 + ((spot % columns) + 0.5) * cell,
    y + (Math.floor(spot / columns) + 0.5) * cell,
  ];
  return svg`<g class="${classes(mark)} inset" data-id=${mark.id} transform="translate(${centre.map(round)}) scale(${cell / 20})">
    <rect class="reach" x="-10" y="-10" width="20" height="20" /><circle class="halo" r="11" />
    <path class="cut" d=${CUT_MARKS[mark.cut.mark]} />
  </g>`;
}

/** A few paths for any number of nodes. */
export function dots(marks: Mark[], spacing: Spacing, hasEdges: boolean): TemplateResult[] {
  const kindOf = (mark: Mark): string => (mark.solution && mark.status !== "path" ? "solved" : mark.status);
  const straight = (mark: Mark): string => edge({ ...mark, parentHeight: 0, height: 1, fold: null }, spacing, false);
  return ["future", "rejected", "finished", "solved", "path"].map((kind) => {
    const own = marks.filter((mark) => kindOf(mark) === kind && !isInset(mark));
    return svg`<g class="crowd ${kind}"><path class="edge" d=${hasEdges ? own.map(straight).join("") : ""} />
      <path class="dots" d=${own.map((mark) => `M${place(mark, spacing)}h0`).join("")} /></g>`;
  });
}

/** A mark keeps its element, and so its motion. In a hurry only the path is drawn, and each depth keeps one. */
function keyOf(isHurried: boolean): (mark: Mark) => number {
  return (mark) => (isHurried ? mark.depth : mark.id);
}

export function edges(marks: Mark[], spacing: Spacing, states: boolean, isHurried = false): unknown {
  const kindOf = (mark: Mark): string => (mark.cut?.mark === "repeat" ? "repeat" : mark.status);
  const still = ["future", "rejected", "repeat", "finished"].map((kind) => {
    const own = marks.filter((mark) => kindOf(mark) === kind);
    return svg`<path class="edge ${kind}" d=${own.map((mark) => edge(mark, spacing, states)).join("")} />`;
  });
  // The edge just left stays a step longer, to be seen retracting.
  const trail = marks.filter((mark) => mark.status === "path" || (mark.current && mark.status === "finished"));
  const moving = (mark: Mark): TemplateResult =>
    svg`<path class="trail ${mark.status}" pathLength="1" d=${edge(mark, spacing, states)} />`;
  return svg`${still}${repeat(trail, keyOf(isHurried), moving)}`;
}

/** All that can change in how one node of one run looks. */
function looksOf({ id, status, solution, leaf, width, picture, fold, siblings }: Mark): unknown[] {
  const lacksNote = picture?.kind === "text" && !picture.note;
  return [id, status, solution, leaf, width, picture?.kind, lacksNote, fold?.folded, siblings?.count];
}

/** `byId` finds the parent of each mark. */
export function nodes(
  marks: Mark[],
  byId: Map<number, Mark>,
  spacing: Spacing,
  states: boolean,
  t: Words,
  isHurried = false,
): unknown {
  const draw = (mark: Mark): unknown =>
    isInset(mark)
      ? inset(mark, byId.get(mark.parent), spacing)
      : svg`<g class=${classes(mark)} data-id=${mark.id} transform="translate(${place(mark, spacing)})">
          ${guard([...looksOf(mark), spacing.lift, states, t], () => [hasEdgeLabel(mark, states) ? edgeLabel(mark, spacing.lift, t) : nothing, body(mark, states, t)])}
        </g>`;
  return repeat(marks, keyOf(isHurried), draw);
}

export function indexed(marks: Mark[]): Map<number, Mark> {
  return new Map(marks.map((mark) => [mark.id, mark]));
}
