// A caption for each level of the tree, which says what its choices decide.
import { nothing, svg } from "lit-html";
import type { Extent, Level } from "../../engine/types";
import { story, type Words } from "../../locales";
import { shorten, show } from "../../locales/format";
import type { Lane } from "../../player/lane";
import { textWidth } from "../text-width";

const FONT_SIZE = 14;
const INDENT = 6;

/** Where the captions go on screen: `offset + scale * position` along the tree, and text at `textScale`. */
export interface CaptionFrame {
  offset: number;
  scale: number;
  textScale: number;
  /** The room along. */
  length: number;
}

/** The text, cut until it fits. */
function fitted(text: string, room: number): string {
  let letters = [...text].length;
  while (letters > 1 && textWidth(shorten(text, letters), FONT_SIZE, 400) > room) letters--;
  return shorten(text, letters);
}

export function captions(extent: Extent, { subject }: Lane, frame: CaptionFrame, t: Words): unknown {
  const { level: named, unnamedLevel = t.level } = story(subject, t);
  const { levels, direction, gutter } = extent;
  const { offset, scale, textScale } = frame;
  const full = ({ decides }: Level, index: number): string =>
    decides === null ? unnamedLevel(index + 1) : (named?.(decides) ?? show(decides));
  const short = ({ decides }: Level, index: number): string => (decides === null ? String(index + 1) : show(decides));
  // From here on, positions are in the captions' own pixels.
  const along = (position: number): number => (offset + scale * position) / textScale;
  const end = frame.length / textScale;

  let taken = -Infinity;
  const atLeft = (level: Level, index: number): unknown => {
    const y = along(level.start + level.length / 2);
    if (y - taken < FONT_SIZE + 3 || y < FONT_SIZE / 2 || y > end - FONT_SIZE / 2) return nothing;
    taken = y;
    return svg`<text x=${INDENT} y=${Math.round(y)}>${fitted(full(level, index), gutter - 2)}</text>`;
  };
  const roomOnTop = (level: Level, index: number): [earliest: number, start: number, limit: number] => {
    const start = along(level.start);
    // The first caption may reach back over the root, and so names the kind of thing that the others number.
    return [index === 0 ? Math.max(2, start - 60) : start, start, Math.min(end, along(level.next)) - INDENT];
  };
  const fitsInFull = (level: Level, index: number): boolean => {
    const [earliest, , limit] = roomOnTop(level, index);
    return textWidth(full(level, index), FONT_SIZE, 400) <= limit - earliest;
  };
  const allFit = direction === "right" && levels.every(fitsInFull);
  const onTop = (level: Level, index: number): unknown => {
    const [, start, limit] = roomOnTop(level, index);
    if (start < 0 || limit - start < FONT_SIZE / 2) return nothing;
    const isFull = allFit || (index === 0 && fitsInFull(level, index));
    const text = isFull ? full(level, index) : fitted(short(level, index), limit - start);
    const x = Math.min(start, limit - textWidth(text, FONT_SIZE, 400));
    return svg`<text x=${Math.round(x)} y=${gutter / 2 + 2}>${text}</text>`;
  };
  return svg`<g class="levels" font-size=${FONT_SIZE} transform="scale(${textScale})">${levels.map(direction === "down" ? atLeft : onTop)}</g>`;
}
