import { html, nothing, svg, type TemplateResult } from "lit-html";
import { story, type Words } from "../../locales";
import { count } from "../../locales/format";
import type { GrowthRow } from "../../player/growth";
import type { Lane } from "../../player/lane";
import { laneName } from "../panels/banners";
import type { View } from "../view";

const [WIDTH, HEIGHT] = [440, 380];

interface Series {
  name: string;
  look: string;
  of(row: GrowthRow): number;
}

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const figure = (number: number): string =>
  Number.isSafeInteger(number) ? count(number) : number.toExponential(1).replace("+", "");

function series(t: Words, { timeline }: Lane): Series[] {
  return [
    { name: t.calls, look: "calls", of: (row) => row.calls },
    { name: t.candidates, look: "tried", of: (row) => row.candidates },
    {
      name: timeline.columns.some(({ best }) => best != null) ? t.improvements : t.solutions,
      look: "solutions",
      of: (row) => row.solutions,
    },
    { name: "2ⁿ", look: "bound", of: ({ size }) => 2 ** size },
    { name: "n!", look: "bound", of: ({ size }) => factorial(size) },
    { name: "nⁿ", look: "bound", of: ({ size }) => size ** size },
  ];
}

function chart(rows: GrowthRow[], last: GrowthRow, all: Series[], t: Words): TemplateResult {
  const decades = Math.ceil(Math.log10(Math.max(10, ...all.map((it) => it.of(last)))));
  const x = (size: number): number => (WIDTH * (size - 1)) / Math.max(1, last.size - 1);
  const y = (value: number): number => HEIGHT * (1 - Math.log10(Math.max(1, value)) / decades);
  const powers = Array.from({ length: decades + 1 }, (_, power) => power).filter(
    (power) => power % Math.ceil(decades / 7) === 0,
  );
  const rule = (power: number): TemplateResult =>
    svg`<path class="rule" d="M0 ${y(10 ** power)}H${WIDTH}" /><text class="index" x="-24" y=${y(10 ** power)}>10<tspan dy="-6" font-size="10">${power}</tspan></text>`;
  // Names go at the ends of their lines, each pushed up clear of the one below.
  let floor = Infinity;
  const line = (it: Series): TemplateResult => {
    // Zero has no place on this scale, so the line breaks there.
    const points = rows.map((row, index) => {
      const previous = rows[index - 1];
      return it.of(row) ? `${previous && it.of(previous) ? "L" : "M"}${x(row.size)} ${y(it.of(row))}` : "";
    });
    floor = Math.min(floor - 16, y(it.of(last)));
    return svg`<g class="series ${it.look}"><path d=${points.join("")} />
      <text x=${WIDTH + 8} y=${floor}>${it.name}</text></g>`;
  };
  return html`<svg class="figure" viewBox="-44 -34 ${WIDTH + 160} ${HEIGHT + 62}" font-size="14" role="img" aria-label=${t.growthChart}>
    ${powers.map(rule)}${rows.map(({ size }) => svg`<text class="index" x=${x(size)} y=${HEIGHT + 16}>${size}</text>`)}
    ${all.toSorted((a, b) => a.of(last) - b.of(last)).map(line)}
  </svg>`;
}

export function growth(view: View): unknown {
  const { t, player } = view;
  if (!player.overlays.growth) return nothing;
  const { lane, rows, progress } = player.overlays.growth;
  const last = rows.at(-1);
  const columns = series(t, lane);
  const row = (it: GrowthRow): TemplateResult =>
    html`<tr><th scope="row">${it.size}</th>${columns.map((column) => html`<td>${figure(column.of(it))}</td>`)}</tr>`;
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
