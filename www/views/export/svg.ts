// Turns shapes into image files that stand alone.
import { render, svg } from "lit-html";
import exportedStyle from "../../styles/exported.css";
import type { View } from "../view";

const FONT = "system-ui, sans-serif";
/** What Safari's canvas can hold. */
const CANVAS = { area: 16e6, side: 16_000 };

/** Some markup, drawn from the origin, and the room that it takes. */
export interface Block {
  body: string;
  width: number;
  height: number;
}

export function markup(shapes: unknown): string {
  const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
  render(svg`${shapes}`, group as Element as HTMLElement);
  // Out go Lit's markers, and the control characters that XML has no way to write.
  return new XMLSerializer()
    .serializeToString(group)
    .replace(/<!--.*?-->|(?![\n\t])\p{Cc}/gu, "")
    .replace(/\s*\n\s*/g, " ");
}

export function textWidth(text: string, size: number): number {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (context) context.font = `600 ${size}px ${FONT}`;
  return context?.measureText(text).width ?? 0;
}

/** Text in lines of at most `width`. */
export function paragraph(text: string, look: string, size: number, width: number): Block {
  const lines = [""];
  for (const { segment } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
    // Punctuation stays with the word before it, and `A-B:30` stays in one piece.
    const isJoined = !/[\p{L}\p{N}]/u.test(segment) || /[-:]$/.test(lines.at(-1) ?? "");
    const fits = isJoined || textWidth(lines.at(-1) + segment, size) <= width;
    if (fits) lines[lines.length - 1] += segment;
    else lines.push(segment);
  }
  const pitch = 1.4 * size;
  const shapes = lines.map(
    (line, at) => svg`<text class="prose ${look}" y=${(at + 0.5) * pitch} font-size=${size}>${line}</text>`,
  );
  return {
    body: markup(shapes),
    width: Math.max(...lines.map((line) => textWidth(line, size))),
    height: lines.length * pitch,
  };
}

/** Blocks one below the other, or side by side. */
export function stack(blocks: Block[], direction: "down" | "across", gap: number): Block {
  const [along, other] = direction === "down" ? (["height", "width"] as const) : (["width", "height"] as const);
  const whole = { body: "", width: 0, height: 0, [along]: -gap };
  for (const block of blocks) {
    const start = whole[along] + gap;
    whole.body += `<g transform="translate(${direction === "down" ? `0 ${start}` : start})">${block.body}</g>`;
    [whole[along], whole[other]] = [start + block[along], Math.max(whole[other], block[other])];
  }
  return whole;
}

/** The player's style for figures. Slide programs know no custom properties, so the colours in use are written in. */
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

/** Draws an SVG file at up to `most` times its size. Nothing, if a canvas cannot hold it legibly. */
export async function rasterize(source: string, most: number): Promise<OffscreenCanvasRenderingContext2D | null> {
  const [width = 1, height = 1] = (/width="(.*?)" height="(.*?)"/.exec(source) ?? []).slice(1).map(Number);
  const scale = Math.min(most, CANVAS.side / Math.max(width, height), Math.sqrt(CANVAS.area / (width * height)));
  if (scale < 0.5) return null;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const context = new OffscreenCanvas(width * scale, height * scale).getContext("2d", { willReadFrequently: true });
  context?.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}
