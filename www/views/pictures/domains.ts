// The values that each variable has left, over its picture: dots on squares, pencil marks, or pips of colour.
import { nothing, svg, type TemplateResult } from "lit-html";
import type { DomainValue, State } from "../../engine/types";
import type { Words } from "../../locales";
import type { Box } from "./drawing";
import { PAINTS, PIP_ORBIT } from "./graph";

/** The angle between two pips, in radians. */
const PIP_ANGLE = 0.66;
/** The side of the square that the pencil marks of a cell share. */
const PENCIL_ROOM = 90;

/** One of `count` values, about the centre of its spot. `strike` is drawn over it at its own scale. */
type Look = (value: DomainValue, count: number, strike: unknown) => unknown;

const dot: Look = ({ fate }, _, strike) =>
  fate === "gone"
    ? svg`<path class="attacked" d="M-9-9 9 9M9-9-9 9" />`
    : svg`<g transform="scale(1.3)"><circle class="dot" r="10" />${strike}</g>`;

const pencilMark: Look = ({ value, fate }, count, strike) => {
  const side = Math.sqrt(count);
  const offset = (index: number): number => ((index + 0.5) / side - 0.5) * PENCIL_ROOM;
  const [x, y] = [offset((value - 1) % side), offset(Math.floor((value - 1) / side))];
  return fate === "gone"
    ? nothing
    : svg`<g transform="translate(${x} ${y}) scale(${side < 3 ? 1.25 : 1})"><text font-size="34">${value}</text>${strike}</g>`;
};

const pip: Look = ({ value, fate }, count, strike) => {
  const angle = (value - (count + 1) / 2) * PIP_ANGLE;
  return svg`<g class="pip" transform="translate(${PIP_ORBIT * Math.sin(angle)} ${PIP_ORBIT * Math.cos(angle)})">
    ${fate === "gone" ? svg`<circle r="6" />` : svg`<circle r="16" .style=${`fill:${PAINTS[value - 1]}`} /><text font-size="24">${value}</text>`}${strike}
  </g>`;
};

const isLeft = ({ fate }: DomainValue): boolean => fate === "left" || fate === "restored";

function byVariable(domains: DomainValue[]): DomainValue[][] {
  const variables: DomainValue[][] = [];
  for (const it of domains) variables[it.variable] = [...(variables[it.variable] ?? []), it];
  return variables;
}

export function domains({ domains, picture, event, spot }: State, place: (spot: number) => Box): unknown {
  const look = picture.kind !== "grid" ? pip : picture.checkered ? dot : pencilMark;
  const draw = (it: DomainValue, _: number, { length }: DomainValue[]): unknown => {
    // A rejected candidate is drawn in the same place.
    if (event?.kind === "reject" && it.spot === spot && look !== pip) return nothing;
    const [x, y, width, height] = place(it.spot);
    const strike = it.fate === "struck" ? svg`<path class="strike line" pathLength="1" d="M-14 14 14-14" />` : nothing;
    return svg`<g class="value ${it.fate}" transform="translate(${x + width / 2} ${y + height / 2})">${look(it, length, strike)}</g>`;
  };
  const outline = (values: DomainValue[]): TemplateResult => {
    const [[x, y], [lastX, , width, height]] = [place(values[0]?.spot ?? 0), place(values.at(-1)?.spot ?? 0)];
    return svg`<rect class="emptied" x=${x} y=${y} width=${lastX + width - x} height=${height} rx=${look === pip ? height : 8} />`;
  };
  const variables = byVariable(domains);
  const emptied = variables.filter((values) => !values.some(isLeft));
  return [emptied.map(outline), variables.flatMap((values) => values.map(draw))];
}

/** The same for a screen reader. */
export function describeDomains({ domains, picture }: State, t: Words): string[] {
  const name = ({ spot, variable }: DomainValue): string => {
    if (picture.kind !== "grid") return picture.kind === "graph" ? String(picture.vertices[spot]?.label) : "";
    return picture.checkered ? t.inRow(variable) : t.inCell(Math.floor(spot / picture.columns), spot % picture.columns);
  };
  return byVariable(domains).flatMap((values) => {
    const left = values.filter(isLeft).map(({ value }) => value);
    return values[0] ? t.valuesLeft(name(values[0]), left.join(", ") || t.empty) : [];
  });
}
