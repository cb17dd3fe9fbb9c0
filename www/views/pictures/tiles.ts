import { nothing, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Picture, State, Tile } from "../../engine/types";
import { list, shorten } from "../../locales/format";
import type { Box, Drawing, Sketch } from "./drawing";
import { paintStyle } from "./paints";

const HEIGHT = 84;
const GAP = 16;
const MAX_LABEL_LENGTH = 12;
/** A path that is never undone grows without bound, and only its start is drawn. */
const MAX_SLOTS = 48;

function label(tile: Tile): string {
  return shorten(tile.label, MAX_LABEL_LENGTH);
}

/** Lays equal tiles out in rows, so that the picture is roughly square. */
class TileLayout {
  readonly tileWidth: number;
  readonly columns: number;
  readonly width: number;
  readonly fontSize: number;

  constructor(
    tiles: Tile[],
    /** How many tiles each group has. A group starts a new row. */
    groups: number[],
    total: number,
    private readonly rowGap = GAP,
  ) {
    // CJK characters, from U+1100 on, are wider than Latin ones.
    const textWidth = (text: string): number =>
      [...text].reduce((sum, letter) => sum + (letter < "\u1100" ? 1 : 1.8), 0);
    this.tileWidth = Math.max(HEIGHT, ...tiles.map((tile) => 28 + 25 * textWidth(label(tile))));
    const pitch = this.tileWidth + GAP;
    const longest = Math.max(1, ...groups);
    const most = Math.max(1, Math.round(700 / pitch), Math.ceil(Math.sqrt((total * 130) / pitch)));
    // Rows of equal length leave no tile alone on the last one.
    this.columns = Math.ceil(longest / Math.ceil(longest / most));
    // Captions grow with the picture's width and with its height, since either may limit its scale.
    const height = groups.reduce((sum, count) => sum + this.height(count), 0);
    this.fontSize = Math.max(20, (this.columns * pitch) / 17, height / 8);
    this.width = Math.max(16 * this.fontSize, this.columns * pitch);
  }

  height(count: number): number {
    return Math.max(1, Math.ceil(count / this.columns)) * (HEIGHT + this.rowGap);
  }

  place(index: number, top: number): [x: number, y: number] {
    const x = ((index % this.columns) - (this.columns - 1) / 2) * (this.tileWidth + GAP);
    return [x, top + Math.floor(index / this.columns) * (HEIGHT + this.rowGap) + HEIGHT / 2];
  }

  tile(text: string, paint: number | null, classes: string, [x, y]: number[], style = ""): TemplateResult {
    return svg`<g class="slide" transform="translate(${x} ${y})"><g class="tile ${paint ? "painted" : ""} ${classes}" .style=${style}>
      <rect x=${-this.tileWidth / 2} y=${-HEIGHT / 2} width=${this.tileWidth} height=${HEIGHT} rx="16" .style=${paintStyle(paint)} /><text>${text}</text>
      ${classes.includes("reject") ? svg`<path d="M${this.tileWidth / 2 - 24} -32l14 14m0-14-14 14" />` : nothing}
    </g></g>`;
  }

  box = (index: number): Box => {
    const [x, y] = this.place(index, 0);
    return [x - this.tileWidth / 2 - 4, y - HEIGHT / 2 - 4, this.tileWidth + 8, HEIGHT + 8];
  };

  caption(text: string, y: number): TemplateResult {
    return svg`<text class="caption" y=${y} font-size=${this.fontSize}>${text}</text>`;
  }
}

function highlightClasses(position: number, { spot, culprit, event }: State): string {
  if (position === spot) return `cursor ${event?.kind}`;
  return position === culprit ? "culprit" : "";
}

export function tiles(sketch: Sketch<"tiles">): Drawing {
  if (sketch.picture.cuts) return pieces(sketch, sketch.picture.cuts);
  return sketch.picture.slots === null ? array(sketch) : poolAndPath(sketch, sketch.picture.slots);
}

/** Whether the picture has a row captioned "Path" that holds the whole path. */
export function drawsPath(picture: Picture): boolean {
  if (picture.kind !== "tiles") return false;
  const { cuts, slots, name, path } = picture;
  return cuts === null && slots !== null && name === null && path.length <= MAX_SLOTS;
}

