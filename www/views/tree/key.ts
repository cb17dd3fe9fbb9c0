// The words beside a tree: a caption for each level, and a legend of its marks.
import { svg, type TemplateResult } from "lit-html";
import type { CutMark, Extent, Mark } from "../../engine/types";
import { story, type Words } from "../../locales";
import { shorten, show } from "../../locales/format";
import { LONG_LISTS } from "../../locales/long-lists";
import type { Lane } from "../../player/lane";
import { CUT_MARKS, ELLIPSIS, STAR, TRIANGLE } from "./shapes";

/** The width that is kept for captions. */
export const GUTTER = 72;

export function captions({ levels }: Extent, { subject }: Lane, t: Words): string[] {
  const { level, unnamedLevel = t.level } = story(subject, t);
  return levels.map((decides, depth) =>
    decides === null ? unnamedLevel(depth + 1) : shorten(level?.(decides) ?? show(decides), 10),
  );
}

export interface LegendEntry {
  /** About the origin, and at most 20 pixels across. */
  symbol: TemplateResult;
  text: string;
}

const dot = (kind: string): TemplateResult => svg`<g class="crowd ${kind}"><path class="dots" d="M0 0h0" /></g>`;

/** An entry for each kind of mark that is drawn. Where nodes are not legible, each is a dot. */
export function legend(marks: Mark[], { subject }: Lane, t: Words, isLegible = true): LegendEntry[] {
  const entry = (isDrawn: (mark: Mark) => unknown, symbol: TemplateResult, text: string): LegendEntry[] =>
    marks.some(isDrawn) ? [{ symbol, text }] : [];
  const path = entry(
    ({ status, depth }) => status === "path" && depth > 0,
    svg`<path class="trail" d="M-8 0H8" />`,
    t.legend.path,
  );
  if (!isLegible) {
    return [
      ...path,
      ...entry(({ status }) => status === "rejected", dot("rejected"), t.rejects),
      ...entry(({ solution }) => solution, dot("solved"), t.legend.solution),
    ];
  }
  const { cuts } = story(subject, t);
  const meanings = new Map<CutMark, Set<string>>();
  for (const { cut } of marks) {
    if (!cut) continue;
    const words =
      cuts?.[cut.reason] ??
      (cut.reason === "bound" && cut.note ? t.cannotWin : undefined) ??
      (!subject.entry && cut.reason !== "invalid" ? cut.reason : t.rejects);
    meanings.set(cut.mark, (meanings.get(cut.mark) ?? new Set<string>()).add(words));
  }
  return [
    ...path,
    ...[...meanings].map(([mark, [words, other]]) => ({
      symbol: svg`<path class="cut ${mark}" d=${CUT_MARKS[mark]} />`,
      // A mark that stands for several reasons says no more than is true of all.
      text: words && !other ? shorten(words, 40) : t.rejects,
    })),
    ...entry(
      ({ solution, fold, siblings }) => solution || (fold ?? siblings)?.totals?.solutions,
      svg`<path class="star" d=${STAR} />`,
      t.legend.solution,
    ),
    ...entry(
      ({ fold }) => fold?.folded,
      svg`<g class="fold"><path d=${TRIANGLE} transform="scale(.8)" /></g>`,
      t.legend.fold,
    ),
    ...entry(({ siblings }) => siblings, svg`<path class="ellipsis" d=${ELLIPSIS} />`, LONG_LISTS[t.lang].legend),
    ...entry(({ status }) => status === "future", svg`<path class="edge future" d="M-8 0H8" />`, t.status.future),
  ];
}
