// The gallery: well-known problems, each with a statement, cases and a model solution. Its data is in programs/gallery.
import entries from "gallery-entries";
import models from "gallery-models";
import type { Language as Locale, Texts } from "../../www/engine/types";
import { NAMES } from "../gallery/names";
import type { LanguageName } from "./language";

export interface GalleryEntry {
  /** Its value of `exercise` and of `example`. */
  name: string;
  title: Record<Locale, string>;
  statement: Record<Locale, string>;
  /** As the setting `cases` holds them. */
  cases: string;
  /** The settings that show its model solution on a small input. */
  model(language: LanguageName): Texts;
}

const JUDGES: Record<string, Record<Locale, string>> = {
  leetcode: { en: "LeetCode", zh: "力扣" },
  luogu: { en: "Luogu", zh: "洛谷" },
};

export const GALLERY: GalleryEntry[] = Object.entries(NAMES).map(([name, names]) => {
  const { statement, cases, watch } = entries[name] as (typeof entries)[string];
  const [[prefix = "", number], [en, zh]] = [name.split("-"), names.split(" · ").slice(-2)];
  const numbered = (lang: Locale, title = ""): string =>
    JUDGES[prefix] ? `${JUDGES[prefix][lang]} ${number} · ${title}` : title;
  const { input, call = "" } = cases.find(({ sample }) => sample) ?? {};
  // A judge's example has double quotes, which the entries avoid for their JSON's sake.
  const given: Texts = input ? { input: watch ?? input } : { call: (watch ?? call).replaceAll("'", '"') };
  return {
    name,
    title: { en: numbered("en", en), zh: numbered("zh", zh) },
    statement,
    cases: JSON.stringify(cases),
    model: (language) => ({ source: models[`${name}/${language}`] ?? "", ...given }),
  };
});

/** As in other keywords, case and the kind of separator do not matter. */
export function galleryEntry(typed = ""): GalleryEntry | undefined {
  const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
  return GALLERY.find(({ name }) => plain(name) === plain(typed));
}

/** Whether a program is an untouched model solution, and so holds none of the reader's work. */
export function isModel({ source, input, call }: Texts, language: LanguageName): boolean {
  return GALLERY.map((entry) => entry.model(language)).some(
    (model) => model.source === source && model.input === input && model.call === call,
  );
}
