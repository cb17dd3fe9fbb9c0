import type { Camera } from "./camera";

/** Further than this, a press is a drag and no click. */
const SLOP = 5;

/**
 * Drag to pan; pinch, or Ctrl and the wheel, to zoom. The plain wheel is the page's. A finger that moves up or down
 * scrolls the tree if there is more of it that way, and otherwise the page.
 */
export class Gestures {
  wasDrag = false;
  wasTouch = false;
  #pointers = new Map<number, DOMPoint>();
  #startY = 0;
  /** Whether the current touch moves the tree. Its first movement decides, as with nested scrolling boxes. */
  #isClaimed: boolean | undefined;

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
      [this.#startY, this.#isClaimed] = [event.clientY, event.isPrimary ? undefined : true];
      // Touch events go to the node that was touched, even after it has scrolled out of view and been removed.
      (event.target as SVGElement).addEventListener("touchmove", this.claimScroll);
    } else if (event.type === "pointermove" && event.buttons) this.#drag(event, point, surface);
    else this.#pointers.delete(event.pointerId);
  }

  /** Keeps the browser from scrolling the page while the finger scrolls the tree. */
  claimScroll = (event: TouchEvent): void => {
    if (this.#isClaimed && event.cancelable) event.preventDefault();
  };

  #wheel(event: WheelEvent, { x, y }: DOMPoint): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.camera.zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), [x, y]);
    this.moved();
  }

  #drag({ pointerId, clientY }: PointerEvent, to: DOMPoint, surface: Element): void {
    const from = this.#pointers.get(pointerId);
    const [above, below] = this.camera.hiddenHeights;
    if (clientY !== this.#startY) this.#isClaimed ??= (clientY > this.#startY ? above : below) > 1;
    if (!from || (!this.wasDrag && distance(from, to) < SLOP)) return;
    this.wasDrag = true;
    surface.setPointerCapture(pointerId);
    this.#pointers.set(pointerId, to);
    const other = [...this.#pointers.values()].find((point) => point !== to);
    const down = this.wasTouch ? Math.max(-below, Math.min(to.y - from.y, above)) : to.y - from.y;
    if (other) this.camera.zoomBy(distance(to, other) / Math.max(1, distance(from, other)), [other.x, other.y]);
    // A drag that moves nothing leaves the camera following the search.
    else if (down || Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) this.camera.pan([to.x - from.x, down]);
    this.moved();
  }
}

function distance(a: DOMPoint, b: DOMPoint): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
