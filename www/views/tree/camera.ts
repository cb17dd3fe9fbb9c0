import type { Extent, Window } from "../../engine/types";
import { GUTTER } from "./key";
import type { Spacing } from "./shapes";

const PADDING = 12;
/** Room under the last row, for its notes. */
const FOOT = 22;
/** How much a small tree may be enlarged, spread across, and spread down. */
const MOST = { scale: 1.45, stretch: 1.7, extraRow: 90 };
/** The share of its height that a row can do with. */
const TIGHT_ROW = 0.82;
/** Narrower than this share of their natural width, nodes cannot be read and become dots. */
const LEGIBLE = 0.5;
/** Zoomed in this far, a tree of choices has room for states. */
const ROOM_FOR_STATES = 1.35;
/** Dots closer than this many pixels are drawn as one. */
const GRAIN = 4;

/** Which part of the tree is on screen, and how large. It follows the path until the reader moves it. */
export class Camera {
  /** An `overview` is a `fit` that the reader has not asked for. */
  mode: "follow" | "fit" | "overview" | "free" = "follow";
  width = 0;
  height = 0;
  /** How much larger than normal the text is. */
  zoom = 1;
  /** Screen pixels for one of the drawing's. */
  scale = 1;
  spacing: Spacing = { stretch: 1, row: 0, lift: 0 };
  /** Where the root is on screen. */
  left = 0;
  top = 0;
  /** Whether the reader's zooming has asked for states, or for choices. */
  states: boolean | undefined;
  #extent: Extent | undefined;
  /** What is to stay under the pointer through a zoom: a share of the tree's width, and a depth. */
  #anchor: { share: number; depth: number; x: number; y: number } | undefined;
  /** A folded tree keeps the room that it has once needed, so that nothing jumps. */
  #widest = 0;
  #deepest = 0;

