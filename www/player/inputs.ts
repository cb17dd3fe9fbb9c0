// Decides what becomes of a reader's typed inputs when she goes to another problem or example.
import { fromQuery, pick } from "../engine/settings";
import type { Subject } from "../engine/subjects";
import type { Field, Texts } from "../engine/types";

/** A list, a graph, a grid or a word: an input that takes some effort to type again. */
export function isTyped({ form }: Field): boolean {
  return !["whole", "keyword", "switch"].includes(form.kind);
}

/** The lists and graphs among `texts` that another problem takes too. There are none if it would refuse them. */
export function carriedOver(texts: Texts, to: Subject): Texts {
  const fields = to.entry?.fields.filter(({ form }) => form.kind === "list" || form.kind === "edges") ?? [];
  const carried = pick(texts, (name) => fields.some((field) => field.name === name));
  try {
    to.open({ ...carried, problem: to.name })?.dispose();
    return carried;
  } catch {
    return {};
  }
}

/** Whether these settings hold typed inputs that neither the problem's defaults nor its examples could bring back. */
export function hasOwnInputs(texts: Texts, { entry }: Subject): boolean {
  const fields = entry?.fields.filter(isTyped) ?? [];
  const offered = ["", entry?.opening ?? "", ...(entry?.presets.map(([, query]) => query) ?? [])].map(fromQuery);
  const isOffered = (example: Texts): boolean =>
    fields.every((field) => (texts[field.name] ?? field.default) === (example[field.name] ?? field.default));
  return !offered.some(isOffered);
}
