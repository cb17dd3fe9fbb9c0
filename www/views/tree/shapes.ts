// The nodes and edges of the tree as SVG, in the drawing's own pixels.
import { nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Direction, Mark, Totals } from "../../engine/types";
import { type Words, worded } from "../../locales";
import { brief } from "../../locales/format";
import { face, outline } from "./faces";
import { BACK, DEAD_END, STAR, TRIANGLES } from "./glyphs";

const round = (pixels: number): number => Math.round(pixels * 10) / 10;
const point = (...pair: number[]): string => pair.map(round).join(" ");

function centreOf({ x, y, face }: Mark): [x: number, y: number] {
  return [x + face.width / 2, y + face.height / 2];
}

/** Whether a mark is a rejection that is drawn on or beside its caller. */
export function isAttached({ edge, depth }: Mark): boolean {
  return !edge && depth > 0;
}

function edgePath({ edge }: Mark): string {
  if (!edge) return "";
  const { from, to, bend } = edge;
  if (!bend) return `M${point(...from)}L${point(...to)}`;
  const middle = (bend[0] + bend[1]) / 2;
  return `M${point(...from)}H${round(bend[0])}C${point(middle, from[1], middle, to[1], bend[1], to[1])}H${round(to[0])}`;
}

/** The look of an edge, from the faintest to the strongest. Later ones are drawn on top. */
const EDGE_LOOKS = ["future", "earlier", "rejected", "repeat", "finished", "fruitful", "best"] as const;

function edgeLook({ status, cut, best, fruitful }: Mark): string {
  if (cut) return cut.mark === "repeat" || cut.mark === "earlier" ? cut.mark : "rejected";
  return status === "path" || status === "future" ? status : best ? "best" : fruitful ? "fruitful" : status;
}

/** In fast play only the path is drawn, and each depth keeps its element. Otherwise each mark keeps its own. */
function elementKeyFor(isFastPlay: boolean): (mark: Mark) => number {
  return (mark) => (isFastPlay ? mark.depth : mark.id);
}

export function edges(marks: Mark[], isFastPlay = false): unknown {
  const bundle = (look: string, skips: boolean): unknown => {
    const own = marks.filter((mark) => edgeLook(mark) === look && (mark.decision === "skip") === skips);
    return own.length
      ? svg`<path class="edge ${look} ${skips ? "skip" : ""}" d=${own.map(edgePath).join("")} />`
      : nothing;
  };
  // The edge just left stays a step longer, to be seen retracting.
  const trail = marks.filter((mark) => mark.status === "path" || (mark.current && mark.status === "finished"));
  // Drawing a line gradually takes its dash pattern, so a dashed edge appears at once.
  const moving = (mark: Mark): TemplateResult =>
    mark.decision === "skip"
      ? svg`<path class="trail skip ${mark.status}" d=${edgePath(mark)} />`
      : svg`<path class="trail ${mark.status}" pathLength="1" d=${edgePath(mark)} />`;
  return svg`${EDGE_LOOKS.map((look) => [bundle(look, false), bundle(look, true)])}${repeat(trail, elementKeyFor(isFastPlay), moving)}`;
}

/** A triangle, the count of what it hides, and the solutions among that. */
function counts(count: string, totals: Totals | null, direction: Direction): TemplateResult {
  const found = totals?.solutions ? `★${brief(totals.solutions)}` : "";
  const triangle = svg`<path d=${TRIANGLES[direction]} />`;
  return direction === "down"
    ? svg`<g transform="translate(0 -2)">${triangle}</g><text class="note" y="11">${count}</text><text class="note finds" y="26">${found}</text>`
    : svg`${triangle}<text class="note after" x="10">${count} <tspan class="finds">${found}</tspan></text>`;
}

/** The link from a folded repeat to its first call, and the solutions that it hides. */
function backlink(solutions: number, direction: Direction): TemplateResult {
  const shift = direction === "down" && solutions ? -12 : 0;
  return svg`<rect x=${shift - 9} y="-9" width="18" height="18" /><path d=${BACK} transform="translate(${shift})" />
    <text class="note finds after" x=${shift + 8}>${solutions ? `★${brief(solutions)}` : ""}</text>`;
}

