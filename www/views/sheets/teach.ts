// The Teach sheet: bugs, comparisons, advanced inputs, practice, growth and tours.
import { html, nothing, type TemplateResult } from "lit-html";
import { word } from "../../engine/load";
import { subjectOf } from "../../engine/subjects";
import type { Entry } from "../../engine/types";
import { mistakeName, story, term } from "../../locales";
import type { Player } from "../../player/player";
import { applies, field, LIMIT, select, textBox } from "../fields";
import { fitsHeader, lessonLink, sheetButton } from "../panels/header";
import type { View } from "../view";
import { strategyButton } from "./strategy";

type Option = [value: string, text: string];

function possibleMistakes({ lane, subject }: Player): string[] {
  return lane?.subject.name === subject.name ? lane.summary.mistakes : (subject.entry?.mistakes ?? []);
}

/** The options of the Compare menu: each run that differs from this one in one setting. */
function comparisonOptions({ t, player }: View, entry: Entry): Option[] {
  const { flags = [], mistake } = player.lane?.summary ?? {};
  const options = entry.fields
    .filter((input) => applies(input, player))
    .flatMap(({ name, form }): Option[] => {
      const label = term(name, player.subject, t);
      if (form.kind === "switch")
        return [flags.includes(name) ? [`${name}=false`, t.without(label)] : [`${name}=true`, label]];
      const others = form.kind === "keyword" ? form.allowed.filter((word) => !flags.includes(word)) : [];
      return others.map((word) => [`${name}=${word}`, `${label}: ${term(word, player.subject, t)}`]);
    });
  if (entry.twin) options.unshift([`problem=${entry.twin}`, story(subjectOf(entry.twin), t).title]);
  const mistakes = ["none", ...possibleMistakes(player)].filter((name) => name !== (mistake ?? "none"));
  return [...options, ...mistakes.map((name): Option => [`mistake=${name}`, mistakeName(name, player.subject, t)])];
}

function settingMenu(view: View, name: "mistake" | "compare", options: Option[], current = ""): TemplateResult {
  const { t } = view;
  const pick = (value: string): void => {
    view.player.change({ [name]: value || undefined, practice: undefined });
    view.player.overlays.toggle(undefined);
  };
  const customOption: Option[] = current && !options.some(([value]) => value === current) ? [[current, current]] : [];
  return html`<label class="row"><span>${t[name]}</span>${select(t[name], [["", t.nothing], ...customOption, ...options], current, pick)}</label>`;
}

export function teach(view: View): TemplateResult {
  const { t, player, size } = view;
  const entry = player.subject.entry;
  const isSmall = size !== "wide" && size !== "huge";
  const practise = (): void => {
    player.startPractice();
    view.player.overlays.toggle(undefined);
  };
  const mistakes = possibleMistakes(player).map((name): Option => [name, mistakeName(name, player.subject, t)]);
  return html`${mistakes.length ? settingMenu(view, "mistake", mistakes, word(player.texts.mistake ?? "").replace(/^none$/, "")) : nothing}
    ${entry ? settingMenu(view, "compare", comparisonOptions(view, entry), player.texts.compare) : nothing}
    ${entry?.fields.filter((input) => !input.strategy && (input.advanced || !fitsHeader(view, input))).map((input) => field(view, input))}
    ${isSmall ? strategyButton(view) : nothing}
    <label class="row">
      <span>${t.settings.limit}</span>${textBox(view, LIMIT, t.all)}
    </label>
    <div class="row">
      <button @click=${practise}>${t.practise}</button>
      ${player.lane?.run.resized(1) ? sheetButton(view, "growth") : nothing}
      ${sheetButton(view, "tour")}
      ${isSmall ? lessonLink(view) : nothing}
    </div>`;
}
