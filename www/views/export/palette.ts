// A GIF frame has 256 colours. A step changes few pixels, so only those are stored.
import { nearestColorIndex, type Palette } from "gifenc";
import { yieldToBrowser } from "../../engine/slices";

/** The palette index that stands for "as in the frame before". */
export const UNCHANGED = 255;

const channels = (colour: number): number[] => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255];

/**
 * Builds a palette for the changed pixels, and maps them to it. The commonest colours are kept exactly, because a
 * quantizer would blend them and erased text would stay faintly visible.
 */
export async function indexChanges(
  pixels: Uint32Array,
  previous: Uint32Array | undefined,
): Promise<{ indices: Uint8Array; palette: Palette }> {
  const counts = new Map<number, number>();
  await forEachChangedPixel(pixels, previous, (colour) => counts.set(colour, (counts.get(colour) ?? 0) + 1));
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, UNCHANGED);
  const palette = commonest.map(([colour]) => channels(colour));
  const nearest = new Map<number, number>();
  const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
  await forEachChangedPixel(pixels, previous, (colour, offset) => {
    const index = nearest.get(colour) ?? nearestColorIndex(palette, channels(colour));
    nearest.set(colour, index);
    indices[offset] = index;
  });
  return { indices, palette: Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]) };
}

const PIXELS_PER_SLICE = 100_000;

async function forEachChangedPixel(
  pixels: Uint32Array,
  previous: Uint32Array | undefined,
  visit: (colour: number, offset: number) => void,
): Promise<void> {
  for (let offset = 0; offset < pixels.length; offset++) {
    if (offset % PIXELS_PER_SLICE === 0) await yieldToBrowser();
    if (pixels[offset] !== previous?.[offset]) visit(pixels[offset] as number, offset);
  }
}
