// The legend under a tree. It explains only what is drawn.
import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { CutMark, Mark } from "../../engine/types";
import { story, type Words } from "../../locales";
import { shorten } from "../../locales/format";
import { LONG_LISTS } from "../../locales/long-lists";
import type { Lane } from "../../player/lane";
import { BACK, CUT_MARKS, DEAD_END, STAR, TRIANGLES } from "./glyphs";

export interface LegendEntry {
  /** About the origin, and at most 20 pixels across. A line about the nodes' text has none. */
  symbol?: TemplateResult;
  text: string;
}

const dot = (kind: string): TemplateResult => svg`<g class="crowd ${kind}"><path class="dots" d="M0 0h0" /></g>`;
const line = (look: string): TemplateResult => svg`<path class=${look} d="M-9 0H9" />`;

function cutEntries(marks: Mark[], { subject }: Lane, t: Words): LegendEntry[] {
  const { cuts } = story(subject, t);
  const meanings = new Map<CutMark, Set<string>>();
  for (const { cut } of marks) {
    if (!cut) continue;
    const words =
      (cut.mark === "earlier" ? t.trees.earlier : cuts?.[cut.reason]) ??
      (cut.reason === "bound" && cut.note ? t.cannotWin : undefined) ??
      (!subject.entry && cut.reason !== "invalid" ? cut.reason : t.rejects);
    meanings.set(cut.mark, (meanings.get(cut.mark) ?? new Set<string>()).add(words));
  }
  return [...meanings].map(([mark, [words, other]]) => ({
    symbol: svg`<path class="cut ${mark}" d=${CUT_MARKS[mark]} />`,
    // A mark that stands for several reasons says no more than is true of all.
    text: words && !other ? shorten(words, 40) : t.rejects,
  }));
}

/** Where nodes are not legible, each is a dot. */
export function legend(marks: Mark[], lane: Lane, t: Words, isLegible = true): LegendEntry[] {
  const entry = (isDrawn: (mark: Mark) => unknown, symbol: TemplateResult, text: string): LegendEntry[] =>
    marks.some(isDrawn) ? [{ symbol, text }] : [];
  if (!isLegible) {
    return [
      ...entry(({ status }) => status === "rejected", dot("rejected"), t.rejects),
      ...entry(({ solution }) => solution, dot("solved"), t.trees.solution),
    ];
  }
  const forms = new Set(marks.flatMap(({ legend }) => (legend && t.trees.forms[legend]) || []));
  const isCovered = (text: string): boolean => [...forms].some((other) => other !== text && other.includes(text));
  const isWordless = ({ decision, edge }: Mark): boolean => decision === "skip" && edge?.label === null;
  return [
    ...[...forms].filter((text) => !isCovered(text)).map((text) => ({ text })),
    ...entry(isWordless, line("edge"), t.decisions.take ?? ""),
    ...entry(isWordless, line("edge skip"), t.decisions.skip ?? ""),
    ...cutEntries(marks, lane, t),
    ...entry(
      ({ deadEnd, leaf }) => deadEnd && leaf,
      svg`<g class="dead-end"><path class="cut" d=${DEAD_END} /></g>`,
      t.trees.deadEnd,
    ),
    ...entry(
      ({ fruitful }) => fruitful,
      svg`<path class="star" d=${STAR} />`,
      marks.some(({ best }) => best) ? t.trees.improved : t.trees.solution,
    ),
    ...entry(
      ({ shared }) => shared,
      svg`<g class="node"><circle class="badge" r="9" /><text class="letter">A</text></g>`,
      t.trees.shared,
    ),
    ...entry(({ shared }) => shared?.folded, svg`<g class="backlink"><path d=${BACK} /></g>`, t.trees.repeat),
    ...entry(
      ({ fold, shared }) => fold?.folded && !shared?.folded,
      svg`<g class="fold"><path d=${TRIANGLES.down} /></g>`,
      t.trees.fold,
    ),
    ...(marks.some(({ siblings }) => siblings) ? [{ text: `… ${LONG_LISTS[t.lang].legend}` }] : []),
    ...entry(({ status }) => status === "future", line("edge future"), t.status.future),
  ];
}

export function legendList(entries: LegendEntry[]): TemplateResult {
  const item = ({ symbol, text }: LegendEntry): TemplateResult =>
    html`<li>${symbol ? html`<svg class="figure" viewBox="-10 -10 20 20">${symbol}</svg>` : nothing}${text}</li>`;
  return html`<ul class="legend" aria-hidden="true">${entries.map(item)}</ul>`;
}