/** What follows a node in the direction of growth: a fold's counts, a star, or a dead end's square. */
function sign(mark: Mark, direction: Direction, t: Words): unknown {
  const { face, fold, siblings, solution, leaf, best, deadEnd } = mark;
  const after =
    direction === "down" ? point(face.width / 2, face.height + 10) : point(face.width + 11, face.height / 2);
  const placed = (look: string, content: unknown): TemplateResult =>
    svg`<g class=${look} transform="translate(${after})">${content}</g>`;
  if (siblings) return placed("siblings", counts(`+${brief(siblings.count)}`, siblings.totals, direction));
  if (mark.shared?.folded) return placed("backlink", backlink(fold?.totals.solutions ?? 0, direction));
  if (fold?.folded)
    return placed(
      `fold ${fold.totals.solutions ? "fruitful" : ""}`,
      counts(brief(fold.totals.calls), fold.totals, direction),
    );
  if (deadEnd && leaf) return placed("dead-end", svg`<path class="cut" d=${DEAD_END} />`);
  if (solution && leaf) {
    const shift = direction === "down" && best ? -18 : 0;
    const word = best ? svg`<text class="note finds after" x=${shift + 9}>${t.trees.best}</text>` : nothing;
    return placed("found", svg`<path class="star" d=${STAR} transform="translate(${shift})" />${word}`);
  }
  const cornerStar = solution
    ? svg`<path class="star" d=${STAR} transform="translate(${face.width + 3} -1) scale(.8)" />`
    : nothing;
  return [cornerStar, fold ? placed("fold refold", svg`<circle r="7" /><path d="M-3.5 0h7" />`) : nothing];
}

function classes(mark: Mark): string {
  const { status, solution, current, cut, face } = mark;
  const attachment = face.tokens.length > 1 ? "beside" : "inset";
  const kind = isAttached(mark) ? attachment : face.filled ? "filled" : "";
  return `node ${status} ${solution ? "solved" : ""} ${current ? "current" : ""} ${cut?.mark ?? ""} ${kind}`;
}

/** All that can change in how one node of one run looks. */
function looksOf({ id, status, solution, leaf, best, deadEnd, face, fold, siblings, shared }: Mark): unknown[] {
  const size = `${face.width} ${face.height} ${face.tokens.length}`;
  return [id, status, solution, leaf, best, deadEnd, size, fold?.folded, siblings?.count, shared?.folded];
}

function edgeLabel({ edge, x, y }: Mark, t: Words): unknown {
  if (!edge?.label) return nothing;
  const { text, at } = edge.label;
  return svg`<text class="label" x=${round(at[0] - x)} y=${round(at[1] - y)}>${worded(text, t)}</text>`;
}

export function nodes(marks: Mark[], direction: Direction, t: Words, isFastPlay = false): unknown {
  const body = (mark: Mark): unknown => [
    outline(mark.face, "halo", mark.face.grid ? 4 : 7, isAttached(mark) ? 1.5 : 2.5),
    face(mark, t),
    sign(mark, direction, t),
  ];
  const draw = (mark: Mark): TemplateResult =>
    svg`<g class=${classes(mark)} data-id=${mark.id} transform="translate(${point(mark.x, mark.y)})">
      ${edgeLabel(mark, t)}${guard([...looksOf(mark), direction, t], () => body(mark))}
    </g>`;
  // Rejections beside a call may cover its neighbours, and so come last.
  const inOrder = marks.toSorted((a, b) => Number(isAttached(a)) - Number(isAttached(b)));
  return repeat(inOrder, elementKeyFor(isFastPlay), draw);
}

/** A few paths for any number of nodes. */
export function dots(marks: Mark[], hasEdges: boolean): TemplateResult[] {
  const centres = new Map(marks.map((mark) => [mark.id, centreOf(mark)]));
  const kindOf = (mark: Mark): string => (mark.solution && mark.status !== "path" ? "solved" : mark.status);
  const line = (mark: Mark): string =>
    mark.edge ? `M${point(...(centres.get(mark.parent) ?? mark.edge.from))}L${point(...centreOf(mark))}` : "";
  return ["future", "rejected", "finished", "solved", "path"].map((kind) => {
    const own = marks.filter((mark) => kindOf(mark) === kind && !isAttached(mark));
    return svg`<g class="crowd ${kind}"><path class="edge" d=${hasEdges ? own.map(line).join("") : ""} />
      <path class="dots" d=${own.map((mark) => `M${point(...centreOf(mark))}h0`).join("")} /></g>`;
  });
}
