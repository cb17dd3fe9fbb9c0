// Turns shapes into self-contained image files.
import { render, svg } from "lit-html";
import exportedStyle from "../../styles/exported.css";
import { FONT, textWidth } from "../text-width";
import type { View } from "../view";

/** The largest canvas that Safari allows, in pixels. */
const MAX_CANVAS = { area: 16e6, side: 16_000 };

/** A piece of SVG markup that is drawn from the origin, with its size. */
export interface Block {
  body: string;
  width: number;
  height: number;
}

export function markup(shapes: unknown): string {
  const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
  render(svg`${shapes}`, group as Element as HTMLElement);
  // Remove lit-html's marker comments, and the control characters that XML forbids.
  return new XMLSerializer()
    .serializeToString(group)
    .replace(/<!--.*?-->|(?![\n\t])\p{Cc}/gu, "")
    .replace(/\s*\n\s*/g, " ");
}

/** Wraps text into lines of at most `width`. */
export function paragraph(text: string, classes: string, size: number, width: number): Block {
  const lines = [""];
  for (const { segment } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
    // Punctuation stays with the word before it, and `A-B:30` stays in one piece.
    const isJoined = !/[\p{L}\p{N}]/u.test(segment) || /[-:]$/.test(lines.at(-1) ?? "");
    const fits = isJoined || textWidth(lines.at(-1) + segment, size) <= width;
    if (fits) lines[lines.length - 1] += segment;
    else lines.push(segment);
  }
  const lineHeight = 1.4 * size;
  const shapes = lines.map(
    (line, index) =>
      svg`<text class="prose ${classes}" y=${(index + 0.5) * lineHeight} font-size=${size}>${line}</text>`,
  );
  return {
    body: markup(shapes),
    width: Math.max(...lines.map((line) => textWidth(line, size))),
    height: lines.length * lineHeight,
  };
}

/** Blocks one below the other, or side by side. */
export function stack(blocks: Block[], direction: "down" | "across", gap: number): Block {
  const [along, other] = direction === "down" ? (["height", "width"] as const) : (["width", "height"] as const);
  const whole = { body: "", width: 0, height: 0, [along]: -gap };
  for (const block of blocks) {
    const start = whole[along] + gap;
    whole.body += `<g transform="translate(${direction === "down" ? `0 ${start}` : start})">${block.body}</g>`;
    whole[along] = start + block[along];
    whole[other] = Math.max(whole[other], block[other]);
  }
  return whole;
}

/**
 * The CSS for exported figures. Slide programs do not support custom properties, so each is replaced by its current
 * colour.
 */
export function figureStyle(view: View): string {
  const probe = view.find(".messages") as HTMLElement;
  return exportedStyle.replace(/var\(--\w+\)/g, (colour) => {
    probe.style.outlineColor = colour;
    return getComputedStyle(probe).outlineColor;
  });
}

export function svgFile({ body, width, height }: Block, style: string, margin: number): string {
  const [across, down] = [width, height].map((side) => Math.ceil(side + 2 * margin));
  const size = `width="${across}" height="${down}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" class="figure" font-family="${FONT}" ${size} viewBox="0 0 ${across} ${down}">
<style>${style}</style><rect class="paper" ${size}/><g transform="translate(${margin} ${margin})">${body}</g></svg>`;
}

/**
 * Draws an SVG file on a canvas, enlarged by up to `maxScale`. Returns null if it would have to shrink too much to be
 * read.
 */
export async function rasterize(source: string, maxScale: number): Promise<OffscreenCanvasRenderingContext2D | null> {
  const [width = 1, height = 1] = (/width="(.*?)" height="(.*?)"/.exec(source) ?? []).slice(1).map(Number);
  const scale = Math.min(
    maxScale,
    MAX_CANVAS.side / Math.max(width, height),
    Math.sqrt(MAX_CANVAS.area / (width * height)),
  );
  if (scale < 0.5) return null;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const context = new OffscreenCanvas(width * scale, height * scale).getContext("2d", { willReadFrequently: true });
  context?.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}
