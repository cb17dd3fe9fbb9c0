// Where a tour's progress goes.
import { digest } from "../player/stops";
import { readStored, store } from "../player/stored";
import type { Register, TourProgress } from "../player/tour";

/** The part of SCORM 1.2's `API` that a tour uses. */
interface Platform {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

function parsed(json: string | undefined): Partial<TourProgress> {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return {};
  }
}

/** An author tries a draft afresh each time. */
export const IN_PREVIEW: Register = { student: "", isPreview: true, load: () => ({}), save() {} };

/** A tour that has been changed starts anew. */
export function inBrowser(tour: string): Register {
  const key = `tour ${digest(tour)}`;
  return { student: "", load: () => parsed(readStored(key)), save: (it) => store(key, JSON.stringify(it)) };
}

function findPlatform(from: Window | null): Platform | undefined {
  if (!from) return undefined;
  try {
    const { API } = from as Window & { API?: Platform };
    if (API) return API;
  } catch {
    // A window of another origin cannot be read, but one above it may be.
  }
  return findPlatform(from.parent === from ? from.opener : from.parent);
}

/** The course platform around a SCORM package, if there is one. */
export function onPlatform(): Register | undefined {
  const platform = findPlatform(window);
  if (!platform) return undefined;
  platform.LMSInitialize("");
  addEventListener("pagehide", () => platform.LMSFinish(""));
  return {
    isBinding: true,
    student: platform.LMSGetValue("cmi.core.student_id"),
    load: () => parsed(platform.LMSGetValue("cmi.suspend_data")),
    save({ stop, marks, practice }, score, isComplete) {
      const values = {
        suspend_data: JSON.stringify({ stop, marks, practice }, (_, it) =>
          typeof it === "number" ? +it.toFixed(4) : it,
        ),
        "core.score.min": "0",
        "core.score.max": "100",
        "core.score.raw": String(Math.round(100 * score)),
        "core.lesson_status": isComplete ? "completed" : "incomplete",
        "core.exit": "suspend",
      };
      for (const [name, value] of Object.entries(values)) platform.LMSSetValue(`cmi.${name}`, value);
      platform.LMSCommit("");
    },
  };
}
