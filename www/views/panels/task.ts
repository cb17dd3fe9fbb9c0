// The problem's statement, which stays at the top left while the search runs.
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { statement } from "../../locales";
import type { Lane } from "../../player/lane";
import type { View } from "../view";

/** In a column of text the picture is at the bottom, so the header states the task. */
export function isTaskInHeader(view: View): boolean {
  return view.size === "medium" && view.shows("settings") && view.shows("sentence");
}

export function task({ t }: View, lane: Lane): unknown {
  return guard([lane, t], () => {
    const text = statement(lane.state, lane, t);
    return html`<p class="task" title=${text}><span>${text}</span></p>`;
  });
}
