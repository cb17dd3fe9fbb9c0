import type { Figure } from "../api";
import type { Panel } from "../engine/types";
import type { Words } from "../locales";
import type { Lane } from "../player/lane";
import type { Player } from "../player/player";

export type Size = "narrow" | "medium" | "wide" | "huge";

/** What each part of the screen is drawn from. */
export interface View {
  readonly player: Player;
  readonly t: Words;
  readonly size: Size;
  readonly element: HTMLElement;
  shows(panel: Panel): boolean;
  find<T extends Element = HTMLElement>(selector: string): T | null;
  /** For what needs the new DOM, such as scrolling. */
  afterDraw(task: () => void): void;
  /** Asks for another drawing, after a change that only a view knows of. */
  redraw(): void;
  toSvg(lane: Lane, figure: Figure): Promise<string>;
}
