import { nothing, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { State, Tile } from "../api";
import { list, shorten } from "../locales/format";
import type { Drawing, Scene } from "./picture";

const HEIGHT = 84;
const GAP = 16;
const LONGEST_LABEL = 12;
/** A path that is never undone grows without bound, and only its start is drawn. */
const MOST_SLOTS = 48;

function label({ value }: Tile): string {
  return shorten(value, LONGEST_LABEL);
}

/** Rows of equal tiles that make a roughly square picture. */
class Rack {
  readonly tileWidth: number;
  readonly columns: number;
  readonly width: number;
  readonly fontSize: number;

  constructor(
    tiles: Tile[],
    longestRow: number,
    total: number,
    private readonly rowGap = GAP,
  ) {
    const columns = (text: string): number => [...text].reduce((sum, letter) => sum + (letter < "\u1100" ? 1 : 1.8), 0);
    this.tileWidth = Math.max(HEIGHT, ...tiles.map((tile) => 28 + 25 * columns(label(tile))));
    const pitch = this.tileWidth + GAP;
    this.columns = Math.max(
      1,
      Math.min(longestRow, Math.max(Math.round(550 / pitch), Math.ceil(Math.sqrt((total * 130) / pitch)))),
    );
    this.width = Math.max(320, this.columns * pitch);
    this.fontSize = this.width / 16;
  }

  height(count: number): number {
    return Math.max(1, Math.ceil(count / this.columns)) * (HEIGHT + this.rowGap);
  }

  place(index: number, top: number): [x: number, y: number] {
    const x = ((index % this.columns) - (this.columns - 1) / 2) * (this.tileWidth + GAP);
    return [x, top + Math.floor(index / this.columns) * (HEIGHT + this.rowGap) + HEIGHT / 2];
  }

  tile(text: string, classes: string, [x, y]: number[], style = ""): TemplateResult {
    return svg`<g class="slide" transform="translate(${x} ${y})"><g class="tile ${classes}" .style=${style}>
      <rect x=${-this.tileWidth / 2} y=${-HEIGHT / 2} width=${this.tileWidth} height=${HEIGHT} rx="16" /><text>${text}</text>
      ${classes.includes("reject") ? svg`<path d="M${this.tileWidth / 2 - 24} -32l14 14m0-14-14 14" />` : nothing}
    </g></g>`;
  }

  box = (index: number): number[] => {
    const [x, y] = this.place(index, 0);
    return [x - this.tileWidth / 2 - 4, y - HEIGHT / 2 - 4, this.tileWidth + 8, HEIGHT + 8];
  };

  caption(text: string, y: number): TemplateResult {
    return svg`<text class="caption" y=${y} font-size=${this.fontSize}>${text}</text>`;
  }
}

function focus(position: number, { spot, culprit, event }: State): string {
  return position === spot ? `cursor ${event?.kind}` : position === culprit ? "culprit" : "";
}

export function tiles({ picture, before, state, t }: Scene<"tiles">): Drawing {
  const { pool, sum } = picture;
  const slots = Math.min(MOST_SLOTS, Math.max(picture.slots, picture.path.length));
  const rack = new Rack(pool, Math.max(pool.length, slots), pool.length + slots);
  const line = 2 * rack.fontSize;
  const pathTop = rack.height(pool.length) + 1.4 * line;
  const bottom = pathTop + rack.height(slots);
  const blamed = state.culprit !== null && picture.path.includes(state.culprit) ? state.culprit : null;
  const placed = [...picture.path, ...before.path.slice(picture.path.length)].slice(0, slots).map((from, slot) => {
    const [[x, y], [fromX, fromY]] = [rack.place(slot, pathTop), rack.place(from, 0)];
    const role =
      slot >= picture.path.length
        ? "leaving"
        : from === blamed
          ? "culprit"
          : state.event?.kind === "solution"
            ? "solved"
            : "";
    const tile = pool[from];
    return (
      tile &&
      keyed(from, rack.tile(label(tile), `placed flying ${role}`, [x, y], `--from:${fromX - x}px ${fromY - y}px`))
    );
  });
  const pathTitle = sum ? `${t.path}: ${t.sum(...sum)}` : t.path;
  return {
    viewBox: [-rack.width / 2, -line, rack.width, bottom + line],
    place: rack.box,
    shapes: svg`${rack.caption(t.pool, -line / 2)}${rack.caption(pathTitle, pathTop - line / 2)}
      ${Array.from({ length: slots }, (_, slot) => rack.tile("", "slot", rack.place(slot, pathTop)))}
      ${pool.map((tile, index) => rack.tile(label(tile), `${tile.spent ? "spent" : ""} ${index === blamed && index !== state.spot ? "" : focus(index, state)}`, rack.place(index, 0)))}
      ${placed}`,
    description: `${t.pool} ${list(
      pool.map((tile) => tile.value),
      40,
    )}; ${pathTitle} ${list(state.path, 40)}`,
  };
}

export function swaps({ picture: { tiles, pinned }, state, t }: Scene<"swaps">): Drawing {
  const rack = new Rack(tiles, tiles.length, 1.6 * tiles.length, 64);
  const { event, spot } = state;
  const isSolved = event?.kind === "solution";
  const places = tiles.map((tile, position) => ({ tile, position })).sort((a, b) => a.tile.id - b.tile.id);
  const draw = ({ tile, position }: (typeof places)[number]): TemplateResult => {
    const role = isSolved ? "placed solved" : position < pinned ? "placed" : "";
    return rack.tile(label(tile), `${role} ${focus(position, state)}`, rack.place(position, 0));
  };
  const index = (_: Tile, position: number): TemplateResult => {
    const [x, y] = rack.place(position, 0);
    const names = [position === event?.depth ? "p" : "", position === spot ? "i" : ""].filter(Boolean).join(" = ");
    return svg`<text class="index ${names ? "named" : ""}" x=${x} y=${y + 64} font-size="22">${names ? `${names} = ` : ""}${position}</text>`;
  };
  const line = 2 * rack.fontSize;
  return {
    viewBox: [-rack.width / 2, -line, rack.width, rack.height(tiles.length) + line],
    place: rack.box,
    shapes: svg`${rack.caption(t.pinned(pinned), -line / 2)}${tiles.map(index)}${repeat(places, ({ tile }) => tile.id, draw)}`,
    description: `${list(tiles.map((tile) => tile.value))}; ${t.pinned(pinned)}`,
  };
}

export function path({ picture, state, t }: Scene<"path">): Drawing {
  const tiles = picture.path.slice(-MOST_SLOTS).map((value, id) => ({ id, value, spent: false }));
  const room = Math.max(4, tiles.length);
  const rack = new Rack(tiles, room, room);
  const look = state.event?.kind === "solution" ? "placed solved" : "placed";
  const line = 2 * rack.fontSize;
  return {
    viewBox: [-rack.width / 2, -line, rack.width, rack.height(room) + line],
    shapes: svg`${rack.caption(t.path, -line / 2)}${tiles.map((tile) => rack.tile(label(tile), look, rack.place(tile.id, 0)))}`,
    description: `${t.path} ${list(picture.path, MOST_SLOTS)}`,
  };
}
