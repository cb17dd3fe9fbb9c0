// The tree and the board as figures for a slide or a handout: with a title, the inputs and a legend.
import { svg } from "lit-html";
import type { Figure } from "../../api";
import { yieldToBrowser } from "../../engine/slices";
import type { Extent, Mark, State, TreeRequest } from "../../engine/types";
import { mistakeName, statement, story, term, type Words } from "../../locales";
import { count, list, show } from "../../locales/format";
import type { Lane } from "../../player/lane";
import { laneName } from "../panels/banners";
import { plainForm } from "../panels/reading";
import { drawPicture } from "../pictures/draw";
import { textWidth } from "../text-width";
import { captions } from "../tree/captions";
import { arrange, largerRival, treeRequest } from "../tree/drawing";
import { type LegendEntry, legend } from "../tree/legend";
import { edges, nodes } from "../tree/shapes";
import type { View } from "../view";
import { type Block, figureStyle, markup, paragraph, rasterize, stack, svgFile } from "./svg";

const MARKS_PER_SLICE = 100;
/** A whole tree gets the first of these rooms that it fits, each twice as large as the last. */
const ROOMS = [1, 2, 4, 8].map((times): [number, number] => [900 * times, 640 * times]);
const CROP_MARGIN = 8;
/** The size of text in a figure that is not shrunk. */
const FULL_TEXT = 14;
const MIN_WIDTH = 480;
const BOARD_SIDE = 480;

/** The board, scaled to fit a square with this side. */
export function pictureBlock(state: State, t: Words, side: number): Block {
  const { viewBox, shapes } = drawPicture(state, t);
  const [x, y, width, height] = viewBox;
  const scale = side / Math.max(width, height);
  const body = markup(svg`<g transform="scale(${scale}) translate(${-x} ${-y})">${shapes}</g>`);
  return { body, width: width * scale, height: height * scale };
}

/** A legend in lines of at most `width`. */
export function legendBlock(entries: LegendEntry[], width: number): Block {
  const entry = ({ symbol, text }: LegendEntry): Block => ({
    body: markup(
      svg`<g transform="translate(10 10)">${symbol}</g><text class="prose aside" x=${symbol ? 24 : 0} y="10" font-size="13">${text}</text>`,
    ),
    width: (symbol ? 24 : 0) + textWidth(text, 13),
    height: 20,
  });
  const lines: Block[] = [];
  for (const block of entries.map(entry)) {
    const last = lines.at(-1);
    const longer = last && stack([last, block], "across", 14);
    if (longer && longer.width <= width) lines[lines.length - 1] = longer;
    else lines.push(block);
  }
  return stack(lines, "down", 2);
}

async function treeBlock(view: View, lane: Lane, request: TreeRequest): Promise<Block> {
  const { t } = view;
  const extent = arrange(view.player, lane, request);
  const shown = lane.run.marks({ bounds: extent.bounds, grain: 0 });
  // Arranging for the export replaced the layout that the screen uses. A redraw restores it.
  view.redraw();
  lane.run.throwIfFailed();
  if (request.future === "revealed" && !extent.whole) throw new Error(t.tooBigToUnfold);
  return drawMarks(shown, extent, lane, t);
}

interface Crop {
  /** Where the tree's origin is in the figure. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** The captions of the levels. */
  levels: unknown;
}

/** Crops a figure to its tree, with the captions' room before it. */
export function cropped(extent: Extent, lane: Lane, t: Words): Crop {
  const [left, top, right, bottom] = extent.bounds;
  const isDown = extent.direction === "down";
  const [x, y] = [(isDown ? extent.gutter : 0) + CROP_MARGIN - left, (isDown ? 0 : extent.gutter) + CROP_MARGIN - top];
  const [width, height] = [x + right + CROP_MARGIN, y + bottom + CROP_MARGIN];
  const frame = { offset: isDown ? y : x, scale: 1, textScale: 1, length: isDown ? height : width + extent.gutter };
  return { x, y, width, height, levels: captions(extent, lane, frame, t) };
}

/** A tree that has been laid out, with its captions and its legend. */
export async function drawMarks(shown: Mark[], extent: Extent, lane: Lane, t: Words): Promise<Block> {
  const marks = shown.map((mark) => ({ ...mark, current: false }));
  let body = markup(edges(marks));
  for (let first = 0; first < marks.length; first += MARKS_PER_SLICE) {
    await yieldToBrowser();
    body += markup(nodes(marks.slice(first, first + MARKS_PER_SLICE), extent.direction, t));
  }
  const { x, y, width, height, levels } = cropped(extent, lane, t);
  const tree = {
    body: `${markup(levels)}<g transform="translate(${x} ${y})">${body}</g>`,
    width,
    height,
  };
  return stack([tree, legendBlock(legend(marks, lane, t), Math.max(tree.width, MIN_WIDTH))], "down", 10);
}

