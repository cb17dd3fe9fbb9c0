import { html, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Timeline } from "../../engine/types";
import type { Lane } from "../../player/lane";
import type { View } from "../view";

/** Depth increases downwards, as in the tree. Each column is one unit wide. */
function depthChart({ columns }: Timeline): TemplateResult {
  const deepest = Math.max(...columns.map((column) => column.deepest)) + 1;
  const maxSolutions = Math.max(...columns.map((column) => column.solutions));
  const area = (edge: "shallowest" | "deepest"): string =>
    `M0 0${columns.map((column) => `V${((column[edge] + 1) / deepest) * 72}h1`).join("")}V0z`;
  const marks = columns.map(({ solutions }, x) =>
    solutions ? `M${x + 0.5} 100v${-10 - (14 * solutions) / maxSolutions}` : "",
  );
  // The line of the best score rises as it improves, whether the problem minimizes or maximizes.
  const bests = columns.flatMap(({ best }) => best ?? []);
  const [first = 0, last = 0] = [bests[0], bests.at(-1)];
  const bestLine = bests.map((best) => `V${88 - (76 * (best - first)) / (last - first || 1)}h1`).join("");
  return svg`<path class="reach" d=${area("deepest")} /><path class="floor" d=${area("shallowest")} />
    <path class="finds" d=${bests.length > 0 ? `M${columns.length - bests.length} 100${bestLine}` : marks.join("")} />`;
}

export function timeline(view: View, lane: Lane, position: string): TemplateResult {
  const { player, t } = view;
  const profile = lane.timeline;
  const total = Math.max(1, lane.run.known.steps);
  const drag = (event: PointerEvent): void => {
    const track = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") track.setPointerCapture(event.pointerId);
    // A touch that starts here may turn out to be a scroll of the page.
    const mayBeScroll = event.pointerType === "touch" && event.type === "pointerdown";
    if (!track.hasPointerCapture(event.pointerId) || mayBeScroll) return;
    const { left, width } = track.getBoundingClientRect();
    player.go({ step: Math.round(total * Math.min(1, (event.clientX - left) / width)) });
  };
  const width = (profile.columns.length * total) / profile.steps || 1;
  return html`<div
    class="timeline"
    part="timeline"
    role="slider"
    tabindex="0"
    aria-label=${t.timeline}
    aria-valuemin="0"
    aria-valuemax=${total}
    aria-valuenow=${player.step}
    aria-valuetext=${position}
    @pointerdown=${drag}
    @pointermove=${drag}
    @pointerup=${drag}
  >
    <svg viewBox="0 0 ${width} 100" preserveAspectRatio="none" aria-hidden="true">
      ${guard([profile], () => depthChart(profile))}
    </svg>
    <div class="ahead" .style=${`left:${((100 * player.step) / total).toFixed(1)}%`}></div>
  </div>`;
}
