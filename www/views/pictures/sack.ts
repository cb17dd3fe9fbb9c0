// Items as cards, and below them the container that they fill, drawn to the scale of their weights.
import { nothing, svg, type TemplateResult } from "lit-html";
import type { Load } from "../../engine/types";
import type { Box, Drawing, Sketch } from "./drawing";

const CARD = { width: 116, height: 112, gap: 14, index: 34 };
const SACK_HEIGHT = 96;
/** The share of the width that the container takes. What overflows it is drawn in the rest. */
const SACK_SHARE = 0.86;

export function sack({ picture: { items, capacity, weight, value }, state, t }: Sketch<"sack">): Drawing {
  const { event, spot } = state;
  const columns = Math.max(3, Math.min(items.length, Math.max(5, Math.ceil(Math.sqrt(2 * items.length)))));
  const across = CARD.width + CARD.gap;
  const down = CARD.height + CARD.index + CARD.gap;
  const width = columns * across - CARD.gap;
  const rows = Math.ceil(items.length / columns);
  const fontSize = Math.max(width / 17, (rows * down + SACK_HEIGHT) / 9);
  const place = (index: number): Box => [
    (index % columns) * across,
    Math.floor(index / columns) * down + CARD.index,
    CARD.width,
    CARD.height,
  ];
  const solved = event?.kind === "solution" ? "solved" : "";
  const card = ({ weight, value, role }: Load, index: number): TemplateResult => {
    const [x, y] = place(index);
    const classes = `${role} ${role === "placed" ? solved : ""} ${index === spot ? `cursor ${event?.kind}` : ""}`;
    const line = (text: string, y: number): TemplateResult =>
      svg`<text transform="translate(0 ${y}) scale(${Math.min(0.8, 3.8 / text.length)})">${text}</text>`;
    return svg`<g transform="translate(${x + CARD.width / 2} ${y})">
      <text class="index" y="-17" font-size="30">${index}</text>
      <g class="tile ${classes}"><rect x=${-CARD.width / 2} width=${CARD.width} height=${CARD.height} rx="14" />
        ${line(`w ${weight}`, 34)}${line(`v ${value}`, 78)}</g>
    </g>`;
  };

  const top = rows * down + 2 * fontSize;
  const scale = (width * SACK_SHARE) / (capacity || 1);
  let packed = 0;
  const block = ({ weight }: Load, index: number, classes: string): TemplateResult => {
    const x = packed * scale;
    const length = Math.min(weight * scale, width - x);
    return svg`<g class="tile ${classes}"><rect class="load" x=${x} y=${top} width=${length} height=${SACK_HEIGHT} rx="8" />
      ${length > 44 ? svg`<text x=${x + length / 2} y=${top + SACK_HEIGHT / 2}>${index}</text>` : nothing}</g>`;
  };
  const blocks = items.map((item, index) => {
    if (item.role !== "placed") return nothing;
    const drawn = block(item, index, `placed ${solved}`);
    packed += item.weight;
    return drawn;
  });
  const rejectedItem = event?.kind === "reject" && event.reason.kind === "too-heavy" && items[spot ?? 0];
  // The caption may be wider than a few cards.
  const overhang = Math.max(12, (15 * fontSize - width) / 2);
  const load = t.load(weight, capacity, value);
  return {
    viewBox: [-overhang, -6, width + 2 * overhang, top + SACK_HEIGHT + 24],
    place,
    shapes: svg`${items.map(card)}<text class="caption" x=${width / 2} y=${top - fontSize} font-size=${fontSize}>${load}</text>
      ${blocks}${rejectedItem ? block(rejectedItem, spot ?? 0, "cursor reject") : nothing}
      <rect class="rules thick link" x="-5" y=${top - 5} width=${width * SACK_SHARE + 10} height=${SACK_HEIGHT + 10} rx="12" />`,
    description: load,
  };
}
