// The tour that a teacher is making. All of a site's players and tabs share it, so each change is made to the
// latest stored version, and never to the copy that a tab last drew.
import { readStored, store } from "../stored";
import { fromJson, type Stop, toJson } from "./stops";

/** Each holds versions of the draft as JSON, one to a line, with the latest last. */
const [HISTORY, UNDONE] = ["tour draft", "tour draft undone"];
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
  return fromJson(read(HISTORY).at(-1) ?? "[]") ?? [];
}

export function changeDraft(change: (stops: Stop[]) => Stop[]): void {
  typing = undefined;
  write(HISTORY, [...read(HISTORY), toJson(change(draft()))]);
}

/**
 * Changes a stop that was drawn at `index`. Another tab may have moved that stop since, so it is found by its settings.
 * If another tab has deleted it, it comes back at the end.
 */
export function changeStop(drawn: Stop, index: number, change: (stops: Stop[], index: number) => Stop[]): void {
  const isSame = (stop: Stop | undefined): boolean => JSON.stringify(stop?.settings) === JSON.stringify(drawn.settings);
  changeDraft((stops) => {
    const found = isSame(stops[index]) ? index : stops.findIndex(isSame);
    return found < 0 ? change([...stops, drawn], stops.length) : change(stops, found);
  });
}

/** A run of keystrokes in one note is one step to undo, unless another tab has changed the draft in between. */
export function typeNote(drawn: Stop, index: number, note: string): void {
  const continues = typing?.index === index && typing.version === read(HISTORY).at(-1);
  const earlier = continues ? read(HISTORY).slice(0, -1) : read(HISTORY);
  changeStop(drawn, index, (stops, found) => stops.with(found, { ...drawn, note }));
  typing = { version: toJson(draft()), index };
  write(HISTORY, [...earlier, typing.version]);
}

function moveLatest(from: string, to: string): void {
  typing = undefined;
  write(to, [...read(to), ...read(from).slice(-1)]);
  write(from, read(from).slice(0, -1));
}

export const canUndo = (): boolean => read(HISTORY).length > 0;
export const undo = (): void => moveLatest(HISTORY, UNDONE);

/** A new change does not clear what can be redone, since the undone version may have been another tab's work. */
export const canRedo = (): boolean => read(UNDONE).length > 0;
export const redo = (): void => moveLatest(UNDONE, HISTORY);
