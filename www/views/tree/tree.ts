import { html, nothing, svg, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Direction, Mark, TreeRequest } from "../../engine/types";
import { worded } from "../../locales";
import { count } from "../../locales/format";
import type { Lane } from "../../player/lane";
import { type Icon, iconButton } from "../icons";
import { motion } from "../motion";
import { hiddenHeading } from "../navigation";
import { isLecture, isPhone, type View } from "../view";
import { Camera } from "./camera";
import { arrange, type Shot, shoot, treeRequest, treeShapes } from "./drawing";
import { Gestures } from "./gestures";
import { legend, legendList } from "./legend";
import { describeSiblings, explanation, neighbour } from "./pointing";

/** The room for a tree that is exported without being on screen. */
const UNSEEN_ROOM: [number, number] = [900, 600];
/** On a phone, a tree that is up to this many times too high is scrolled, and not folded. */
const PHONE_MAX_HEIGHT_RATIO = 2.2;
/** How much larger the text is on a large screen, so that it can be read from the back of a room. */
const HUGE_ZOOM = 1.45;
/** In lecture view on such a screen, the least text is 20 pixels and not 12. */
const LECTURE_ZOOM = 20 / 12;

/** The decision tree of one run, with its counters and its legend. */
export class TreeView {
  #camera = new Camera();
  #gestures: Gestures;
  #shot: Shot | undefined;
  /** The id of the node that is pointed at. */
  #pointed: number | undefined;
  /** The direction that the engine picked for this width. A banner or a legend may change the height in a run. */
  #picked: { width: number; settings: string; direction: Direction } | undefined;
  #resizes = new ResizeObserver(([entry]) => entry && this.#measure(entry.target));

  constructor(
    private readonly view: View,
    private readonly lane: Lane,
  ) {
    this.#gestures = new Gestures(this.#camera, view.redraw);
  }

  /** The tree as the screen has it now. */
  get request(): TreeRequest {
    const [camera, { player, size }] = [this.#camera, this.view];
    const leastText = size === "wide" || size === "huge" ? 12 : 11;
    const request = treeRequest(player, camera.width ? camera.room : UNSEEN_ROOM, leastText);
    const isPicked = this.#picked?.width === camera.width && this.#picked.settings === JSON.stringify(request.settings);
    const direction = (isPicked && this.#picked?.direction) || request.settings.direction;
    return {
      ...request,
      overflow: isPhone(size) ? PHONE_MAX_HEIGHT_RATIO : 1,
      settings: { ...request.settings, direction },
    };
  }

  /** Works out what the camera sees at this step, for `draw`. In play the two take different frames. */
  aim(): void {
    const [camera, { player, size }] = [this.#camera, this.view];
    if (camera.width === 0) return;
    // A phone shows one of two compared trees at a time, in the same room.
    const rivalRequest = size === "narrow" ? undefined : (rival: Lane) => this.view.treeRequest(rival);
    const extent = arrange(player, this.lane, this.request, rivalRequest);
    const settings = JSON.stringify(treeRequest(player, camera.room).settings);
    if (player.step > 0) this.#picked = { width: camera.width, settings, direction: extent.direction };
    this.#shot = shoot(this.lane, camera, extent, player.overlays.preview(this.lane) && this.#pointed);
  }

  /** Explore is in a `toolbar`, because a screen reader keeps the arrow keys for itself on a plain button. */
  draw(): TemplateResult {
    const { t, player } = this.view;
    const [camera, gestures, shot] = [this.#camera, this.#gestures, this.#shot];
    this.view.afterDraw(() => player.reportFailure(this.lane));
    const key = shot && !player.isFast ? legend(shot.marks, this.lane, t, camera.isLegible) : [];
    return html`<div class="tree" part="tree" role="group" aria-label=${t.tree}>
      ${hiddenHeading(t.tree)}
      <div class="title">${this.#counters()}${shot && player.step > 0 ? this.#tools(shot) : nothing}</div>
      <div
        class="viewport"
        ${ref(this.#attach)}
        @pointerdown=${gestures}
        @pointermove=${gestures}
        @pointerup=${gestures}
        @pointercancel=${gestures}
        @touchmove=${gestures.claimScroll}
        @wheel=${gestures}
        @click=${this.#click}
        @pointerover=${this.#hover}
        @pointerleave=${this.#hover}
      >
        <svg class="figure ${motion(player)}" aria-hidden="true">${shot ? svg`${treeShapes(shot, this.lane, camera, t, player.isFast)}` : nothing}</svg>
        ${player.step === 0 && !player.presentation.future ? html`<p class="invitation ${shot?.extent.direction}">${t.trees.invitation}</p>` : nothing}
        <div aria-live="polite">${this.#tip()}</div>
      </div>
      ${legendList(key)}
      <div role="toolbar"><button class="explore" @focus=${this.#explore} @blur=${() => this.#point(undefined)} @keydown=${this.#press} @click=${() => this.#act(this.#pointedMark, true)}>${t.explore}</button></div>
      <ul class="visually-hidden">${player.isPlaying ? nothing : this.#outline()}</ul>
    </div>`;
  }

  get #marks(): Mark[] {
    return this.#shot?.marks ?? [];
  }

  get #pointedMark(): Mark | undefined {
    return this.#marks.find((mark) => mark.id === this.#pointed);
  }

  #counters(): TemplateResult {
    const { t, player } = this.view;
    const { counts: all, comparisons, best, step } = this.lane.state;
    const counts = { ...all, calls: all.calls - (this.lane.run.standIns?.(step) ?? 0) };
    const counter = (name: "calls" | "rejects" | "solutions", source?: string): TemplateResult =>
      html`<span class="counter ${name}"><b>${count(counts[name])}</b> ${t.counted[name](counts[name])}${source && ` · ${source}`}</span>`;
    const hasCost = player.lanes.length > 1 && player.lanes.some(({ summary }) => summary.methods.length > 0);
    const cost = comparisons === null ? (this.lane.isTallying ? "…" : t.uncounted) : count(comparisons);
    const counters = [
      counter("calls"),
      player.presentation.subproblems ? this.#subproblemCounter() : nothing,
      counts.rejects > 0 || this.lane.run.countsEveryCut ? counter("rejects") : nothing,
      best === undefined
        ? this.lane.run.hasResults
          ? counter("solutions", this.lane.run.solutionSource?.(t.lang))
          : nothing
        : html`<span class="counter best">${t.best} <b>${best}</b></span>`,
      hasCost
        ? html`<span class="counter comparisons"><b>${cost}</b> ${t.counted.comparisons(comparisons ?? 0)}</span>`
        : nothing,
    ];
    // At the last step, the counters would answer a question about the calls.
    const isShown = player.step > 0 && !(player.tour?.isAsking && this.lane.state.finished);
    return html`<div class="counters">${isShown ? counters : html`<strong aria-hidden="true">${t.tree}</strong>`}</div>`;
  }

  #subproblemCounter(): TemplateResult {
    const { trees } = this.view.t;
    const different = this.lane.run.subproblems(this.lane.run.step);
    return html`<span class="counter subproblems">${different === undefined ? trees.uncounted : html`<b>${count(different)}</b> ${trees.different(different)}`}</span>`;
  }

