// The tour that a teacher is making. All of a site's players and tabs share it, so each change is made to the
// latest stored version, and never to the copy that a tab last drew.
import { readStored, store } from "../stored";
import { fromJson, type Stop, toJson } from "./stops";

/**
 * The storage keys of the undo and redo stacks. Each stack holds versions of the draft as JSON, one a line, the latest
 * last.
 */
const HISTORY_KEY = "tour draft";
const REDO_KEY = "tour draft undone";
const VERSIONS_KEPT = 30;

/** The version that this tab's latest keystroke made, and the stop whose note it changed. */
let typing: { version: string; index: number } | undefined;

function warnBeforeLeaving(event: Event): void {
  event.preventDefault();
}

function read(key: string): string[] {
  return readStored(key)?.split("\n").filter(Boolean) ?? [];
}

function write(key: string, versions: string[]): void {
  if (!store(key, versions.slice(-VERSIONS_KEPT).join("\n"))) addEventListener("beforeunload", warnBeforeLeaving);
}

export function draft(): Stop[] {
  return fromJson(read(HISTORY_KEY).at(-1) ?? "[]") ?? [];
}

export function changeDraft(change: (stops: Stop[]) => Stop[]): void {
  typing = undefined;
  write(HISTORY_KEY, [...read(HISTORY_KEY), toJson(change(draft()))]);
}

/**
 * Changes the stop that this tab drew at `index`. Another tab may have moved the stop since, so it is looked up by its
 * settings. If another tab has deleted the stop, it is added again at the end.
 */
export function changeStop(drawn: Stop, index: number, change: (stops: Stop[], index: number) => Stop[]): void {
  const isSame = (stop: Stop | undefined): boolean => JSON.stringify(stop?.settings) === JSON.stringify(drawn.settings);
  changeDraft((stops) => {
    const found = isSame(stops[index]) ? index : stops.findIndex(isSame);
    return found < 0 ? change([...stops, drawn], stops.length) : change(stops, found);
  });
}

/**
 * Sets a stop's note. Consecutive keystrokes in one note are one undo step, unless another tab changes the draft in
 * between.
 */
export function typeNote(drawn: Stop, index: number, note: string): void {
  const continues = typing?.index === index && typing.version === read(HISTORY_KEY).at(-1);
  const earlier = continues ? read(HISTORY_KEY).slice(0, -1) : read(HISTORY_KEY);
  changeStop(drawn, index, (stops, found) => stops.with(found, { ...drawn, note }));
  typing = { version: toJson(draft()), index };
  write(HISTORY_KEY, [...earlier, typing.version]);
}

function moveLatest(from: string, to: string): void {
  typing = undefined;
  write(to, [...read(to), ...read(from).slice(-1)]);
  write(from, read(from).slice(0, -1));
}

export const canUndo = (): boolean => read(HISTORY_KEY).length > 0;
export const undo = (): void => moveLatest(HISTORY_KEY, REDO_KEY);

/** A new change does not clear what can be redone, since the undone version may have been another tab's work. */
export const canRedo = (): boolean => read(REDO_KEY).length > 0;
export const redo = (): void => moveLatest(REDO_KEY, HISTORY_KEY);
