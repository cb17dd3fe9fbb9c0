// What the add-ons of this build have registered. `www/addon.ts` is their interface.
import addons from "all-addons";
import type { Language } from "./types";

export const ADDON_SUBJECTS = addons.flatMap((addon) => addon.subjects);

/** The settings that add-ons add. */
export const ADDON_SETTINGS = [...new Set(ADDON_SUBJECTS.flatMap((subject) => subject.inputs))];

/** The add-on settings that hold the reader's own work, such as source code. */
export const EDITED_SETTINGS = [...new Set(ADDON_SUBJECTS.flatMap((subject) => subject.panel.editedInputs))];

export const markClass = addons.find((addon) => addon.markClass)?.markClass;

export function noMatchHints(lang: Language): string {
  return addons.map((addon) => addon.noMatchHint[lang]).join("");
}
