// The form for one stop of the draft tour.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { EDITED_SETTINGS } from "../../engine/addons";
import { QUESTIONS } from "../../engine/marking";
import { type Changes, NAMES, PREFERENCES, pick, replacing } from "../../engine/settings";
import { subjectOf } from "../../engine/subjects";
import type { Texts } from "../../engine/types";
import { story } from "../../locales";
import { describeFault } from "../../locales/stop-faults";
import type { Player } from "../../player/player";
import { changeStop, typeNote } from "../../player/tour/draft";
import { exerciseIn } from "../../player/tour/exercise";
import { faultOf } from "../../player/tour/faults";
import { STOP_ONLY_NAMES, type Stop, stopSettings } from "../../player/tour/stops";
import { taskKind } from "../../player/tour/tasks";
import { IGNORE_DOUBLE_CLICK } from "../double-click";
import { select } from "../fields";
import { iconButton } from "../icons";
import type { View } from "../view";

/** The moment on show, as the settings of a stop. */
export function shownSettings(player: Player): Texts {
  // A stop does not set the reader's language or theme, and must not contain the solution of its exercise.
  const omitted = ["lang", "theme", ...(exerciseIn(player.texts) ? [...EDITED_SETTINGS, "step", "open"] : [])];
  return stopSettings(pick(player.moment, (name) => !omitted.includes(name)));
}

/** Shows a stop's moment without its task, so that the author can step on from it. */
function goTo({ player }: View, { settings }: Stop): void {
  const moment = pick(settings, (name) => NAMES.includes(name) && name !== "practice");
  const kept = pick(player.texts, (name) => PREFERENCES.includes(name));
  player.change(replacing(NAMES, { ...kept, step: "0", ...moment }));
  player.overlays.toggle(undefined);
}

export function stopEditor(view: View, stop: Stop, index: number): TemplateResult {
  const { t, player } = view;
  const subject = subjectOf(stop.settings.problem);
  const task = taskKind(stop);
  const fault = faultOf(stop);
  const change = (changed: (stops: Stop[], index: number) => Stop[]): void => {
    changeStop(stop, index, changed);
    view.redraw();
  };
  const replaceSettings = (settings: Changes): void =>
    change((stops, position) =>
      stops.with(position, { ...(stops[position] ?? stop), settings: stopSettings(settings as Texts) }),
    );
  const set = (changes: Changes): void => replaceSettings({ ...stop.settings, ...changes });
  const setTask = (name: string): void =>
    set({
      until: undefined,
      practice: name === "practice" ? "" : undefined,
      ask: QUESTIONS.find((question) => question === name),
      ...(!name && { vary: undefined }),
    });
  const moveHere = (): void =>
    replaceSettings({
      ...shownSettings(player),
      ...pick(stop.settings, (name) => [...STOP_ONLY_NAMES, "practice"].includes(name)),
    });
  const moveBy = (by: number): void =>
    change((stops, position) =>
      stops.toSpliced(position, 1).toSpliced(Math.max(0, position + by), 0, stops[position] ?? stop),
    );
  const box = (name: "step" | "until" | "vary", example = ""): TemplateResult =>
    html`<input name=${name} aria-label=${t.tours[name]} placeholder=${name === "vary" ? t.tours.vary + example : ""} .value=${stop.settings[name] ?? (name === "step" ? "0" : "")}
      @change=${({ target }: Event) => set({ [name]: (target as HTMLInputElement).value.trim() || undefined })} />`;
  const type = ({ target }: Event): void => {
    typeNote(stop, index, (target as HTMLTextAreaElement).value);
    view.redraw();
  };
  const tasks: [string, string][] = [
    ["", t.tours.noTask],
    ["practice", t.practise],
    ...Object.entries(t.tours.questions).filter(([name]) => name !== "solution" || !subject.runsOnRequest),
  ];
  const canHaveTask = task || !stop.settings.compare;
  const taskMenu = canHaveTask ? select(t.tours.task, tasks, task ?? "", setTask) : nothing;
  return html`<li @click=${IGNORE_DOUBLE_CLICK}>
    <div class="row">
      <span><button class="link" title=${t.tours.goTo} @click=${() => goTo(view, stop)}>${story(subject, t).title}</button></span>
      ${task === "exercise" ? nothing : html`<label>${t.tours.step} ${box("step")}</label>`}
      <button class="quiet" aria-label=${t.tours.up} @click=${() => moveBy(-1)}>↑</button>
      <button class="quiet" aria-label=${t.tours.down} @click=${() => moveBy(1)}>↓</button>
      ${iconButton("close", t.tours.remove, () => change((stops, position) => stops.toSpliced(position, 1)))}
    </div>
    <textarea rows="2" aria-label=${t.tours.note} placeholder=${t.tours.note} .value=${live(stop.note)} @input=${type}></textarea>
    <div class="row">
      ${task === "exercise" ? html`<i>${t.tours.exercise}</i>` : taskMenu}
      <button @click=${moveHere}>${t.tours.moveHere}</button>
      ${task === "practice" ? html`<label>${t.tours.until} ${box("until")}</label>` : nothing}
      ${task && !subject.runsOnRequest ? box("vary", subject.inputs.includes("n") ? ": n=4|n=5" : "") : nothing}
    </div>
    <p class="fault" role="status">${fault ? describeFault(fault, subject, t) : nothing}</p>
  </li>`;
}
