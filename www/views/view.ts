import type { Panel, TreeRequest } from "../engine/types";
import type { Words } from "../locales";
import type { Lane } from "../player/lane";
import type { Player } from "../player/player";

/** `short` is a phone on its side, or a low frame. */
export type Size = "narrow" | "short" | "medium" | "wide" | "huge";

export function isPhone(size: Size): boolean {
  return size === "narrow" || size === "short";
}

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
  /** A run's tree, as the screen has it now. */
  treeRequest(lane: Lane): TreeRequest;
}

export interface PanelContent {
  body: unknown;
  /** Controls beside its title. */
  tools?: unknown;
  style?: string;
}
