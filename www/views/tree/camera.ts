import type { Extent } from "../../engine/types";

/** Pixels for a unit across, and for a depth down, at normal text size. */
const SCALE = { leastX: 17, foldedX: 38, mostX: 60, leastY: 30, scrollingY: 42, mostY: 92 };
const PADDING = 12;

export interface Scale {
  /** Pixels for a unit across. */
  x: number;
  /** Pixels for a depth down. */
  y: number;
}

/** Which part of the tree is on screen. It follows the path until the reader moves it. */
export class Camera {
  mode: "follow" | "fit" | "free" = "follow";
  width = 0;
  height = 0;
  /** How much larger than normal the text is. */
  zoom = 1;
  scale: Scale = { x: SCALE.foldedX, y: SCALE.mostY };
  /** Where the root is on screen. */
  left = 0;
  top = 0;
  #extent: Extent | undefined;
  /** A folded tree keeps the room that it has once needed, so that nothing jumps. */
  #widest = 0;
  #deepest = 0;

  /** The units across that a folded tree may take. */
  get room(): number {
    return (this.width - 2 * PADDING) / this.#foldedScale();
  }

  /** How much wider a whole tree may be and still be legible. */
  get squeeze(): number {
    return this.#foldedScale() / (SCALE.leastX * this.zoom);
  }

  /** Points at the tree as it is now. `deepest` is the greatest depth expected. */
  aim(extent: Extent, deepest: number): void {
    this.#extent = extent;
    if (this.mode === "free") return;
    const span = extent.right - extent.left;
    if (!extent.whole && span > this.room + 0.01) this.#widest = Math.max(this.#widest, span);
    this.#deepest = Math.max(this.#deepest, extent.depth, deepest);
    const fitX = Math.min((this.width - 2 * PADDING) / span, SCALE.mostX * this.zoom);
    const rows = (this.mode === "fit" || extent.whole ? extent.depth : this.#deepest) + 0.9;
    const fitY = Math.min((this.height - PADDING) / rows, SCALE.mostY * this.zoom);
    const followX = extent.whole ? Math.max(fitX, SCALE.leastX * this.zoom) : this.#foldedScale();
    // A tree that is far too deep to fit gains nothing from being squeezed.
    const followY = Math.max(fitY, (fitY < SCALE.leastY / 2 ? SCALE.scrollingY : SCALE.leastY) * this.zoom);
    const { x, y } = this.mode === "fit" ? { x: fitX, y: fitY } : { x: followX, y: followY };
    this.scale = { x, y };

    const isCentred = extent.whole || this.mode === "fit";
    const middle = this.width / 2 - (isCentred ? ((extent.left + extent.right) / 2) * x : 0);
    this.left = span * x <= this.width ? middle : keepInView(this.left, extent.focusX * x, this.width, this.width / 4);
    const root = y * 0.45 + 4;
    const bottom = this.height - y * (extent.depth + 0.45) - 4;
    const following = keepInView(this.top, extent.focusDepth * y, this.height, Math.min(1.6 * y, this.height / 2));
    this.top = bottom >= root || this.mode === "fit" ? root : Math.min(root, Math.max(following, bottom - y));
  }

  pan(right: number, down: number): void {
    const { left = 0, right: end = 0, depth = 0 } = this.#extent ?? {};
    this.mode = "free";
    // Some of the tree always stays in view.
    this.left = clamp(this.left + right, 40 - end * this.scale.x, this.width - 40 - left * this.scale.x);
    this.top = clamp(this.top + down, 30 - depth * this.scale.y, this.height - 30);
  }

  /** Zooms about a point. Going out, only the width shrinks, since trees are far wider than deep. */
  zoomBy(factor: number, atX = this.width / 2, atY = this.height / 2): void {
    const { left = 0, right = 1, depth = 0 } = this.#extent ?? {};
    const old = this.scale;
    const x = clamp(
      old.x * factor,
      Math.min(SCALE.leastX, (this.width - 2 * PADDING) / (right - left)),
      2 * SCALE.mostX,
    );
    const y = Math.max(1.4 * x, Math.min((this.height - PADDING) / (depth + 0.9), SCALE.mostY));
    this.scale = { x, y };
    this.pan((atX - this.left) * (1 - x / old.x), (atY - this.top) * (1 - y / old.y));
  }

  #foldedScale(): number {
    return clamp((this.width - 2 * PADDING) / this.#widest, (SCALE.leastX + 3) * this.zoom, SCALE.foldedX * this.zoom);
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Moves an offset as little as keeps a point `margin` inside a length. */
function keepInView(offset: number, point: number, length: number, margin: number): number {
  return clamp(offset, margin - point, length - margin - point);
}