  /** The width and height that the tree may take, in its own pixels. */
  get room(): [width: number, height: number] {
    return [this.#across / this.zoom, this.#down / this.zoom];
  }

  get isLegible(): boolean {
    return this.#unit >= LEGIBLE;
  }

  get window(): Window {
    const [left, top] = [-this.left / this.#unit, -this.top / this.#row];
    const [right, bottom] = [left + this.width / this.#unit, top + this.height / this.#row];
    return { left, right, top: top - 1, bottom, grain: this.isLegible ? 0 : GRAIN / this.#unit };
  }

  /** Where a point of the drawing is on screen. */
  project([x, y]: [number, number]): [x: number, y: number] {
    return [this.left + x * this.scale, this.top + y * this.scale];
  }

  /** Points at the tree as it is now. `deepest` is the greatest depth expected. */
  aim(extent: Extent, deepest: number, isOver: boolean): void {
    if (extent.states !== this.#extent?.states || extent.whole) this.#widest = 0;
    this.#extent = extent;
    if (this.mode === "free") {
      this.#keepAnchor(extent);
      return;
    }
    this.states = undefined;
    const isWhole = extent.whole || this.#fits;
    const span = extent.right - extent.left;
    this.#widest = Math.max(this.#widest, span);
    this.#deepest = Math.max(this.#deepest, extent.depth, deepest);
    this.#size(extent, isWhole ? span : this.#widest, isWhole ? extent.depth : this.#deepest, isWhole, isOver);

    const [unit, row, gutter] = [this.#unit, this.#row, GUTTER * this.zoom];
    const [least, most] = [this.width - PADDING - extent.right * unit, gutter - extent.left * unit];
    // A folded tree keeps its root in the middle for as long as it can.
    const middle = isWhole ? (least + most) / 2 : clamp(gutter + this.#across / 2, most, least);
    const focus = extent.focusX * unit;
    const following = clamp(this.left, gutter + this.#across / 4 - focus, this.width - this.#across / 4 - focus);
    this.left = least >= most - 1 ? middle : clamp(following, least, most);

    const lowest = this.height - extent.depth * row - (extent.nodeHeight + FOOT) * this.scale;
    const level = extent.focusDepth * row;
    // As far as there is room, the caller stays in view above the current node, and its children below.
    const above = clamp(this.height - (extent.nodeHeight + 8) * this.scale, 4, row + PADDING);
    const tracking = clamp(this.top, above - level, this.height - 2 * row - level);
    this.top = lowest >= PADDING - 1 ? PADDING : clamp(tracking, lowest, PADDING);
  }

  pan(right: number, down: number): void {
    const { left = 0, right: end = 0, depth = 0 } = this.#extent ?? {};
    this.mode = "free";
    this.states ??= this.#extent?.states;
    // Some of the tree always stays in view.
    this.left = clamp(this.left + right, GUTTER + 40 - end * this.#unit, this.width - 40 - left * this.#unit);
    this.top = clamp(this.top + down, 30 - depth * this.#row, this.height - 30);
  }

  /** Zooms about a point. `mayChangeDetail` lets states come and go as there is room for them. */
  zoomBy(factor: number, mayChangeDetail: boolean, x = this.width / 2, y = this.height / 2): void {
    if (!this.#extent) return;
    const { left, right, states } = this.#extent;
    const share = ((x - this.left) / this.#unit - left) / (right - left);
    this.#anchor ??= { share, depth: (y - this.top) / this.#row, x, y };
    let unit = clamp(this.#unit * factor, Math.min(LEGIBLE, this.#across / (right - left)), 3);
    this.pan(0, 0);
    if (
      mayChangeDetail &&
      this.states === states &&
      (states ? unit < 1.1 * LEGIBLE : unit > ROOM_FOR_STATES && factor > 1)
    ) {
      [this.states, unit] = [!states, 1];
    }
    // Going far out, only the width shrinks, since trees are far wider than deep.
    this.scale = Math.max(unit, LEGIBLE);
    this.spacing = { ...this.spacing, stretch: unit / this.scale };
  }

  get #fits(): boolean {
    return this.mode === "fit" || this.mode === "overview";
  }

  get #across(): number {
    return this.width - GUTTER * this.zoom - PADDING;
  }

  get #down(): number {
    return this.height - PADDING;
  }

  /** Screen pixels for one of the layout's, across. */
  get #unit(): number {
    return this.scale * this.spacing.stretch;
  }

  /** Screen pixels for one depth. */
  get #row(): number {
    return this.scale * this.spacing.row;
  }

  /** Picks the scale and the spacing at which a tree of this width and depth fills the view. */
  #size(extent: Extent, width: number, depth: number, isWhole: boolean, isOver: boolean): void {
    const { nodeHeight, leastScale } = extent;
    // In a folded tree one node's children may span the whole width, and flat edges cannot be told apart.
    const rowHeight = extent.rowHeight + (isWhole ? 0 : clamp((width - 300) / 12, 0, 28));
    const fitAcross = this.#across / width;
    const fitDown = this.#down / (depth * rowHeight + nodeHeight + FOOT);
    const [least, most] = [leastScale * this.zoom, (isWhole ? MOST.scale : 1.1) * this.zoom];
    // A tree that is far too deep to fit gains nothing from being shrunk.
    const following = clamp(Math.min(fitAcross, fitDown < 0.6 * least ? this.zoom : fitDown), least, most);
    this.scale = this.#fits ? clamp(Math.min(fitAcross, fitDown), LEGIBLE, most) : following;
    const stretch = clamp(fitAcross / this.scale, this.#fits ? 0 : 1, MOST.stretch);
    const filling = (this.#down / this.scale - nodeHeight - FOOT) / Math.max(1, depth);
    // With no path left to follow, rows close up a little if that brings the last one into view.
    const closest = isOver && filling > TIGHT_ROW * rowHeight ? 0 : rowHeight;
    const row =
      this.#fits && (stretch < 1 || filling < rowHeight) ? filling : clamp(filling, closest, rowHeight + MOST.extraRow);
    const isCrushed = this.#fits && row < rowHeight - 1;
    this.spacing = spacing(isCrushed ? Math.min(stretch, 0.99) : stretch, row, nodeHeight);
  }

  #keepAnchor({ left, right, rowHeight, nodeHeight, depth }: Extent): void {
    if (!this.#anchor) return;
    const row = this.isLegible
      ? rowHeight + 12
      : Math.max(rowHeight / 3, (this.#down / this.scale - nodeHeight - FOOT) / Math.max(1, depth));
    this.spacing = spacing(this.spacing.stretch, row, nodeHeight);
    this.left = this.#anchor.x - (left + this.#anchor.share * (right - left)) * this.#unit;
    this.top = this.#anchor.y - this.#anchor.depth * this.#row;
    this.#anchor = undefined;
    this.pan(0, 0);
  }
}

export function spacing(stretch: number, row: number, nodeHeight: number): Spacing {
  return { stretch, row, lift: clamp((row - nodeHeight) * 0.36, 15, 34) };
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
