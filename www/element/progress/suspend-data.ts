// A student's progress as the text of SCORM's `cmi.suspend_data`.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate/browser";
import type { Attempt } from "../../player/attempts";
import { parsed } from "../../player/stored";
import type { Version2Progress } from "../../player/tour/progress";

const MAX_CHARACTERS = 4096;

export interface Progress {
  stop: number;
  /** By the digest of the task. */
  attempts: Record<string, Attempt>;
}

/** Returns plain JSON if it fits SCORM's limit, or else deflated JSON in base64. Returns nothing if neither fits. */
export function toSuspendData(progress: Progress): string | undefined {
  const json = JSON.stringify(progress);
  const text = json.length <= MAX_CHARACTERS ? json : btoa(strFromU8(deflateSync(strToU8(json)), true));
  return text.length <= MAX_CHARACTERS ? text : undefined;
}

/** Returns nothing if the text is empty or damaged. */
export function fromSuspendData(text: string): Progress | Version2Progress | undefined {
  try {
    return parsed(text.startsWith("{") ? text : strFromU8(inflateSync(strToU8(atob(text), true))));
  } catch {
    return undefined;
  }
}
