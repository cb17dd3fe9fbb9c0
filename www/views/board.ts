import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { nothing, svg, type TemplateResult } from "lit/html.js";
import type { Drawing, Scene } from "./picture";

export const SQUARE = 100;

/** Centred on a square. */
const QUEEN =
  "M-22 17-31-19-15-2-14-28 0-5 14-28 15-2 31-19 22 17zM-23 22h46l3 11h-52z" +
  "M-31-19a5 5 0 1 1 .1 0M-14-28a5 5 0 1 1 .1 0M14-28a5 5 0 1 1 .1 0M31-19a5 5 0 1 1 .1 0";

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

export function board({ picture, before, state, t }: Scene<"board">): Drawing {
  const { size, queens, attacked } = picture;
  const { spot, culprit, event, step } = state;
  const at = (square: number): string => centre(square, size).join(" ");
  const { viewBox, numbers } = frame(size);
  const lifted = before.size === size ? before.queens.filter((square) => !queens.includes(square)) : [];
  const role = (square: number): string =>
    lifted.includes(square) ? "leaving" : square === culprit ? "culprit" : event?.kind === "solution" ? "solved" : "";
  const queen = (square: number): TemplateResult =>
    svg`<g transform="translate(${at(square)})"><path class="piece ${role(square)}" d=${QUEEN} /></g>`;
  const cursor = (square: number): TemplateResult =>
    svg`<g class="cursor ${event?.kind}" transform="translate(${at(square)})">
      <rect x="-46" y="-46" width="92" height="92" rx="8" />
      ${event?.kind === "reject" ? svg`<path d="M-20-20 20 20M20-20-20 20" />` : nothing}
    </g>`;
  const attack =
    spot === null || culprit === null
      ? nothing
      : svg`<path class="attack" pathLength="1" d="M${at(culprit)}L${at(spot)}" />`;
  return {
    viewBox,
    place: (square) => [...centre(square, size).map((middle) => middle - 45), 90, 90],
    shapes: svg`${numbers}
      <rect class="light" width=${size * SQUARE} height=${size * SQUARE} />
      <path class="dark" d=${checks(size, SQUARE)} />
      <path class="attacked" d=${attacked.map((square) => `M${at(square)}m-9-9 18 18m0-18-18 18`).join("")} />
      ${keyed(step, attack)} ${spot === null ? nothing : cursor(spot)}
      ${repeat(
        [...queens, ...lifted].sort((a, b) => a - b),
        (square) => square,
        queen,
      )}`,
    description: [t.boardOf(size), ...queens.map((square) => t.queenAt(Math.floor(square / size), square % size))].join(
      "; ",
    ),
  };
}
