// The tree and the board as images that stand alone.
import { render, svg } from "lit-html";
import type { Figure } from "../api";
import { yieldToBrowser } from "../engine/slices";
import type { Mark } from "../engine/types";
import type { Lane } from "../player/lane";
import figures from "../styles/figures.css";
import { drawPicture } from "./pictures/picture";
import { treeShapes } from "./tree/shapes";
import type { TreeView } from "./tree/tree";
import type { View } from "./view";

const SCALE = { x: 36, y: 84 };
const MARKS_A_SLICE = 200;
/** What Safari's canvas can hold. */
const CANVAS = { area: 16e6, side: 16_000 };

function markup(shapes: unknown): string {
  const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
  render(svg`${shapes}`, group as Element as HTMLElement);
  // Out go Lit's markers, and the control characters that XML has no way to write.
  return new XMLSerializer().serializeToString(group).replace(/<!--.*?-->|(?![\n\t])\p{Cc}/gu, "");
}

/** Slide programs know no custom properties, so the colours in use are written in. */
function standalone(view: View, [x, y, width, height]: number[], body: string): string {
  const probe = view.find(".messages") as HTMLElement;
  const css = `${figures}.paper{fill:var(--paper)}`.replace(/var\(--\w+\)/g, (colour) => {
    probe.style.outlineColor = colour;
    return getComputedStyle(probe).outlineColor;
  });
  const size = `width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" class="figure" font-family="sans-serif" ${size} viewBox="${x} ${y} ${width} ${height}">
<style>${css}</style><rect class="paper" x="${x}" y="${y}" ${size}/>${body}</svg>`;
}

export async function toSvg(view: View, tree: TreeView, lane: Lane, figure: Figure): Promise<string> {
  const { t } = view;
  if (figure === "board") {
    const { viewBox, shapes } = drawPicture(lane.state, t);
    return standalone(view, viewBox, markup(shapes));
  }
  const { left, right, depth, whole } = tree.arrange(figure === "whole-tree" ? "whole" : undefined);
  const marks: Mark[] = lane.run.marks({ left, right, top: 0, bottom: depth, grain: 0 });
  // The screen's own layout comes back with its next drawing.
  view.redraw();
  if (figure === "whole-tree" && !whole) throw new Error(t.tooBigToUnfold);
  let body = "";
  for (let first = 0; first < marks.length; first += MARKS_A_SLICE) {
    if (first > 0) await yieldToBrowser();
    body += markup(treeShapes(marks.slice(first, first + MARKS_A_SLICE), SCALE, t, false));
  }
  const box = [(left - 0.5) * SCALE.x, -SCALE.x, (right - left + 1) * SCALE.x, depth * SCALE.y + 2 * SCALE.x];
  return standalone(view, box.map(Math.round), body);
}

export async function toPng(source: string, tooBig: string): Promise<Blob> {
  const [width = 1, height = 1] = (/width="(.*?)" height="(.*?)"/.exec(source) ?? []).slice(1).map(Number);
  const scale = Math.min(3, CANVAS.side / Math.max(width, height), Math.sqrt(CANVAS.area / (width * height)));
  if (scale < 0.5) throw new Error(tooBig);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
