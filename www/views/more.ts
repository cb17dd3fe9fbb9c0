// The teaching tools, which stay off the first screen.
import { html, nothing, type TemplateResult } from "lit-html";
import { entryOf } from "../engine/load";
import type { Entry } from "../engine/types";
import { story } from "../locales";
import { LIMIT, select, textBox } from "./fields";
import { appearance, examples, opener } from "./header";
import type { Screen } from "./screen";

type Option = [value: string, text: string];

/** The runs that differ from this one in one setting. */
function rivals({ t, player }: Screen, entry: Entry): Option[] {
  const { flags = [], mistake } = player.lane?.summary ?? {};
  const options = entry.fields.flatMap(({ name, form }): Option[] => {
    const label = t.settings[name] ?? name;
    if (form.kind === "switch")
      return [flags.includes(name) ? [`${name}=false`, t.without(label)] : [`${name}=true`, label]];
    const others = form.kind === "keyword" ? form.allowed.filter((word) => !flags.includes(word)) : [];
    return others.map((word) => [`${name}=${word}`, `${label}: ${t.keywords[word]}`]);
  });
  if (entry.twin) options.unshift([`problem=${entry.twin}`, story(entry.twin, t).title]);
  const mistakes = ["none", ...entry.mistakes].filter((name) => name !== (mistake ?? "none"));
  return [...options, ...mistakes.map((name): Option => [`mistake=${name}`, t.mistakes[name] ?? name])];
}

function choice(screen: Screen, name: "mistake" | "compare", options: Option[], current = ""): TemplateResult {
  const { t } = screen;
  const pick = (value: string): void => {
    screen.set({ [name]: value || undefined, practice: undefined });
    screen.open(undefined);
  };
  const own: Option[] = current && !options.some(([value]) => value === current) ? [[current, current]] : [];
  return html`<label class="row"><span>${t[name]}</span>${select(t[name], [["", t.nothing], ...own, ...options], current, pick)}</label>`;
}

export function more(screen: Screen): TemplateResult {
  const { t, player, size } = screen;
  const entry = entryOf(player.problem);
  const isCramped = size === "narrow" || size === "medium";
  const practise = (): void => {
    screen.set({ practice: "true", mistake: undefined, compare: undefined });
    screen.open(undefined);
  };
  const mistakes = entry?.mistakes.map((name): Option => [name, t.mistakes[name] ?? name]) ?? [];
  return html`${isCramped ? html`<div class="row">${entry ? examples(screen, entry) : nothing}${appearance(screen)}</div>` : nothing}
    ${mistakes.length ? choice(screen, "mistake", mistakes, player.lane?.summary.mistake ?? "") : nothing}
    ${entry ? choice(screen, "compare", rivals(screen, entry), player.texts.compare) : nothing}
    <label class="row">
      <span>${t.settings.limit}</span>${textBox(screen, LIMIT, t.all)}
    </label>
    <div class="row">
      <button @click=${practise}>${t.practise}</button>
      ${player.lane?.run.handle.resized(1) ? opener(screen, "growth") : nothing} ${opener(screen, "keys")}
      ${isCramped ? [opener(screen, "embed"), lessonLink(screen)] : nothing}
    </div>`;
}

/** Only a page that was built with the lesson beside it names it. */
export function lessonLink({ host, t }: Screen): unknown {
  const folder = host.dataset.lesson;
  return folder ? html`<a class="lesson" href="${folder}/${t.lang}.html">${t.lesson}</a>` : nothing;
}
