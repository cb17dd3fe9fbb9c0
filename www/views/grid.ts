import { nothing, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { attackLine, box, centre, frame, SQUARE } from "./board";
import type { Drawing, Scene } from "./picture";

export function grid({ picture: { size, cells, givens, current }, before, state, t }: Scene<"grid">): Drawing {
  const { event, spot, culprit } = state;
  const { viewBox, numbers } = frame(size);
  const side = size * SQUARE;
  const rules = (every: number): string =>
    Array.from({ length: size / every + 1 }, (_, index) => index * every * SQUARE)
      .map((at) => `M${at} 0V${side}M0 ${at}H${side}`)
      .join("");
  const digit = (value: number, cell: number): unknown => {
    const isTrial = cell === spot && event?.kind === "reject";
    const shown = isTrial ? event.choice : value || before.cells[cell];
    const filled = event?.kind === "solution" ? "piece solved" : "piece";
    const look = isTrial || cell === culprit ? "culprit" : givens[cell] ? "" : value ? filled : "piece leaving";
    return shown
      ? svg`<g transform="translate(${centre(cell, size)})">${keyed(shown, svg`<text class="digit ${look}">${shown}</text>`)}</g>`
      : nothing;
  };
  const rows = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size).join(" "));
  return {
    viewBox,
    shapes: svg`${numbers}<path class="rules" d=${rules(1)} /><path class="rules thick" d=${rules(Math.sqrt(size))} />
      ${attackLine(state, size, 42)}${culprit === null ? nothing : box(culprit, size, "reject")}
      ${(spot ?? current) < cells.length ? box(spot ?? current, size, event?.kind) : nothing}${cells.map(digit)}`,
    description: `${t.boardOf(size)}: ${rows.join("; ")}`,
  };
}
