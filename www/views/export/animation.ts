// A range of steps as an animated GIF, for sites that do not allow an embed.
import { GIFEncoder } from "gifenc";
import { svg } from "lit-html";
import { yieldToBrowser } from "../../engine/slices";
import type { TreeRequest } from "../../engine/types";
import { sentence } from "../../locales";
import type { Lane } from "../../player/lane";
import { laneName } from "../panels/banners";
import { Camera } from "../tree/camera";
import { arrange, shoot, treeRequest, treeShapes } from "../tree/drawing";
import { legend } from "../tree/legend";
import type { View } from "../view";
import { bugNotice, legendBlock, pictureBlock } from "./figures";
import { indexChanges, UNCHANGED } from "./palette";
import { type Block, figureStyle, markup, paragraph, rasterize, stack, svgFile } from "./svg";

const MAX_FRAMES = 300;
const SIZE = { width: 920, tree: 440, picture: 260, gap: 16, legend: 42, bug: 26, sentence: 56, margin: 20 };
const LAST_FRAME_MS = 2500;

/** One run's part of a frame. The run visits `step`, and is back on its own step when this returns. */
function laneBlock(view: View, lane: Lane, camera: Camera, request: TreeRequest, step: number): Block {
  const { t, player } = view;
  return lane.run.visit(step, (state) => {
    const shot = shoot(lane, camera, arrange(player, lane, request));
    const shapes = svg`<svg width=${camera.width} height=${camera.height}>${treeShapes(shot, lane, camera, t, false)}</svg>`;
    const tree = { body: markup(shapes), width: camera.width, height: camera.height };
    const treeWithLegend = stack(
      [
        tree,
        { ...legendBlock(legend(shot.marks, lane, t, camera.isLegible), camera.width), width: 0, height: SIZE.legend },
      ],
      "down",
      0,
    );
    const isSingleRun = player.lanes.length === 1;
    const pictures = isSingleRun
      ? stack([{ ...pictureBlock(state, t, SIZE.picture), width: SIZE.picture }, treeWithLegend], "across", SIZE.gap)
      : stack([{ ...paragraph(laneName(view, lane), "heading", 15, Infinity), width: 0 }, treeWithLegend], "down", 0);
    const caption = paragraph(sentence(state, lane, t), "", isSingleRun ? 19 : 15, pictures.width);
    // If either run has a bug, both get the line, so that their trees stay level.
    const hasBug = player.lanes.some(({ summary }) => summary.mistake);
    const notice = paragraph(bugNotice(lane, t), "heading warning", isSingleRun ? 19 : 13, pictures.width);
    const top = hasBug ? [{ ...notice, width: 0, height: SIZE.bug }] : [];
    return stack([...top, pictures, { ...caption, width: 0, height: SIZE.sentence }], "down", 10);
  });
}

/** `onProgress` receives the fraction that is done. It cancels the export by returning false. */
export async function toGif(
  view: View,
  [first, last]: [number, number],
  onProgress: (share: number) => boolean,
): Promise<Blob | undefined> {
  const { player, t } = view;
  const { lanes } = player;
  const isRange = [first, last].every(Number.isInteger) && first >= 0 && first < last;
  if (!isRange || last - first >= MAX_FRAMES) throw new Error(t.badGifRange(MAX_FRAMES));
  if (lanes.every(({ run }) => run.known.steps < last)) throw new Error(t.pastKnownSteps);
  const width = lanes.length > 1 ? (SIZE.width - SIZE.gap) / 2 : SIZE.width - SIZE.picture - SIZE.gap;
  const cameras = lanes.map(() => Object.assign(new Camera(), { width, height: SIZE.tree }));
  const request = treeRequest(player, (cameras[0] as Camera).room);
  const style = figureStyle(view);
  const pixelsAt = async (step: number): Promise<ImageData | undefined> => {
    if (lanes !== player.lanes) return undefined;
    const blocks = lanes.map((lane, side) => laneBlock(view, lane, cameras[side] as Camera, request, step));
    view.redraw();
    const context = await rasterize(svgFile(stack(blocks, "across", SIZE.gap), style, SIZE.margin), 1);
    await yieldToBrowser();
    return context?.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };

  const gif = GIFEncoder();
  const delay = Math.max(60, 1000 / player.presentation.speed);
  let previousPixels: Uint32Array | undefined;
  for (let step = first; step <= last; step++) {
    const image = await pixelsAt(step);
    if (!image || !onProgress((step - first) / (last - first))) return undefined;
    const pixels = new Uint32Array(image.data.buffer);
    const { indices, palette } = await indexChanges(pixels, previousPixels);
    await yieldToBrowser();
    const timing = { delay: step === last ? LAST_FRAME_MS : delay, dispose: 1 };
    gif.writeFrame(indices, image.width, image.height, {
      palette,
      transparent: true,
      transparentIndex: UNCHANGED,
      ...timing,
    });
    previousPixels = pixels;
    await yieldToBrowser();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
