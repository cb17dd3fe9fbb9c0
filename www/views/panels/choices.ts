import { html, nothing } from "lit-html";
import type { Candidate, State } from "../../engine/types";
import type { Words } from "../../locales";
import { LONG_LISTS } from "../../locales/long-lists";

/** Draws the choices from `start` to `end`, with counts of those omitted before and after. */
export function choiceWindow(
  { choices, choiceOffset, choiceCount }: State,
  [start, end]: [number, number],
  draw: (candidate: Candidate, position: number) => unknown,
  t: Words,
): unknown[] {
  const { earlier, later } = LONG_LISTS[t.lang];
  const drawn = choices.slice(start - choiceOffset, end - choiceOffset);
  return [
    start > 0 ? html`<i class="omitted">${earlier(start)} …</i>` : nothing,
    drawn.map((candidate, index) => draw(candidate, start + index)),
    end < choiceCount ? html`<i class="omitted">… ${later(choiceCount - end)}</i>` : nothing,
  ];
}
