import { html, nothing, svg, type TemplateResult } from "lit-html";
import { story, type Words } from "../../locales";
import { count } from "../../locales/format";
import type { Growth, GrowthRow } from "../../player/growth";
import { laneName } from "../panels/banners";
import type { View } from "../view";

const WIDTH = 440;
const HEIGHT = 380;

interface Series {
  name: string;
  className: string;
  /** It is undefined for a size that was not counted. */
  of(row: GrowthRow): number | undefined;
}

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

function formatNumber(number: number | undefined): string {
  if (number === undefined) return "–";
  return Number.isSafeInteger(number) ? count(number) : number.toExponential(1).replace("+", "");
}

function series(t: Words, { lane: { timeline }, countsSubproblems }: Growth): Series[] {
  const subproblems: Series = { name: t.subproblems, className: "subproblems", of: (row) => row.subproblems };
  return [
    { name: t.calls, className: "calls", of: (row) => row.calls },
    ...(countsSubproblems ? [subproblems] : []),
    { name: t.candidates, className: "tried", of: (row) => row.candidates },
    {
      name: timeline.columns.some(({ best }) => best != null) ? t.improvements : t.solutions,
      className: "solutions",
      of: (row) => row.solutions,
    },
    { name: "2ⁿ", className: "bound", of: ({ size }) => 2 ** size },
    { name: "n!", className: "bound", of: ({ size }) => factorial(size) },
    { name: "nⁿ", className: "bound", of: ({ size }) => size ** size },
  ];
}

function chart(rows: GrowthRow[], last: GrowthRow, curves: Series[], t: Words): TemplateResult {
  const lastOf = (curve: Series): number => rows.map(curve.of).findLast((value) => value !== undefined) ?? 0;
  const decades = Math.ceil(
    Math.log10(Math.max(10, ...rows.flatMap((row) => curves.map((curve) => curve.of(row) ?? 0)))),
  );
  const x = (size: number): number => (WIDTH * (size - 1)) / Math.max(1, last.size - 1);
  const y = (value: number): number => HEIGHT * (1 - Math.log10(Math.max(1, value)) / decades);
  const powers = Array.from({ length: decades + 1 }, (_, power) => power).filter(
    (power) => power % Math.ceil(decades / 7) === 0,
  );
  const gridLine = (power: number): TemplateResult =>
    svg`<path class="rule" d="M0 ${y(10 ** power)}H${WIDTH}" /><text class="index" x="-24" y=${y(10 ** power)}>10<tspan dy="-6" font-size="10">${power}</tspan></text>`;
  // Each curve is labelled at its end. A label is moved up if it would overlap the one below.
  let labelY = Infinity;
  const line = (curve: Series): TemplateResult => {
    // A logarithmic scale has no zero, so the line breaks there.
    const points = rows.map((row, index) => {
      const previous = rows[index - 1];
      const value = curve.of(row);
      return value ? `${previous && curve.of(previous) ? "L" : "M"}${x(row.size)} ${y(value)}` : "";
    });
    labelY = Math.min(labelY - 16, y(lastOf(curve)));
    return svg`<g class="series ${curve.className}"><path d=${points.join("")} />
      <text x=${WIDTH + 8} y=${labelY}>${curve.name}</text></g>`;
  };
  return html`<svg class="figure" viewBox="-44 -34 ${WIDTH + 160} ${HEIGHT + 62}" font-size="14" role="img" aria-label=${t.growthChart}>
    ${powers.map(gridLine)}${rows.map(({ size }) => svg`<text class="index" x=${x(size)} y=${HEIGHT + 16}>${size}</text>`)}
    ${curves.toSorted((a, b) => lastOf(a) - lastOf(b)).map(line)}
  </svg>`;
}

export function growth(view: View): unknown {
  const { t, player } = view;
  if (!player.overlays.growth) return nothing;
  const { lane, rows, progress } = player.overlays.growth;
  const last = rows.at(-1);
  const columns = series(t, player.overlays.growth);
  const row = (totals: GrowthRow): TemplateResult =>
    html`<tr><th scope="row">${totals.size}</th>${columns.map((column) => html`<td>${formatNumber(column.of(totals))}</td>`)}</tr>`;
  return html`<p>${player.lanes.length > 1 ? html`<b>${laneName(view, lane)}</b> ` : nothing}<i>${progress ? t.measuring(progress.size, progress.steps) : t.growthChart} ${story(lane.subject, t).grown ?? lane.summary.inputs.map(({ name }) => t.grownInputs[name])}</i></p>
    <div class="measures">
      ${last ? chart(rows, last, columns, t) : nothing}
      <div class="table" tabindex="0">
        <table>
          <tr><th>n</th>${columns.map(({ name }) => html`<th>${name}</th>`)}</tr>
          ${rows.map(row)}
        </table>
      </div>
    </div>`;
}