/**
 * The warning on every export of a run with a bug, so that nobody mistakes it for the correct algorithm. Otherwise
 * empty.
 */
export function bugNotice({ summary, subject }: Lane, t: Words): string {
  return summary.mistake ? `${t.bugOn} ${mistakeName(summary.mistake, subject, t)}` : "";
}

/** A line that lists every setting needed to reproduce the figure. */
export function inputsLine(lane: Lane, t: Words, step: number | undefined): string {
  const { summary, subject, givenInputs } = lane;
  const inputs = givenInputs.map(({ name, value }) => {
    const field = name === "edges" && subject.entry?.fields.find((candidate) => candidate.name === name);
    const [edges] = (field && plainForm(field, summary, t)) || [];
    return `${name} = ${edges ?? (typeof value === "object" ? list(value, 81) : show(value))}`;
  });
  // Leave out the default keyword of an advanced field. `bound` is always named, since even its default changes the
  // search.
  const flags = (subject.entry?.fields ?? [])
    .flatMap(({ name, form, advanced }) =>
      form.kind === "keyword" ? form.allowed.slice(Number(advanced && name !== "bound")) : name,
    )
    .filter((flag) => summary.flags.includes(flag) && !summary.methods.includes(flag))
    .map((flag) => term(flag, subject, t));
  const limit = summary.limit && `${t.settings.limit} ${summary.limit}`;
  return [...inputs, ...flags, bugNotice(lane, t), limit, step !== undefined && t.atStep(count(step))]
    .filter(Boolean)
    .join(" · ");
}

/** The finished tree, in the detail that a page has room for, whatever the screen shows. */
function wholeTree({ player }: View, lane: Lane): TreeRequest {
  const inRoom = (room: [number, number]): TreeRequest => {
    const request = treeRequest(player, room, FULL_TEXT);
    return { ...request, settings: { ...request.settings, open: "all" }, future: "revealed" };
  };
  const fits = (request: TreeRequest): boolean => {
    const { bounds, scale } = (largerRival(player, lane) ?? lane).run.arrange(request);
    return bounds[2] * scale <= request.width && bounds[3] * scale <= request.height;
  };
  const requests = ROOMS.map(inRoom);
  return requests.find((request) => request === requests.at(-1) || fits(request)) as TreeRequest;
}

async function figureBlock(view: View, lane: Lane, figure: Figure): Promise<Block> {
  const { t, player } = view;
  const step = figure === "whole-tree" ? undefined : lane.run.step;
  const drawing =
    figure === "board"
      ? pictureBlock(lane.state, t, BOARD_SIDE)
      : await treeBlock(view, lane, figure === "tree" ? view.treeRequest(lane) : wholeTree(view, lane));
  return withHeading(drawing, lane, t, step, player.lanes.length > 1 ? laneName(view, lane) : "");
}

/** Puts the title, the task and the inputs above a drawing. `name` tells a compared run from the other. */
export function withHeading(drawing: Block, lane: Lane, t: Words, step: number | undefined, name = ""): Block {
  const title = [name, story(lane.subject, t).title].filter(Boolean).join(" · ");
  const [task, inputs] = [statement(lane.state, lane, t), inputsLine(lane, t, step)];
  const width = Math.max(drawing.width, MIN_WIDTH);
  const heading = [
    paragraph(title, "heading", 18, width),
    paragraph(task, "", 14, width),
    paragraph(inputs, "aside", 13, width),
  ];
  return stack([stack(heading, "down", 2), drawing], "down", 18);
}

/** Two compared runs stand side by side. Trees that were fitted to a column of text go one above the other. */
export async function toSvg(view: View, figure: Figure): Promise<string> {
  const style = figureStyle(view);
  const blocks = await Promise.all(view.player.lanes.map((lane) => figureBlock(view, lane, figure)));
  const direction = figure === "tree" && view.size === "medium" ? "down" : "across";
  return svgFile(stack(blocks, direction, 48), style, 20);
}

export async function toPng(view: View, figure: Figure): Promise<Blob> {
  const context = await rasterize(await toSvg(view, figure), 3);
  if (!context) throw new Error(view.t.tooBigForPng);
  return context.canvas.convertToBlob();
}
