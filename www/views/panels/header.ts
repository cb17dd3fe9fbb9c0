import { html, nothing, type TemplateResult } from "lit-html";
import { subjects } from "../../engine/subjects";
import type { Entry } from "../../engine/types";
import { story } from "../../locales";
import type { Sheet } from "../../player/overlays";
import { field, LIMIT, select } from "../fields";
import { iconButton } from "../icons";
import type { View } from "../view";
import { reading } from "./reading";

export function examples({ t, player }: View, entry: Entry): TemplateResult {
  const titles = { ...t.presets, ...story(player.subject, t).presets };
  const options = entry.presets.map(([name, query]): [string, string] => [query, titles[name] ?? name]);
  return select(t.examples, [["", t.examples], ...options], "", (query) => player.pickExample(query), "examples");
}

/** Only a page that was built with the lesson beside it names it. */
export function lessonLink({ element, t }: View): unknown {
  const folder = element.dataset.lesson;
  return folder ? html`<a class="lesson" href="${folder}/${t.lang}.html">${t.lesson}</a>` : nothing;
}

export function appearance(view: View): TemplateResult {
  const { t } = view;
  const other = t.lang === "en" ? "zh" : "en";
  const toggleTheme = (): void => {
    const [red = 0] = getComputedStyle(view.find(".app") ?? view.element).color.match(/\d+/) ?? [];
    view.player.change({ theme: Number(red) > 128 ? "light" : "dark" });
  };
  return html`<button class="quiet" lang=${other} @click=${() => view.player.change({ lang: other })}>${t.otherLanguage}</button>
    ${iconButton("theme", t.theme, toggleTheme)}
    ${fullscreen(view)}`;
}

export function fullscreen(view: View): unknown {
  if (!document.fullscreenEnabled) return nothing;
  return iconButton("fullscreen", view.t.fullscreen, () => view.player.host.toggleFullscreen());
}

export function opener(view: View, sheet: Sheet, look = ""): TemplateResult {
  return html`<button class=${look} @click=${() => view.player.overlays.toggle(sheet)}>${view.t[sheet]}</button>`;
}

export function header(view: View): TemplateResult {
  const { t, player, size } = view;
  const entry = player.subject.entry;
  const problems = subjects().map((it): [string, string] => [it.name, story(it, t).title]);
  if (!player.subject.name) problems.unshift(["", t.problem]);
  const isRoomy = size === "wide" || size === "huge";
  return html`<div class="header" part="settings">
    ${select(t.problem, problems, player.subject.name, (name) => player.pickProblem(name), "problem")}
    <div class="fields">
      ${entry?.fields.map((it) => field(view, it))} ${player.texts.limit ? field(view, LIMIT) : nothing} ${entry && isRoomy ? examples(view, entry) : nothing}
    </div>
    <div class="tools">
      ${isRoomy ? [opener(view, "more"), lessonLink(view), opener(view, "share", "quiet"), opener(view, "embed", "quiet"), appearance(view)] : iconButton("share", t.share, () => view.player.overlays.toggle("share"))}
      ${isRoomy ? nothing : iconButton("more", t.more, () => view.player.overlays.toggle("more"))}
    </div>
    ${reading(view)}
  </div>`;
}
