import type { Picture, State } from "../../engine/types";
import type { Words } from "../../locales";
import { describeDomains, domains } from "./domains";
import type { Drawing, Sketch } from "./drawing";
import { graph } from "./graph";
import { grid } from "./grid";
import { sack } from "./sack";
import { tiles } from "./tiles";

const DRAWERS = { tiles, grid, graph, sack };

export function drawPicture(state: State, t: Words, before = state.picture): Drawing {
  const { picture } = state;
  const draw = DRAWERS[picture.kind] as (sketch: Sketch<Picture["kind"]>) => Drawing;
  const drawing = draw({ picture, before: before.kind === picture.kind ? before : picture, state, t });
  const shapes = [drawing.shapes, drawing.place && domains(state, drawing.place)];
  return { ...drawing, shapes, description: [drawing.description, ...describeDomains(state, t)].join("; ") };
}
