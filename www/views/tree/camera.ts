import type { Extent, TreeWindow } from "../../engine/types";

type Pair = [x: number, y: number];
type Axis = 0 | 1;
const AXES: Axis[] = [0, 1];

const MARGIN = 6;
/** Under this scale nodes cannot be read, and become dots. */
const LEGIBLE = 0.55;
const MOST_SCALE = 4;
/** Dots closer than this many pixels are drawn as one. */
const GRAIN = 4;

/** Which part of the tree is on screen, and how large. It follows the current node until the reader drags it. */
export class Camera {
  mode: "follow" | "fit" | "free" = "follow";
  width = 0;
  height = 0;
  /** How much larger than normal all text is, as on a large screen. */
  textZoom = 1;
  /** How far the reader has zoomed in. */
  magnification = 1;
  /** Screen pixels for one of the drawing's. They differ only for dots, since trees are far broader than deep. */
  scales: Pair = [1, 1];
  /** Where the drawing's origin is on screen. */
  offset: Pair = [0, 0];
  #extent: Extent | undefined;

  /** The width and height that the tree may take, at the normal size of text. */
  get room(): Pair {
    return [this.width / this.textZoom, this.height / this.textZoom];
  }

  get isLegible(): boolean {
    return Math.min(...this.scales) >= LEGIBLE;
  }

  /** The axis that runs through the nodes of one level. */
  get across(): Axis {
    return this.#extent?.direction === "right" ? 1 : 0;
  }

  /** The scale of the captions, which stay readable at any zoom. */
  get captionScale(): number {
    return Math.min(this.#extent?.scale ?? 1, 1.15) * this.textZoom;
  }

  /** The room on screen that the captions take. */
  get gutter(): number {
    return (this.#extent?.gutter ?? 0) * this.captionScale;
  }

  get window(): TreeWindow {
    const [[x, y], [scaleX, scaleY]] = [this.offset, this.scales];
    const bounds = [-x / scaleX, -y / scaleY, (this.width - x) / scaleX, (this.height - y) / scaleY];
    return { bounds, grain: this.isLegible ? 0 : GRAIN / this.scales[this.across] };
  }

  /** Whether the tree is larger than the view on an axis. */
  overflows(axis: Axis): boolean {
    const [[low, high], [start, end]] = [this.#content(axis), this.#view(axis)];
    return high - low > end - start + 1;
  }

  /** How many pixels of the tree are out of view above it and below it. */
  get hiddenHeights(): [above: number, below: number] {
    const [[low, high], [start, end]] = [this.#content(1), this.#view(1)];
    return [Math.max(0, start - low - this.offset[1]), Math.max(0, high + this.offset[1] - end)];
  }

  /** Where a point of the drawing is on screen. */
  project([x, y]: Pair): Pair {
    return [this.offset[0] + x * this.scales[0], this.offset[1] + y * this.scales[1]];
  }

  /** Points at the tree as it is now. */
  aim(extent: Extent): void {
    this.#extent = extent;
    if (this.mode === "fit")
      this.magnification = Math.min(1, ...this.#fittingScales().map((scale) => scale / this.#natural));
    this.#applyMagnification();
    for (const axis of AXES) this.offset[axis] = this.mode === "free" ? this.#keptInView(axis) : this.#following(axis);
  }

  follow(): void {
    [this.mode, this.magnification] = ["follow", 1];
  }

  pan(by: Pair): void {
    this.mode = "free";
    for (const axis of AXES) this.offset[axis] += by[axis];
  }

  /** Zooms about a point on screen. Without one, the camera goes on following the search. */
  zoomBy(factor: number, about?: Pair): void {
    const least = Math.min(LEGIBLE / 2, ...this.#fittingScales());
    const before = this.scales;
    const fixed = about ?? [this.width / 2, this.height / 2];
    this.magnification = clamp(this.#natural * this.magnification * factor, least, MOST_SCALE) / this.#natural;
    this.#applyMagnification();
    for (const axis of AXES)
      this.offset[axis] = fixed[axis] - ((fixed[axis] - this.offset[axis]) * this.scales[axis]) / before[axis];
    if (this.mode === "fit") this.mode = about ? "free" : "follow";
  }

  get #natural(): number {
    return (this.#extent?.scale ?? 1) * this.textZoom;
  }

  #applyMagnification(): void {
    const scale = this.#natural * this.magnification;
    const fitting = this.#fittingScales();
    // Dots have no shape to keep, so each axis shrinks only until the tree fits it.
    const onAxis = (axis: Axis): number =>
      scale < LEGIBLE ? Math.max(scale, Math.min(fitting[axis], this.#natural)) : scale;
    this.scales = [onAxis(0), onAxis(1)];
    if (scale < LEGIBLE && this.isLegible) this.scales = [scale, scale];
  }

  #fittingScales(): Pair {
    const onAxis = (axis: Axis): number => {
      const [start, end] = this.#view(axis);
      return (end - start) / Math.max(1, this.#edge(axis + 2) - this.#edge(axis));
    };
    return [onAxis(0), onAxis(1)];
  }

  #edge(side: number): number {
    return this.#extent?.bounds[side] ?? 0;
  }

  /** The part of the screen that nodes may take on an axis. */
  #view(axis: Axis): Pair {
    const margin = MARGIN * Math.min(1, this.#natural);
    return [(axis === this.across ? this.gutter : 0) + margin, (axis === 0 ? this.width : this.height) - margin];
  }

  /** The edges of the tree on an axis, on screen but before the offset. */
  #content(axis: Axis): Pair {
    return [this.#edge(axis) * this.scales[axis], this.#edge(axis + 2) * this.scales[axis]];
  }

  /** The offset that shows all of the tree if it fits, and otherwise the current node and what is around it. */
  #following(axis: Axis): number {
    const [[low, high], [start, end]] = [this.#content(axis), this.#view(axis)];
    if (!this.overflows(axis)) {
      // The engine has placed the tree in the room already, unless the reader has zoomed.
      const isPlaced = this.magnification === 1 && low >= start - 1 && high <= end + 1;
      return isPlaced ? 0 : (start + end - low - high) / 2;
    }
    const [near = 0, far = 0] = [axis, axis + 2].map((side) => (this.#extent?.focus[side] ?? 0) * this.scales[axis]);
    const leeway = Math.max(0, end - start - (far - near)) * 0.3;
    const tracking = clamp(this.offset[axis], start + leeway - near, end - leeway - far);
    return clamp(tracking, end - high, start - low);
  }

  /** However the reader drags, some of the tree stays in view. */
  #keptInView(axis: Axis): number {
    const [[low, high], [start, end]] = [this.#content(axis), this.#view(axis)];
    const kept = Math.min(high - low, end - start) / 2;
    return clamp(this.offset[axis], start + kept - high, end - kept - low);
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