  #tools({ extent: { whole } }: Shot): TemplateResult {
    const { t, player, redraw } = this.view;
    const camera = this.#camera;
    const tool = (name: Icon & keyof typeof t, act: () => unknown, look = ""): TemplateResult =>
      iconButton(name, t[name], () => [act(), redraw()], look);
    const toggleFolding = (): void => {
      const { request } = this;
      const fits = whole || this.lane.run.arrange({ ...request, settings: { ...request.settings, open: "all" } }).whole;
      camera.follow();
      if (fits && !whole) camera.mode = "fit";
      if (fits) player.change({ open: whole ? "none" : "all" });
      else player.overlays.showNotice(t.tooBigToUnfold);
    };
    const isFollowing = camera.mode === "follow" && camera.magnification === 1;
    const fit = (): unknown => Object.assign(camera, { mode: "fit" });
    const overflows = camera.overflows(0) || camera.overflows(1);
    return html`<div class="tools">
      ${tool("zoomOut", () => camera.zoomBy(1 / 1.5), "zoom")}${tool("zoomIn", () => camera.zoomBy(1.5), "zoom")}
      ${!isFollowing ? tool("follow", () => camera.follow()) : overflows ? tool("fit", fit) : nothing}
      ${player.presentation.practice ? nothing : tool(whole ? "fold" : "unfold", toggleFolding)}
    </div>`;
  }

  #tip(): unknown {
    const [mark, state] = [this.#pointedMark, this.view.player.overlays.preview(this.lane)];
    if (!mark || !state) return nothing;
    const camera = this.#camera;
    const [x, top] = camera.project([mark.x + mark.face.width / 2, mark.y]);
    const [, bottom] = camera.project([mark.x, mark.y + mark.face.height]);
    const side =
      x < camera.width / 2 ? `left:${Math.max(4, x - 24)}px` : `right:${Math.max(4, camera.width - x - 24)}px`;
    // The call's rejections are listed just beside or under it, so the tip keeps a line away.
    const level = bottom < camera.height - 90 ? `top:${bottom + 30}px` : `bottom:${camera.height - top + 30}px`;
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
      const children = this.#marks.filter(
        (mark) => mark.parent === id && mark.depth > 0 && mark.cut?.mark !== "earlier",
      );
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
    const hugeZoom = isLecture(this.view) ? LECTURE_ZOOM : HUGE_ZOOM;
    Object.assign(camera, { width, height, textZoom: this.view.size === "huge" ? hugeZoom : 1 });
    this.view.redraw();
  }

  #point(mark: Mark | undefined): void {
    if (mark?.id === this.#pointed && (!mark || this.view.player.overlays.preview(this.lane))) return;
    this.#pointed = mark?.id;
    this.view.player.overlays.previewNode(this.lane, mark?.id);
  }

  /** Follows a repeat's link, opens or closes a fold, or else goes to a node. */
  #act(mark: Mark | undefined, isOnSign: boolean): void {
    const { player } = this.view;
    if (mark?.shared?.folded && mark.shared.firstStep && isOnSign) {
      if (!player.presentation.practice) player.go({ step: mark.shared.firstStep }, this.lane);
    } else if (mark?.fold && isOnSign) {
      const opened = new Set([
        ...player.presentation.open.split(",").filter((address) => /^\d/.test(address)),
        ...(this.#shot?.extent.opened ?? []),
      ]);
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
    const isOnSign = (event.target as Element).closest(".fold, .backlink") !== null;
    // A finger cannot hover, so its first tap points and its second goes there.
    if (this.#gestures.wasTouch && mark && mark.id !== this.#pointed && !isOnSign) {
      this.#point(mark);
      return;
    }
    // Dots are too small to aim at, so a click among them zooms in.
    if (!this.#camera.isLegible) this.#camera.zoomBy(4, [event.offsetX, event.offsetY]);
    this.#act(mark, isOnSign);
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
    const next = from && neighbour(this.#marks, from, event.key, this.#shot?.extent.direction ?? "down");
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    this.#point(next);
  };
}
