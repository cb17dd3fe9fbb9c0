import { nothing, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { State } from "../api";
import { list } from "../locales/format";
import type { Drawing, Scene } from "./picture";

export const SQUARE = 100;

/** Centred on a square. */
const QUEEN =
  "M-22 17-31-19-15-2-14-28 0-5 14-28 15-2 31-19 22 17zM-23 22h46l3 11h-52z" +
  "M-31-19a5 5 0 1 1 .1 0M-14-28a5 5 0 1 1 .1 0M14-28a5 5 0 1 1 .1 0M31-19a5 5 0 1 1 .1 0";

const KNIGHT = "M-19 17C-18 4-6 0-3-10-9-6-14-8-20-2L-29-8-13-29-9-38-3-30C16-30 25-10 23 17zM-23 22h46l3 11h-52z";

/** The dark squares, as one path. */
export function checks(size: number, side: number): string {
  let path = "";
  for (let row = 0; row < size; row++) {
    for (let column = 1 - (row % 2); column < size; column += 2) {
      path += `M${column * side} ${row * side}h${side}v${side}h${-side}z`;
    }
  }
  return path;
}

export function centre(square: number, size: number): [x: number, y: number] {
  return [((square % size) + 0.5) * SQUARE, (Math.floor(square / size) + 0.5) * SQUARE];
}

/** Row and column numbers around a grid, and the view box that holds them. */
export function frame(size: number): { viewBox: Drawing["viewBox"]; numbers: TemplateResult } {
  const side = Math.max(size, 1) * SQUARE;
  const margin = side * 0.075;
  const indices = Array.from({ length: size }, (_, index) => index).filter(
    (index) => index % Math.ceil(size / 14) === 0,
  );
  const number = (index: number): TemplateResult => {
    const along = (index + 0.5) * SQUARE;
    return svg`<text x=${along} y=${-margin / 2}>${index}</text><text x=${-margin / 2} y=${along}>${index}</text>`;
  };
  return {
    viewBox: [-margin, -margin, side + 1.2 * margin, side + 1.2 * margin],
    numbers: svg`<g class="index" font-size=${margin * 0.62}>${indices.map(number)}</g>`,
  };
}

/** The frame around a square that the step is about. */
export function box(square: number, size: number, kind = ""): TemplateResult {
  return svg`<g class="cursor ${kind}" transform="translate(${centre(square, size)})"><rect x="-46" y="-46" width="92" height="92" rx="8" /></g>`;
}

/** The line from the cause of a rejection to the candidate, stopping `gap` short of each. */
export function attackLine({ spot, culprit, step }: State, size: number, gap: number): unknown {
  if (spot === null || culprit === null) return nothing;
  const [[x, y], [toX, toY]] = [centre(culprit, size), centre(spot, size)];
  const share = gap / Math.max(1, Math.abs(toX - x), Math.abs(toY - y));
  const [across, down] = [(toX - x) * share, (toY - y) * share];
  return keyed(
    step,
    svg`<path class="attack line" pathLength="1" d="M${x + across} ${y + down}L${toX - across} ${toY - down}" />`,
  );
}

export function board({ picture, before, state, t }: Scene<"board">): Drawing {
  const { size, queens, attacked, tour } = picture;
  const { spot, culprit, event } = state;
  const solved = event?.kind === "solution" ? "solved" : "";
  const at = (square: number): string => centre(square, size).join(" ");
  const { viewBox, numbers } = frame(size);
  const lifted = before.size === size ? before.queens.filter((square) => !queens.includes(square)) : [];
  const role = (square: number): string =>
    lifted.includes(square) ? "leaving" : square === culprit ? "culprit" : solved;
  const queen = (square: number): TemplateResult =>
    svg`<g transform="translate(${at(square)})"><path class="piece ${role(square)}" d=${QUEEN} /></g>`;
  const cross = svg`<path class="attack" d="M${at(spot ?? 0)}m-20-20 40 40m0-40-40 40" />`;
  const here = tour.at(-1);
  const numbered = (square: number, index: number): unknown =>
    square === here
      ? nothing
      : svg`<g class="visit" transform="translate(${at(square)})"><circle r="27" /><text>${index + 1}</text></g>`;
  const knight = svg`<path class="trail wide ${solved}" d=${tour.length ? `M${tour.map(at).join("L")}` : ""} />${tour.map(numbered)}
    <g class="slide" transform="translate(${at(here ?? 0)})"><path class="piece ${solved}" d=${KNIGHT} /></g>`;
  return {
    viewBox,
    place: (square) => [...centre(square, size).map((middle) => middle - 45), 90, 90],
    shapes: svg`${numbers}
      <rect class="light" width=${size * SQUARE} height=${size * SQUARE} />
      <path class="dark" d=${checks(size, SQUARE)} />
      <path class="attacked" d=${attacked.map((square) => `M${at(square)}m-9-9 18 18m0-18-18 18`).join("")} />
      ${tour.length ? knight : nothing} ${attackLine(state, size, 0)} ${spot === null ? nothing : box(spot, size, event?.kind)}
      ${event?.kind === "reject" && !tour.length ? cross : nothing}
      ${repeat(
        [...queens, ...lifted].sort((a, b) => a - b),
        (square) => square,
        queen,
      )}`,
    description: [
      t.boardOf(size),
      ...queens.map((square) => t.queenAt(Math.floor(square / size), square % size)),
      ...(tour.length ? [`${t.path} ${list(state.result, 64)}`] : []),
    ].join("; "),
  };
}
