export const FONT = "system-ui, sans-serif";

let context: OffscreenCanvasRenderingContext2D | null | undefined;

/** The width of a text in the system's font, in pixels. */
export function textWidth(text: string, size: number, weight = 600): number {
  context ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (context) context.font = `${weight} ${size}px ${FONT}`;
  return context?.measureText(text).width ?? 0;
}
