// The tour that a teacher is making. All of a site's players and tabs share it.
import { fromJson, type Stop, toJson } from "./stops";
import { readStored, store } from "./stored";

const KEY = "tour draft";
const VERSIONS_KEPT = 30;

/** Its versions as JSON, the latest last. */
let versions: string[] = [];
let isKept = true;
/** The note that is being typed, which is one step to undo. */
let typing: number | undefined;

function warn(event: Event): void {
  event.preventDefault();
}

function keep(changed: string[]): void {
  versions = changed.slice(-VERSIONS_KEPT);
  isKept = store(KEY, versions.join("\n"));
  (isKept ? removeEventListener : addEventListener)("beforeunload", warn);
}

export function draft(): Stop[] {
  // Another tab may have changed it.
  if (isKept) versions = readStored(KEY)?.split("\n").filter(Boolean) ?? [];
  return fromJson(versions.at(-1) ?? "[]") ?? [];
}

/** `note` is the position of the stop whose note has changed, if that is all. */
export function changeDraft(stops: Stop[], note?: number): void {
  const isSameEdit = note !== undefined && note === typing;
  typing = note;
  keep([...(isSameEdit ? versions.slice(0, -1) : versions), toJson(stops)]);
}

export function canUndo(): boolean {
  return versions.length > 0;
}

export function undoDraft(): void {
  typing = undefined;
  keep(versions.slice(0, -1));
}
