import { pick } from "../../engine/settings";
import type { Attempt } from "../../player/attempts";
import { digest, shortDigest } from "../../player/digest";
import { parsed, readStored, store } from "../../player/stored";
import type { ProgressStore, Version2Progress } from "../../player/tour/progress";
import { type Stop, toJson } from "../../player/tour/stops";

/** Keeps progress in local storage. Each attempt has a key of its own, so a tab never writes over another task's. */
export class BrowserStore implements ProgressStore {
  readonly kind = "browser";
  readonly student = "";
  readonly isShared = true;
  #stopKey: string;
  #version2Key: string;

  constructor(stops: Stop[]) {
    // The key leaves out the notes and the language, so the reader keeps her place if a tour is corrected or
    // translated.
    const moments = stops.map(({ settings }) => pick(settings, (name) => name !== "lang"));
    this.#stopKey = `stop ${digest(JSON.stringify(moments))}`;
    this.#version2Key = `tour ${shortDigest(toJson(stops))}`;
  }

  get stop(): number {
    return Number(readStored(this.#stopKey) ?? 0);
  }

  set stop(index: number) {
    store(this.#stopKey, String(index));
  }

  attempt(task: string): Attempt | undefined {
    return parsed(readStored(`attempt ${task}`));
  }

  keep(task: string, attempt: Attempt | undefined): void {
    store(`attempt ${task}`, JSON.stringify(attempt));
  }

  get version2(): Version2Progress | undefined {
    return parsed(readStored(this.#version2Key));
  }

  forgetVersion2(): void {
    store(this.#version2Key, undefined);
  }
}
