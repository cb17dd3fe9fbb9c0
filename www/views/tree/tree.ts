import { html, nothing, svg, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Mark, TreeRequest } from "../../engine/types";
import { worded } from "../../locales";
import { count } from "../../locales/format";
import type { Lane } from "../../player/lane";
import { type Icon, iconButton } from "../icons";
import { motion } from "../motion";
import type { View } from "../view";
import { Camera } from "./camera";
import { type Shot, shoot, treeRequest, treeShapes } from "./drawing";
import { Gestures } from "./gestures";
import { legend } from "./key";
import { describeSiblings, explanation, neighbour } from "./pointing";
import { isInset, place } from "./shapes";

/** The room for a tree that is exported without being on screen. */
const UNSEEN_ROOM: [number, number] = [900, 600];
const MOST_IN_OVERVIEW = 2500;

/** The decision tree of one run, with its counters and its legend. */
export class TreeView {
  #camera = new Camera();
  #gestures: Gestures;
  #shot: Shot | undefined;
  /** The id of the node that is pointed at. */
  #pointed: number | undefined;
  #resizes = new ResizeObserver(([entry]) => entry && this.#measure(entry.target));

  constructor(
    private readonly view: View,
    private readonly lane: Lane,
  ) {
    this.#gestures = new Gestures(this.#camera, (factor, x, y) => this.#zoom(factor, x, y), view.redraw);
  }

  /** The tree as the screen has it now. */
  get request(): TreeRequest {
    const camera = this.#camera;
    const request = treeRequest(this.view.player, camera.width ? camera.room : UNSEEN_ROOM);
    if (camera.mode === "overview") return { ...request, open: "all", states: request.states ?? false };
    if (camera.mode !== "free") return request;
    // Zooming may change what nodes show, but not which are folded.
    const open = request.open || (request.future === "secret" ? "" : this.#shot?.extent.whole ? "all" : "none");
    return { ...request, open, states: request.states ?? camera.states };
  }

  /** Works out what the camera sees at this step, for `draw`. In play the two take different frames. */
  aim(): void {
    const camera = this.#camera;
    if (camera.mode === "overview") camera.mode = "follow";
    if (camera.width > 0 && camera.mode === "follow" && this.#wantsOverview()) camera.mode = "overview";
    this.#shot = camera.width > 0 ? shoot(this.lane, camera, this.request) : undefined;
  }

  draw(): TemplateResult {
    const { t, player } = this.view;
    const [camera, gestures, shot] = [this.#camera, this.#gestures, this.#shot];
    this.view.afterDraw(() => player.verify(this.lane));
    const key = (shot && !player.isFast ? legend(shot.marks, this.lane, t, camera.isLegible) : []).map(
      ({ symbol, text }) =>
        html`<li><svg class="figure" viewBox="-10 -10 20 20" aria-hidden="true">${symbol}</svg>${text}</li>`,
    );
    return html`<div class="tree" part="tree" role="group" aria-label=${t.tree}>
      <div class="title">${this.#counters()}${shot && player.step > 0 ? this.#tools(shot) : nothing}</div>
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
        <svg class="figure ${motion(player)}" aria-hidden="true">${shot ? svg`${treeShapes(shot, this.lane, camera, t, player.isFast)}` : nothing}</svg>
        <div aria-live="polite">${this.#tip()}</div>
      </div>
      <ul class="legend" aria-hidden="true">${key}</ul>
      <button class="explore" @focus=${this.#explore} @blur=${() => this.#point(undefined)} @keydown=${this.#press} @click=${() => this.#act(this.#pointedMark, true)}>${t.explore}</button>
      <ul class="visually-hidden">${player.isPlaying ? nothing : this.#outline()}</ul>
    </div>`;
  }

  /** At its end a folded tree is only a row of folds, which hides how large the search was. */
  #wantsOverview(): boolean {
    const { counts } = this.lane.state;
    if (!this.lane.isExhausted || counts.calls + counts.rejects > MOST_IN_OVERVIEW) return false;
    const { request } = this;
    return !request.open && request.future !== "secret" && !this.lane.run.arrange(request).whole;
  }

  get #marks(): Mark[] {
    return this.#shot?.marks ?? [];
  }

  get #pointedMark(): Mark | undefined {
    return this.#marks.find((mark) => mark.id === this.#pointed);
  }

