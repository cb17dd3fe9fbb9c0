import { html, nothing, type TemplateResult } from "lit-html";
import { toQuery } from "../../engine/settings";
import type { Entry, Field, Texts } from "../../engine/types";
import { story } from "../../locales";
import { shorten } from "../../locales/format";
import { isFreeText } from "../../player/inputs";
import type { Sheet } from "../../player/overlays";
import { field, LIMIT, select } from "../fields";
import { icon, iconButton } from "../icons";
import { strategyButton } from "../sheets/strategy";
import { isPhone, type View } from "../view";
import { reading } from "./reading";
import { isTaskInHeader, task } from "./task";

const MENUS = ["view", "more", "share"] as const;
const EXCERPT_CHARACTERS = 24;

/** The reader's own inputs that an example or an edit has replaced, as options of a menu. */
function earlierInputs({ t, player }: View, entry: Entry): [string, string][] {
  const typed = (texts: Texts): string =>
    entry.fields.flatMap((field) => (isFreeText(field) && texts[field.name]) || []).join("; ");
  const replaced = player.host.drafts.replaced(entry.name).filter((texts) => typed(texts) !== typed(player.texts));
  return replaced.map((texts) => [toQuery(texts), t.earlierInput(shorten(typed(texts), EXCERPT_CHARACTERS))]);
}

function examples(view: View, entry: Entry): TemplateResult {
  const { t, player } = view;
  const titles = { ...t.presets, ...story(player.subject, t).presets };
  const options = entry.presets.map(([name, query]): [string, string] => [query, titles[name] ?? name]);
  return select(
    t.examples,
    [["", t.examples], ...earlierInputs(view, entry), ...options],
    "",
    (query) => player.pickExample(query),
    "examples",
  );
}

/** A link to the lesson. Only a page that was built with the lesson beside it has `data-lesson`. */
export function lessonLink({ element, t }: View): unknown {
  const folder = element.dataset.lesson;
  return folder ? html`<a class="lesson" href="${folder}/${t.lang}.html">${t.lesson}</a>` : nothing;
}

export function languageButton({ t, player }: View): TemplateResult {
  const lang = t.lang === "en" ? "zh" : "en";
  return html`<button class="quiet" lang=${lang} @click=${() => player.change({ lang })}>${t.otherLanguage}</button>`;
}

/** A button that opens a sheet. */
export function sheetButton({ t, player }: View, sheet: Sheet, classes = ""): TemplateResult {
  return html`<button class=${classes} @click=${() => player.overlays.toggle(sheet)}>${t[sheet]}</button>`;
}

/**
 * Whether the header has room for a field's control. The others move to the Teach sheet: the Strategy menu on all but a
 * wide screen, and every menu on a phone.
 */
export function fitsHeader({ size }: View, { form, strategy }: Field): boolean {
  if (strategy) return size === "wide" || size === "huge";
  return !isPhone(size) || form.kind !== "keyword";
}

export function header(view: View): TemplateResult {
  const { t, player, size } = view;
  const { subject, texts, lane } = player;
  const fields =
    subject.entry?.fields.filter(
      (input) => !input.strategy && fitsHeader(view, input) && (!input.advanced || input.name in texts),
    ) ?? [];
  const isWide = size === "wide" || size === "huge";
  const hasTask = isTaskInHeader(view) && lane?.subject.name === subject.name;
  const menu = (sheet: (typeof MENUS)[number]): TemplateResult =>
    isPhone(size)
      ? iconButton(sheet, t[sheet], () => player.overlays.toggle(sheet))
      : sheetButton(view, sheet, "quiet");
  return html`<div class="header" part="settings">
    <button class="problem" aria-haspopup="dialog" title=${t.picker} @click=${() => player.overlays.toggle("picker")}><span>${story(subject, t).title}</span>${icon("down")}</button>
    ${hasTask ? task(view, lane) : nothing}
    <div class="fields">
      ${fields.map((input) => field(view, input))} ${texts.limit ? field(view, LIMIT) : nothing}
      ${isWide ? strategyButton(view) : nothing}
      ${subject.entry ? examples(view, subject.entry) : nothing}
    </div>
    <div class="tools">${MENUS.map(menu)}${isWide ? lessonLink(view) : nothing}${isPhone(size) ? nothing : languageButton(view)}</div>
    ${reading(view, subject.entry?.fields.filter((input) => !fitsHeader(view, input)) ?? [])}
  </div>`;
}
