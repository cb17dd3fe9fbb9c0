// An entry of the gallery as an example: its statement, and the ways to go on from it.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Changes } from "../../www/engine/settings";
import type { Language as Locale, Texts } from "../../www/engine/types";
import { type GalleryEntry, galleryEntry, isModel } from "./gallery";
import { exerciseKey } from "./grader";
import { GRADING } from "./grading-words";
import type { LanguageName } from "./language";

const NO_PROGRAM: Changes = { source: undefined, input: undefined, call: undefined };

/** An exercise wins over an example, whose solution would give it away. */
const exampleIn = (texts: Texts): GalleryEntry | undefined =>
  exerciseKey(texts) ? undefined : galleryEntry(texts.example);

export function modelChanges(entry: GalleryEntry, language: LanguageName): Changes {
  return { ...NO_PROGRAM, ...entry.model(language), example: entry.name };
}

/** The model solution that the settings ask for, if the editor lacks it and holds nothing of the reader's. */
export function dueModel(texts: Texts, language: LanguageName): Changes | undefined {
  const entry = exampleIn(texts);
  if (!entry || texts.source === entry.model(language).source) return undefined;
  if (texts.source === undefined) return { ...modelChanges(entry, language), ...givenInput(texts) };
  return isModel(texts, language) ? modelChanges(entry, language) : undefined;
}

/** A link may bring its own input for the model solution. */
function givenInput({ input, call }: Texts): Changes {
  return input || call ? { input, call } : {};
}

/** `replace` sets the reader's program aside, and `change` leaves it in the editor. */
export function exampleView(
  texts: Texts,
  language: LanguageName,
  lang: Locale,
  actions: Record<"replace" | "change", (changes: Changes) => void>,
): TemplateResult | typeof nothing {
  const [entry, t] = [exampleIn(texts), GRADING[lang]];
  if (!entry)
    return texts.example && !exerciseKey(texts)
      ? html`<p class="hint statement" role="alert">${t.noExample(texts.example)}</p>`
      : nothing;
  const hasModel = texts.source === entry.model(language).source;
  const asExercise = { example: undefined, exercise: entry.name };
  const solve = (): void => (hasModel ? actions.replace({ ...NO_PROGRAM, ...asExercise }) : actions.change(asExercise));
  return html`<div class="statement" tabindex="0"><p><b>${entry.title[lang]}</b><br />${entry.statement[lang]}</p></div>
    <div class="ways">
      <button class="link" @click=${solve}>${t.solveIt}</button>
      ${hasModel ? nothing : html`<button class="link" @click=${() => actions.replace(modelChanges(entry, language))}>${t.showModel}</button>`}
    </div>`;
}
