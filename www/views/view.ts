import type { Panel, TreeRequest } from "../engine/types";
import type { Words } from "../locales";
import type { Lane } from "../player/lane";
import type { Player } from "../player/player";

export const TEXT_PANELS = ["state", "stack", "results", "code"] as const;

/** `short` is a phone on its side, or a low frame. */
export type Size = "narrow" | "short" | "medium" | "wide" | "huge";

export function isPhone(size: Size): boolean {
  return size === "narrow" || size === "short";
}

/** Whether only the figures and the sentence are on show, as on a projector. */
export function isLecture(view: View): boolean {
  return !TEXT_PANELS.some((panel) => view.shows(panel));
}

/** The context that every drawing function receives. */
export interface View {
  readonly player: Player;
  /** The translations: all interface text in the reader's language. */
  readonly t: Words;
  readonly size: Size;
  /** Whether the window is as low as a small laptop's. */
  readonly isLow: boolean;
  readonly element: HTMLElement;
  shows(panel: Panel): boolean;
  find<T extends Element = HTMLElement>(selector: string): T | null;
  /** Runs a task once the DOM has been updated, such as scrolling or focusing. */
  afterDraw(task: () => void): void;
  /** Requests a redraw, after a change to a view's own state. */
  redraw(): void;
  /** The options that the screen currently lays a run's tree out with. */
  treeRequest(lane: Lane): TreeRequest;
}

export interface PanelContent {
  body: unknown;
  /** Controls beside its title. */
  tools?: unknown;
  style?: string;
}
