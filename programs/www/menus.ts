// What the learner can pick: an example to start from, and the variables that the picture and the tree show.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { EngineRun } from "../../www/engine/run";
import type { Changes } from "../../www/engine/settings";
import type { Language as Locale, Texts } from "../../www/engine/types";
import type { Variables } from "./engine";
import { GALLERY, type GalleryEntry, galleryEntry } from "./gallery";
import type { Starter } from "./starters";
import type { Words } from "./words";

export function exampleMenu(
  examples: Starter[],
  load: (source: string) => void,
  gallery: { label: string; lang: Locale; open(entry: GalleryEntry): void },
  t: Words,
): TemplateResult {
  const pick = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    const [example, entry] = [examples[select.selectedIndex - 1], galleryEntry(select.value)];
    select.selectedIndex = 0;
    if (example) load(example.source());
    else if (entry) gallery.open(entry);
  };
  return html`<select class="start" aria-label=${t.startFrom} @change=${pick}>
    <option>${t.startFrom}</option>${examples.map(({ title }) => html`<option>${title}</option>`)}
    <optgroup label=${gallery.label}>
      ${GALLERY.map(({ name, title }) => html`<option value=${name}>${title[gallery.lang]}</option>`)}
    </optgroup>
  </select>`;
}

export function exampleButtons(examples: Starter[], load: (source: string) => void, t: Words): TemplateResult {
  return html`<div class="starters" role="group" aria-label=${t.orExample}>
    <i aria-hidden="true">${t.orExample}</i>
    ${examples.map(({ title, source }) => html`<button @click=${() => load(source())}>${title}</button>`)}
  </div>`;
}

export function variableMenus(
  { variables }: EngineRun & { variables?: Variables },
  texts: Texts,
  change: (changes: Changes) => void,
  t: Words,
): TemplateResult {
  const menu = (setting: "draw" | "label", names: string[] = []): unknown => {
    if (names.length === 0) return nothing;
    // A link or a tag may give `label` several names.
    const given = texts[setting] ?? "";
    const picked = given.split(",").some((name) => names.includes(name.trim())) ? given : "";
    const pick = ({ target }: Event): void => change({ [setting]: (target as HTMLSelectElement).value || undefined });
    const option = (name: string): TemplateResult =>
      html`<option value=${name} .selected=${live(name === picked)}>${name || t.automatic}</option>`;
    return html`<label class="field" title=${t[`${setting}Help`]}>
      <span>${t[setting]}</span><select aria-label=${t[setting]} @change=${pick}>${[...new Set(["", ...names, picked])].map(option)}</select>
    </label>`;
  };
  return html`${menu("draw", variables?.drawable)}${menu("label", variables?.naming)}`;
}