/** The pool of items above the path. A chosen tile moves from the pool to the path, and moves back on undo. */
function poolAndPath({ picture, before, state, t }: Sketch<"tiles">, slotCount: number): Drawing {
  const { pool, path, sum } = picture;
  const slots = Math.min(MAX_SLOTS, Math.max(slotCount, path.length, pool.length ? 0 : 4));
  const layout = new TileLayout([...pool, ...path], pool.length ? [pool.length, slots] : [slots], pool.length + slots);
  const line = 1.6 * layout.fontSize;
  const pathTop = pool.length ? layout.height(pool.length) + line : 0;
  const culpritInPath = path.some(({ id }) => id === state.culprit) ? state.culprit : null;
  const solved = state.event?.kind === "solution" ? "solved" : "";
  const placed = [...path, ...before.path.slice(path.length)].slice(0, slots).map((tile, slot) => {
    const [x, y] = layout.place(slot, pathTop);
    const [fromX, fromY] = pool.length ? layout.place(tile.id, 0) : [x, y - GAP];
    let role = solved || (pool.length ? "" : highlightClasses(slot, state));
    if (slot >= path.length) role = "leaving";
    else if (tile.id === culpritInPath) role = "culprit";
    return keyed(
      tile.id,
      layout.tile(label(tile), tile.paint, `placed flying ${role}`, [x, y], `--from:${fromX - x}px ${fromY - y}px`),
    );
  });
  const inPool = (tile: Tile, spot: number): TemplateResult =>
    layout.tile(
      label(tile),
      tile.paint,
      `${tile.role} ${spot === culpritInPath && spot !== state.spot ? "" : highlightClasses(spot, state)}`,
      layout.place(spot, 0),
    );
  const pathTitle = sum ? `${t.path}: ${t.sum(...sum)}` : (picture.name ?? t.path);
  return {
    viewBox: [-layout.width / 2, -line, layout.width, pathTop + layout.height(slots) + line],
    place: pool.length ? layout.box : undefined,
    shapes: svg`${pool.length ? layout.caption(t.pool, -line / 2) : nothing}${layout.caption(pathTitle, pathTop - line / 2)}
      ${Array.from({ length: slotCount && slots }, (_, slot) => layout.tile("", null, "slot", layout.place(slot, pathTop)))}
      ${pool.map(inPool)}${placed}`,
    description: `${pool.length ? `${t.pool} ${labels(pool)}; ` : ""}${pathTitle} ${labels(path)}`,
  };
}

/** Tiles trade places in one row, whose positions are numbered. */
function array({ picture: { pool, pointers }, state, t }: Sketch<"tiles">): Drawing {
  const layout = new TileLayout(pool, [pool.length], 1.6 * pool.length, 64);
  const places = pool.map((tile, spot) => ({ tile, spot })).sort((a, b) => a.tile.id - b.tile.id);
  const draw = ({ tile, spot }: (typeof places)[number]): TemplateResult => {
    const role = state.event?.kind === "solution" ? "placed solved" : tile.role;
    return layout.tile(
      label(tile),
      tile.paint,
      `${role === "free" ? "loose" : role} ${highlightClasses(spot, state)}`,
      layout.place(spot, 0),
    );
  };
  const variables = state.stack.at(-1)?.variables.filter(({ name }) => pointers.includes(name)) ?? [];
  const index = (_: Tile, spot: number): TemplateResult => {
    const [x, y] = layout.place(spot, 0);
    const names = variables.filter(({ value }) => value === spot).map(({ name }) => name);
    return svg`<text class="index ${names.length ? "named" : ""}" x=${x} y=${y + 64} font-size="22">${[...names, spot].join(" = ")}</text>`;
  };
  const line = 2 * layout.fontSize;
  const pinned = t.pinned(pool.filter(({ role }) => role === "placed").length);
  return {
    viewBox: [-layout.width / 2, -line, layout.width, layout.height(pool.length) + line],
    place: layout.box,
    shapes: svg`${layout.caption(pinned, -line / 2)}${pool.map(index)}${repeat(places, ({ tile }) => tile.id, draw)}`,
    description: `${labels(pool)}; ${pinned}`,
  };
}

/**
 * A text as a row of letters, with a line at each cut. The candidate piece runs from the last cut to the current spot.
 */
function pieces({ picture: { pool }, state: { spot, event }, t }: Sketch<"tiles">, cuts: number[]): Drawing {
  // A word of up to seven letters stays in one row.
  const layout = new TileLayout(pool, [pool.length], 36, 80);
  const start = cuts.at(event?.kind === "choose" ? -2 : -1) ?? 0;
  const draw = (tile: Tile, index: number): TemplateResult => {
    const [x, y] = layout.place(index, 0);
    const isTried = spot !== null && index >= start && index <= spot;
    const cursor = isTried ? `cursor ${event?.kind}` : "";
    const classes = event?.kind === "solution" ? "solved" : cursor;
    return svg`${layout.tile(tile.label, tile.paint, `${tile.role} ${classes}`, [x, y])}<text class="index" x=${x} y=${y + 78} font-size=${layout.fontSize}>${index}</text>
      ${cuts.includes(index + 1) ? svg`<path class="divide" d="M${x + (layout.tileWidth + GAP) / 2} ${y - 56}v112" />` : nothing}`;
  };
  const line = 2.4 * layout.fontSize;
  const texts = cuts.map((end, index) =>
    pool
      .slice(cuts[index - 1], end)
      .map(label)
      .join(""),
  );
  return {
    viewBox: [-layout.width / 2 - 4, -line, layout.width + 8, layout.height(pool.length) + line],
    place: layout.box,
    shapes: svg`${layout.caption(t.pieceCount(cuts.length), -line * 0.6)}${pool.map(draw)}`,
    description: `${labels(pool)}; ${t.pieceCount(cuts.length)} ${list(texts, MAX_SLOTS)}`,
  };
}

function labels(tiles: Tile[]): string {
  return list(
    tiles.map((tile) => tile.label),
    MAX_SLOTS,
  );
}
