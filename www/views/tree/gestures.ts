import type { Camera } from "./camera";

/** Further than this, a press is a drag and no click. */
const SLOP = 5;

/** Drag to pan; pinch, or Ctrl and the wheel, to zoom. The plain wheel is the page's. */
export class Gestures {
  wasDrag = false;
  wasTouch = false;
  #pointers = new Map<number, DOMPoint>();

  constructor(
    private readonly camera: Camera,
    private readonly moved: () => void,
  ) {}

  handleEvent(event: PointerEvent | WheelEvent): void {
    const surface = event.currentTarget as Element;
    // Slides are scaled by a transform, which pointer positions include and layout sizes do not.
    const box = surface.getBoundingClientRect();
    const ratio = this.camera.width / box.width;
    const point = new DOMPoint((event.clientX - box.left) * ratio, (event.clientY - box.top) * ratio);
    if (event instanceof WheelEvent) this.#wheel(event, point);
    else if (event.type === "pointerdown") {
      if (event.isPrimary) this.#pointers.clear();
      this.wasDrag = !event.isPrimary;
      this.wasTouch = event.pointerType === "touch";
      this.#pointers.set(event.pointerId, point);
    } else if (event.type === "pointermove" && event.buttons) this.#drag(event, point, surface);
    else this.#pointers.delete(event.pointerId);
  }

  #wheel(event: WheelEvent, { x, y }: DOMPoint): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.camera.zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), [x, y]);
    this.moved();
  }

  #drag({ pointerId }: PointerEvent, to: DOMPoint, surface: Element): void {
    const from = this.#pointers.get(pointerId);
    if (!from || (!this.wasDrag && distance(from, to) < SLOP)) return;
    this.wasDrag = true;
    surface.setPointerCapture(pointerId);
    this.#pointers.set(pointerId, to);
    const other = [...this.#pointers.values()].find((point) => point !== to);
    if (other) this.camera.zoomBy(distance(to, other) / Math.max(1, distance(from, other)), [other.x, other.y]);
    // Where the tree has nothing more to show above or below, a finger that moves that way scrolls the page.
    else this.camera.pan([to.x - from.x, this.wasTouch && !this.camera.overflows(1) ? 0 : to.y - from.y]);
    this.moved();
  }
}

function distance(a: DOMPoint, b: DOMPoint): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
