// Registers one subject for each language. This folder is bundled into the main script, so keep it small.
import type { Addon, AddonSubject } from "../../../www/addon";
import type { Stories } from "../../../www/locales/story";
import { NAMES } from "../../gallery/names";
import { loadLanguage } from "./load";
import { EXERCISE, PROGRAM, SETTINGS } from "./settings";
import { NO_MATCH_HINT, PANEL_WORDS, storiesFor } from "./words";

const GALLERY = Object.fromEntries(Object.entries(NAMES).map(([name, names]) => [names, `example=${name}`]));

function language(name: string, stories: Stories): AddonSubject {
  return {
    name,
    inputs: SETTINGS,
    // An exercise is the same in any language.
    carriedInputs: EXERCISE,
    stories: { ...stories, aliases: { ...stories.aliases, ...GALLERY } },
    panel: {
      editedInputs: PROGRAM,
      words: PANEL_WORDS,
      load: async (host) => (await loadLanguage(name)).workbench(host),
    },
    bundle: async () => (await loadLanguage(name)).bundle(),
    run: async (texts) => (await loadLanguage(name)).record(texts),
  };
}

export default {
  subjects: [
    language("python", storiesFor("Python")),
    language("javascript", storiesFor("JavaScript", { "JS · Node": "" })),
    language("cpp", storiesFor("C++", { C语言: "" })),
  ],
  noMatchHint: NO_MATCH_HINT,
  // Each language's script has the dialog. JavaScript's is the smallest, if none has loaded yet.
  async markClass(host) {
    const [loaded = "javascript"] = Object.keys(globalThis.BacktrackVizAddons ?? {});
    (await loadLanguage(loaded)).markClass(host, loadLanguage);
  },
} satisfies Addon;
