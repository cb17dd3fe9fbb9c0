import { html, nothing, svg, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Extent, Mark, TreeMode } from "../../engine/types";
import { count } from "../../locales/format";
import type { Lane } from "../../player/lane";
import { iconButton } from "../icons";
import type { View } from "../view";
import { Camera } from "./camera";
import { Gestures } from "./gestures";
import { LEGIBLE, treeShapes } from "./shapes";

/** Dots closer than this many pixels are drawn as one. */
const GRAIN = 4;
/** The units across for a tree that is exported without being on screen. */
const UNSEEN_ROOM = 30;

/** The decision tree of one run, with its counters. */
export class TreeView {
  #mode: TreeMode = "auto";
  #camera = new Camera();
  #gestures: Gestures;
  #marks: Mark[] = [];
  #hovered: number | undefined;
  #resizes = new ResizeObserver(([entry]) => entry && this.#measure(entry.target));

  constructor(
    private readonly view: View,
    private readonly lane: Lane,
  ) {
    this.#gestures = new Gestures(this.#camera, view.redraw);
  }

  /** Lays the tree out as the screen has it now. */
  arrange(mode: TreeMode = this.view.player.presentation.practice ? "past" : this.#mode): Extent {
    const { width, room, squeeze } = this.#camera;
    return this.lane.run.arrange(mode, width ? room : UNSEEN_ROOM, squeeze);
  }

  draw(): TemplateResult {
    const { t, player } = this.view;
    const camera = this.#camera;
    const { counts, comparisons } = this.lane.state;
    const extent = camera.width > 0 ? this.#look() : undefined;
    const shapes = svg`<g class=${camera.mode === "free" ? "" : "slide"} transform="translate(${camera.left} ${camera.top})">
      ${treeShapes(this.#marks, camera.scale, t, player.isFast && (!extent?.whole || this.#marks.length > 150))}
    </g>`;
    const counter = (name: "calls" | "rejects" | "solutions"): TemplateResult =>
      html`<span class="counter ${name}"><span>${t[name]}</span> <b>${count(counts[name])}</b></span>`;
    const cost =
      player.lanes.length > 1 && comparisons !== 0 && this.lane.subject.entry
        ? html`<span class="comparisons">${t.comparisons} <b>${comparisons === null ? (this.lane.isTallying ? "…" : t.uncounted) : count(comparisons)}</b></span>`
        : nothing;
    const gestures = this.#gestures;
    return html`<div class="tree" part="tree" role="group" aria-label=${t.tree}>
      <div class="title">
        <div class="counters">${counter("calls")}${counter("rejects")}${counter("solutions")}${cost}</div>
        ${extent ? this.#tools(extent) : nothing}
      </div>
      <div
        class="viewport"
        ${ref(this.#attach)}
        @pointerdown=${gestures}
        @pointermove=${gestures}
        @pointerup=${gestures}
        @pointercancel=${gestures}
        @wheel=${gestures}
        @click=${this.#click}
        @pointerover=${this.#hover}
        @pointerleave=${this.#hover}
      >
        <svg class="figure" aria-hidden="true">${extent ? shapes : nothing}</svg>
      </div>
      <ul class="unseen">${player.isPlaying ? nothing : this.#outline()}</ul>
    </div>`;
  }

  #look(): Extent {
    const camera = this.#camera;
    const deepest = Math.max(0, ...this.lane.timeline.columns.map((column) => column.deepest));
    const { room } = camera;
    let extent = this.arrange();
    camera.aim(extent, deepest);
    if (camera.room !== room) {
      extent = this.arrange();
      camera.aim(extent, deepest);
    }
    const { x, y } = camera.scale;
    const [left, top] = [-camera.left / x, -camera.top / y];
    const grain = x < LEGIBLE ? GRAIN / x : 0;
    const [right, bottom] = [left + camera.width / x + 2, top + camera.height / y];
    this.#marks = this.lane.run.marks({ left: left - 2, right, top: top - 1, bottom, grain });
    return extent;
  }

  #tools({ whole }: Extent): TemplateResult {
    const { t, redraw } = this.view;
    const camera = this.#camera;
    const then = (act: () => unknown) => (): void => {
      act();
      redraw();
    };
    const toggleFolding = (): void => {
      this.#mode = whole ? "folded" : "whole";
      camera.mode = whole ? "follow" : "fit";
      if (whole || this.arrange().whole) return;
      this.#mode = "folded";
      camera.mode = "follow";
      this.view.player.overlays.say(t.tooBigToUnfold);
    };
    const aim = camera.mode === "follow" ? "fit" : "follow";
    const folding = whole ? "fold" : "unfold";
    return html`<div class="tools">
      ${iconButton(
        "zoomOut",
        t.zoomOut,
        then(() => camera.zoomBy(1 / 1.6)),
        "zoom",
      )}
      ${iconButton(
        "zoomIn",
        t.zoomIn,
        then(() => camera.zoomBy(1.6)),
        "zoom",
      )}
      ${iconButton(
        aim,
        t[aim],
        then(() => Object.assign(camera, { mode: aim })),
      )}
      ${this.view.player.practice ? nothing : iconButton(folding, t[folding], then(toggleFolding))}
    </div>`;
  }

  /** For a screen reader: each call on the path, with what has become of its choices. */
  #outline(): TemplateResult[] {
    const { t } = this.view;
    const describe = ({ label, status, totals }: Mark): string =>
      `${label} ${t.status[status]}${totals ? ` (${t.subtree(totals)})` : ""}`;
    return this.#marks
      .filter((mark) => mark.status === "path")
      .map(({ x, depth }) => {
        const children = this.#marks.filter((mark) => mark.depth === depth + 1 && mark.parentX === x);
        return html`<li>${t.depth(depth)}: ${children.map(describe).join("; ")}</li>`;
      });
  }

  #attach = (viewport: Element | undefined): void => {
    this.#resizes.disconnect();
    if (!viewport) return;
    this.#resizes.observe(viewport);
    // Measuring now, and not when the observer reports, puts the tree in the first frame.
    this.view.afterDraw(() => this.#measure(viewport));
  };

  #measure({ clientWidth: width, clientHeight: height }: Element): void {
    const camera = this.#camera;
    if (!width || (width === camera.width && height === camera.height)) return;
    Object.assign(camera, { width, height, zoom: this.view.size === "huge" ? 1.3 : 1 });
    this.view.redraw();
  }

  #click = (event: MouseEvent): void => {
    const target = event.target as Element;
    if (this.#gestures.wasDrag) return;
    const id = nodeAt(target);
    if (id === undefined) {
      // Dots are too small to aim at, so a click among them zooms in.
      if (this.#camera.scale.x < LEGIBLE) this.#camera.zoomBy(4, event.offsetX, event.offsetY);
    } else if (target.closest("[data-fold]")) this.lane.run.toggle(id);
    else if (!this.view.player.practice) this.view.player.go({ node: id }, this.lane);
    this.view.player.overlays.point(this.lane, undefined);
  };

  #hover = (event: PointerEvent): void => {
    const isPointing = event.type === "pointerover" && event.pointerType !== "touch" && !this.view.player.isPlaying;
    const id = isPointing ? nodeAt(event.target as Element) : undefined;
    if (id === this.#hovered) return;
    this.#hovered = id;
    this.view.player.overlays.point(this.lane, id);
  };
}

function nodeAt(target: Element): number | undefined {
  const id = target.closest("[data-id]")?.getAttribute("data-id");
  return id ? Number(id) : undefined;
}
