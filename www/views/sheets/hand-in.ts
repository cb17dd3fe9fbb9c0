// The sheet in which a student saves her answers as a file. An add-on marks a class's files.
import { html, nothing, type TemplateResult } from "lit-html";
import { ADDON_SUBJECTS, markClass } from "../../engine/addons";
import { explain } from "../../locales";
import type { Attempt } from "../../player/attempts";
import { programIn } from "../../player/tour/exercise";
import { markOf } from "../../player/tour/marks";
import type { Stop } from "../../player/tour/stops";
import { taskOf } from "../../player/tour/tasks";
import type { Task } from "../../player/tour/types";
import type { View } from "../view";
import { download } from "./share";

/** It is not stored, since computers are often shared. */
let name = "";

export function markClassButton(view: View, tasks: (Task | undefined)[]): unknown {
  const { t, player } = view;
  const open = (): void => {
    const parent = view.find(".app") as Element;
    player.overlays.toggle(undefined);
    markClass?.({ parent, lang: t.lang, tasks, markOf }).catch((error) =>
      player.overlays.showNotice(explain(error, player.subject, t)),
    );
  };
  return markClass && tasks.some(Boolean)
    ? html`<button class="quiet" @click=${open}>${t.tours.markClass}</button>`
    : nothing;
}

export function handIn(view: View): TemplateResult {
  const { t } = view;
  const { tour, texts } = view.player;
  // An exercise outside a tour is one task, whatever language it is solved in.
  const alone: Stop = { settings: { ...texts, problem: ADDON_SUBJECTS[0]?.name ?? "" }, note: "" };
  const tasks = tour?.tasks ?? [taskOf(alone)];
  const attemptAt = (task: Task): Attempt | undefined =>
    tour ? tour.gradebook.attempt(task) : { kind: "exercise", program: programIn(texts), isFinished: false };
  const attempts = tasks.flatMap((task) => (task ? [[task.digest, attemptAt(task) ?? null] as const] : []));
  const done = attempts.filter(([, attempt]) => attempt?.isFinished).length;
  // docs/marking.md describes this form, which later releases must still read.
  const file = (): string => JSON.stringify({ handIn: 1, name: name.trim(), attempts: Object.fromEntries(attempts) });
  const type = ({ target }: Event): void => {
    name = (target as HTMLInputElement).value;
    view.redraw();
  };
  return html`<i>${tour ? t.tours.finished(done, attempts.length) : nothing}${t.tours.sendFile}</i>
    <label class="snippet">${t.tours.yourName}<input maxlength="80" .value=${name} @input=${type} /></label>
    <div class="row">
      ${name.trim() ? download(view, t.tours.saveAnswers, `${name.trim()}.json`, file, true) : html`<button disabled>${t.tours.saveAnswers}</button>`}
      ${markClassButton(view, tasks)}
    </div>`;
}
