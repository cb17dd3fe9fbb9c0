// A GIF frame has 256 colours. A step changes few pixels, so only those are stored.
import { nearestColorIndex, type Palette } from "gifenc";
import { yieldToBrowser } from "../../engine/slices";

/** The palette index that stands for "as in the frame before". */
export const UNCHANGED = 255;

const channels = (colour: number): number[] => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255];

/** The commonest colours are kept exactly. A quantizer would blend them, and erased text would leave a ghost. */
export async function indexChanges(
  pixels: Uint32Array,
  before: Uint32Array | undefined,
): Promise<{ indices: Uint8Array; palette: Palette }> {
  const uses = new Map<number, number>();
  await forChanges(pixels, before, (colour) => uses.set(colour, (uses.get(colour) ?? 0) + 1));
  const commonest = [...uses].sort((a, b) => b[1] - a[1]).slice(0, UNCHANGED);
  const palette = commonest.map(([colour]) => channels(colour));
  const nearest = new Map<number, number>();
  const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
  await forChanges(pixels, before, (colour, at) => {
    const index = nearest.get(colour) ?? nearestColorIndex(palette, channels(colour));
    nearest.set(colour, index);
    indices[at] = index;
  });
  return { indices, palette: Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]) };
}

const PIXELS_A_SLICE = 100_000;

async function forChanges(
  pixels: Uint32Array,
  before: Uint32Array | undefined,
  visit: (colour: number, at: number) => void,
): Promise<void> {
  for (let at = 0; at < pixels.length; at++) {
    if (at % PIXELS_A_SLICE === 0) await yieldToBrowser();
    if (pixels[at] !== before?.[at]) visit(pixels[at] as number, at);
  }
}