  #counters(): TemplateResult {
    const { t, player } = this.view;
    const { counts, comparisons, best } = this.lane.state;
    const counter = (name: "calls" | "rejects" | "solutions"): TemplateResult =>
      html`<span class="counter ${name}"><b>${count(counts[name])}</b> ${t.counted[name](counts[name])}</span>`;
    const hasCost = player.lanes.length > 1 && player.lanes.some(({ summary }) => summary.methods.length > 0);
    const cost = comparisons === null ? (this.lane.isTallying ? "…" : t.uncounted) : count(comparisons);
    const counters = [
      counter("calls"),
      counts.rejects > 0 || this.lane.run.countsEveryCut ? counter("rejects") : nothing,
      best === undefined
        ? this.lane.run.hasResults
          ? counter("solutions")
          : nothing
        : html`<span class="counter best">${t.best} <b>${best}</b></span>`,
      hasCost
        ? html`<span class="counter comparisons"><b>${cost}</b> ${t.counted.comparisons(comparisons ?? 0)}</span>`
        : nothing,
    ];
    return html`<div class="counters">${player.step > 0 ? counters : html`<strong>${t.tree}</strong>`}</div>`;
  }

  #tools({ extent: { whole } }: Shot): TemplateResult {
    const { t, player, redraw } = this.view;
    const camera = this.#camera;
    const tool = (name: Icon & keyof typeof t, act: () => unknown, look = ""): TemplateResult =>
      iconButton(name, t[name], () => [act(), redraw()], look);
    const toggleFolding = (): void => {
      const fits = whole || this.lane.run.arrange({ ...this.request, open: "all" }).whole;
      camera.mode = whole || !fits ? "follow" : "fit";
      if (fits) player.change({ open: whole ? "none" : "all" });
      else player.overlays.showNotice(t.tooBigToUnfold);
    };
    const aim = camera.mode === "follow" ? "fit" : "follow";
    return html`<div class="tools">
      ${tool("zoomOut", () => this.#zoom(1 / 1.6), "zoom")}${tool("zoomIn", () => this.#zoom(1.6), "zoom")}
      ${camera.mode === "overview" ? nothing : tool(aim, () => Object.assign(camera, { mode: aim }))}
      ${player.presentation.practice ? nothing : tool(whole ? "fold" : "unfold", toggleFolding)}
    </div>`;
  }

  #tip(): unknown {
    const [mark, state] = [this.#pointedMark, this.view.player.overlays.preview(this.lane)];
    if (!mark || !state) return nothing;
    const camera = this.#camera;
    const anchor = (isInset(mark) && this.#marks.find(({ id }) => id === mark.parent)) || mark;
    const [x, top] = camera.project(place(anchor, camera.spacing));
    const bottom = top + Math.max(anchor.height, 36) * camera.scale;
    const side =
      x < camera.width / 2 ? `left:${Math.max(4, x - 24)}px` : `right:${Math.max(4, camera.width - x - 24)}px`;
    const level = bottom < camera.height - 70 ? `top:${bottom + 6}px` : `bottom:${camera.height - top + 30}px`;
    return html`<p class="tip" role="tooltip" .style=${`${side};${level}`}>${explanation(mark, state, this.lane, this.view.t)}</p>`;
  }

  /** For a screen reader: each call on the path, with what has become of its choices. */
  #outline(): unknown[] {
    const { t } = this.view;
    const describe = ({ label, status, fold, siblings }: Mark): string =>
      siblings
        ? describeSiblings(siblings, t)
        : `${worded(label, t)} ${t.status[status]}${fold ? ` (${t.subtree(fold.totals)})` : ""}`;
    const calls = this.#marks.filter((mark) => mark.status === "path");
    return calls.map(({ id, depth }) => {
      const children = this.#marks.filter((mark) => mark.parent === id && mark.depth > 0);
      return children.length ? html`<li>${t.depth(depth)}: ${children.map(describe).join("; ")}</li>` : nothing;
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

  #zoom(factor: number, x?: number, y?: number): void {
    this.#camera.zoomBy(factor, this.view.player.presentation.nodes === "auto", x, y);
  }

  #point(mark: Mark | undefined): void {
    if (mark?.id === this.#pointed && (!mark || this.view.player.overlays.preview(this.lane))) return;
    this.#pointed = mark?.id;
    this.view.player.overlays.previewNode(this.lane, mark?.id);
  }

  /** Opens or closes a fold, or else goes to a node. */
  #act(mark: Mark | undefined, mayFold: boolean): void {
    const { player } = this.view;
    if (mark?.fold && mayFold) {
      const opened = new Set(player.presentation.open.split(",").filter((address) => /^\d/.test(address)));
      if (!opened.delete(mark.fold.address)) opened.add(mark.fold.address);
      player.change({ open: [...opened].join() || "none" });
    } else if (mark && !player.presentation.practice) player.go({ node: mark.id }, this.lane);
  }

  #markAt({ target }: Event): Mark | undefined {
    const id = (target as Element).closest("[data-id]")?.getAttribute("data-id");
    return this.#marks.find((mark) => String(mark.id) === id);
  }

  #click = (event: PointerEvent): void => {
    if (this.#gestures.wasDrag) return;
    const mark = this.#markAt(event);
    const isFold = (event.target as Element).closest("[data-fold]") !== null;
    // A finger cannot hover, so its first tap points and its second goes there.
    if (this.#gestures.wasTouch && mark && mark.id !== this.#pointed && !isFold) {
      this.#point(mark);
      return;
    }
    // Dots are too small to aim at, so a click among them zooms in.
    if (!this.#camera.isLegible) this.#zoom(4, event.offsetX, event.offsetY);
    this.#act(mark, isFold);
    this.#point(undefined);
    this.view.redraw();
  };

  #hover = (event: PointerEvent): void => {
    if (event.pointerType === "touch") return;
    this.#point(event.type === "pointerover" && !this.view.player.isPlaying ? this.#markAt(event) : undefined);
  };

  #explore = (): void => {
    this.#point(this.#marks.find((mark) => mark.current) ?? this.#marks[0]);
  };

  #press = (event: KeyboardEvent): void => {
    const from = this.#pointedMark ?? this.#marks[0];
    const next = from && neighbour(this.#marks, from, event.key);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    this.#point(next);
  };
}
