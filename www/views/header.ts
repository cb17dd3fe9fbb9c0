import { html, nothing, type TemplateResult } from "lit-html";
import { defined } from "../engine/define";
import { catalog, entryOf } from "../engine/load";
import { fromQuery, KEPT, NAMES, PRESENTATION } from "../engine/settings";
import type { Entry } from "../engine/types";
import { story } from "../locales";
import { COMMANDS } from "../player/commands";
import { field, LIMIT, select } from "./fields";
import { iconButton } from "./icons";
import { lessonLink } from "./more";
import type { Screen } from "./screen";
import type { Sheet } from "./sheet";

/** Settings that clear the search, apart from those given. */
function only(texts: Record<string, string | undefined>): Record<string, string | undefined> {
  const names = NAMES.filter((name) => !PRESENTATION.includes(name) && !KEPT.includes(name));
  return { ...Object.fromEntries(names.map((name) => [name, undefined])), ...texts };
}

export function examples(screen: Screen, entry: Entry): TemplateResult {
  const { t } = screen;
  const titles = { ...t.presets, ...story(entry.name, t).presets };
  const options = entry.presets.map(([name, query]): [string, string] => [query, titles[name] ?? name]);
  const pick = (query: string): void => screen.set(only({ problem: entry.name, ...fromQuery(query) }));
  return select(t.examples, [["", t.examples], ...options], "", pick, "examples");
}

export function appearance(screen: Screen): TemplateResult {
  const { t } = screen;
  const other = t.lang === "en" ? "zh" : "en";
  const toggleTheme = (): void => {
    const [red = 0] = getComputedStyle(screen.find(".app") ?? screen.host).color.match(/\d+/) ?? [];
    screen.set({ theme: Number(red) > 128 ? "light" : "dark" });
  };
  return html`<button class="quiet" lang=${other} @click=${() => screen.set({ lang: other })}>${t.otherLanguage}</button>
    ${iconButton("theme", t.theme, toggleTheme)}
    ${fullscreen(screen)}`;
}

export function fullscreen(screen: Screen): unknown {
  if (!document.fullscreenEnabled) return nothing;
  return iconButton("fullscreen", screen.t.fullscreen, () => COMMANDS.fullscreen.run(screen));
}

export function opener(screen: Screen, sheet: Sheet, look = ""): TemplateResult {
  return html`<button class=${look} @click=${() => screen.open(sheet)}>${screen.t[sheet]}</button>`;
}

export function header(screen: Screen): TemplateResult {
  const { t, player, size } = screen;
  const entry = entryOf(player.problem);
  const names = new Set([...catalog().map(({ name }) => name), ...defined.keys(), "python"]);
  const problems = [...names].map((name): [string, string] => [name, story(name, t).title]);
  if (!player.problem) problems.unshift(["", t.problem]);
  const isRoomy = size === "wide" || size === "huge";
  return html`<div class="header" part="settings">
    ${select(t.problem, problems, player.problem, (name) => screen.set(only({ problem: name })), "problem")}
    <div class="fields">
      ${entry?.fields.map((it) => field(screen, it))} ${player.texts.limit ? field(screen, LIMIT) : nothing} ${entry && isRoomy ? examples(screen, entry) : nothing}
    </div>
    <div class="tools">
      ${isRoomy ? [opener(screen, "more"), lessonLink(screen), opener(screen, "share", "quiet"), opener(screen, "embed", "quiet"), appearance(screen)] : iconButton("share", t.share, () => screen.open("share"))}
      ${isRoomy ? nothing : iconButton("more", t.more, () => screen.open("more"))}
    </div>
  </div>`;
}
