import { html, type TemplateResult } from "lit-html";

const STAR = "l1.5 3.2 3.5.4-2.6 2.4.7 3.5-3.1-1.8-3.1 1.8.7-3.5-2.6-2.4 3.5-.4z";

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zm7 0h3v14h-3z",
  next: "m9 5 7 7-7 7",
  previous: "m15 5-7 7 7 7",
  down: "m7 10 5 5 5-5",
  over: "M4 13a8 8 0 0 1 15.5-2M20 5v6h-6m-2 7v.1",
  out: "M12 15V4M7 9l5-5 5 5m-5 11v.1",
  nextSolution: `m17 7 5 5-5 5M8 7${STAR}`,
  previousSolution: `m7 7-5 5 5 5m9-10${STAR}`,
  restart: "M6 5v14M18 5l-8 7 8 7z",
  last: "M18 5v14M6 5l8 7-8 7z",
  ellipsis: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  zoomIn: "M5 12h14m-7-7v14",
  zoomOut: "M5 12h14",
  fit: "M3 5v14M21 5v14M7 12h10m-7-3-3 3 3 3m4-6 3 3-3 3",
  follow: "M12 6a6 6 0 1 0 .01 0M12 2v4m0 12v4M2 12h4m12 0h4m-10 0v.1",
  unfold: "m7 9 5-5 5 5M7 15l5 5 5-5",
  fold: "m7 4 5 5 5-5M7 20l5-5 5 5",
  fullscreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  view: "M3 5h18v14H3zm6 0v14m0-7h12",
  more: "m2 9 10-5 10 5-10 5zm4 2v6q6 4 12 0v-6",
  close: "m6 6 12 12m0-12L6 18",
  backspace: "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
};

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

export function iconButton(
  name: Icon,
  label: string,
  click: (event: MouseEvent) => unknown,
  extra = "",
): TemplateResult {
  return html`<button class="quiet ${extra}" title=${label} aria-label=${label} @click=${click}>${icon(name)}</button>`;
}
