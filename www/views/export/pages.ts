// Fits a figure to paper without making its text too small to read.

/** The room for a figure on an A4 or a letter page, in CSS pixels. */
export const PAGE = { width: 680, height: 860 };
/** At this scale a figure's smallest text, of 13 pixels, prints at over 7 points. */
const LEAST_SCALE = 0.74;
/** Neighbouring parts share this much, so that a node on a cut is whole in one of them. */
const OVERLAP = 60;

export interface PrintedPart {
  file: string;
  width: number;
}

/** Where each of the fewest parts of a length begins, and how long they are. */
function divide(length: number, most: number): { starts: number[]; size: number } {
  const count = Math.max(1, Math.ceil((length - OVERLAP) / (most - OVERLAP)));
  const stride = (length - OVERLAP) / count;
  return { starts: Array.from({ length: count }, (_, index) => index * stride), size: stride + OVERLAP };
}

/** An SVG file from `svgFile`, shrunk to a page. One that would be too small to read is cut into several. */
export function printedParts(file: string): PrintedPart[] {
  const [size = "", ...sides] = /width="(\d+)" height="(\d+)" viewBox=".*?"/.exec(file) ?? [];
  const [width = 1, height = 1] = sides.map(Number);
  const columns = divide(width, PAGE.width / LEAST_SCALE);
  const rows = divide(height, PAGE.height / LEAST_SCALE);
  const scale = Math.min(1, PAGE.width / columns.size, PAGE.height / rows.size);
  const crop = (x: number, y: number): PrintedPart => ({
    file: file.replace(
      size,
      `width="${columns.size}" height="${rows.size}" viewBox="${x} ${y} ${columns.size} ${rows.size}"`,
    ),
    width: Math.floor(columns.size * scale),
  });
  return rows.starts.flatMap((y) => columns.starts.map((x) => crop(x, y)));
}
