// Draws each variable's remaining values over the board: dots on a chessboard, pencil marks in a sudoku, or coloured
// pips (small discs) around a vertex.
import { nothing, svg, type TemplateResult } from "lit-html";
import type { DomainValue, State } from "../../engine/types";
import type { Words } from "../../locales";
import type { Box } from "./drawing";
import { PIP_ORBIT } from "./graph";
import { paintStyle } from "./paints";

/** The angle between two pips, in radians. */
const PIP_ANGLE = 0.66;
/** The side of the square that the pencil marks of a cell share. */
const PENCIL_MARKS_SIDE = 90;

/**
 * Draws one of `count` values, relative to the centre of its spot. `strike` is the line that crosses it out, if any.
 */
type DrawValue = (value: DomainValue, count: number, strike: unknown) => unknown;

const dot: DrawValue = ({ fate }, _, strike) =>
  fate === "gone"
    ? svg`<path class="attacked" d="M-9-9 9 9M9-9-9 9" />`
    : svg`<g transform="scale(1.3)"><circle class="dot" r="10" />${strike}</g>`;

const pencilMark: DrawValue = ({ value, fate }, count, strike) => {
  const side = Math.sqrt(count);
  const offset = (index: number): number => ((index + 0.5) / side - 0.5) * PENCIL_MARKS_SIDE;
  const [x, y] = [offset((value - 1) % side), offset(Math.floor((value - 1) / side))];
  return fate === "gone"
    ? nothing
    : svg`<g transform="translate(${x} ${y}) scale(${side < 3 ? 1.25 : 1})"><text font-size="34">${value}</text>${strike}</g>`;
};

const pip: DrawValue = ({ value, fate }, count, strike) => {
  const angle = (value - (count + 1) / 2) * PIP_ANGLE;
  return svg`<g class="pip" transform="translate(${PIP_ORBIT * Math.sin(angle)} ${PIP_ORBIT * Math.cos(angle)})">
    ${fate === "gone" ? svg`<circle r="6" />` : svg`<circle r="16" .style=${paintStyle(value)} /><text font-size="24">${value}</text>`}${strike}
  </g>`;
};

const isRemaining = ({ fate }: DomainValue): boolean => fate === "left" || fate === "restored";

function byVariable(domains: DomainValue[]): DomainValue[][] {
  const variables: DomainValue[][] = [];
  for (const domainValue of domains)
    variables[domainValue.variable] = [...(variables[domainValue.variable] ?? []), domainValue];
  return variables;
}

export function domains({ domains, picture, event, spot }: State, place: (spot: number) => Box): unknown {
  let drawValue = pip;
  if (picture.kind === "grid") drawValue = picture.checkered ? dot : pencilMark;
  const draw = (domainValue: DomainValue, _: number, { length }: DomainValue[]): unknown => {
    // A rejected candidate is drawn in the same place.
    if (event?.kind === "reject" && domainValue.spot === spot && drawValue !== pip) return nothing;
    const [x, y, width, height] = place(domainValue.spot);
    const strike =
      domainValue.fate === "struck" ? svg`<path class="strike line" pathLength="1" d="M-14 14 14-14" />` : nothing;
    return svg`<g class="value ${domainValue.fate}" transform="translate(${x + width / 2} ${y + height / 2})">${drawValue(domainValue, length, strike)}</g>`;
  };
  const outline = (values: DomainValue[]): TemplateResult => {
    const [x, y] = place(values[0]?.spot ?? 0);
    const [lastX, , width, height] = place(values.at(-1)?.spot ?? 0);
    return svg`<rect class="emptied" x=${x} y=${y} width=${lastX + width - x} height=${height} rx=${drawValue === pip ? height : 8} />`;
  };
  const variables = byVariable(domains);
  const emptied = variables.filter((values) => !values.some(isRemaining));
  return [emptied.map(outline), variables.flatMap((values) => values.map(draw))];
}

/** Describes the remaining values for a screen reader. */
export function describeDomains({ domains, picture }: State, t: Words): string[] {
  const name = ({ spot, variable }: DomainValue): string => {
    if (picture.kind !== "grid") return picture.kind === "graph" ? String(picture.vertices[spot]?.label) : "";
    return picture.checkered ? t.inRow(variable) : t.inCell(Math.floor(spot / picture.columns), spot % picture.columns);
  };
  return byVariable(domains).flatMap((values) => {
    const left = values.filter(isRemaining).map(({ value }) => value);
    return values[0] ? t.valuesLeft(name(values[0]), left.join(", ") || t.empty) : [];
  });
}
