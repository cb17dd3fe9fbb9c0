// Making a tour, and handing it out.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { PROGRAM } from "../../engine/program";
import { type Changes, pick } from "../../engine/settings";
import { subjectOf } from "../../engine/subjects";
import type { Texts } from "../../engine/types";
import { story } from "../../locales";
import { QUESTIONS } from "../../player/question";
import { type Stop, stopSettings, stopsInFile, toJson } from "../../player/stops";
import { taskOf } from "../../player/tour";
import { canUndo, changeDraft, draft, undoDraft } from "../../player/tour-draft";
import { link } from "../../share/links";
import { scormPackage } from "../../share/scorm";
import { page, tag } from "../../share/snippets";
import { handout } from "../export/handout";
import { select } from "../fields";
import { iconButton } from "../icons";
import type { View } from "../view";
import { files } from "./share";

function change(view: View, stops: Stop[], note?: number): void {
  changeDraft(stops, note);
  view.redraw();
}

function stopEditor(view: View, stops: Stop[], stop: Stop, index: number): TemplateResult {
  const { t } = view;
  const [subject, task] = [subjectOf(stop.settings.problem), taskOf(stop)];
  const set = (changes: Changes): void =>
    change(view, stops.with(index, { ...stop, settings: stopSettings({ ...stop.settings, ...changes } as Texts) }));
  const setTask = (name: string): void =>
    set({ until: undefined, practice: name === "practice" ? "" : undefined, ask: QUESTIONS.find((it) => it === name) });
  const box = (name: "until" | "vary", example: string): TemplateResult =>
    html`<input aria-label=${t.tours[name]} placeholder="${t.tours[name]}${example}" .value=${stop.settings[name] ?? ""}
      @change=${({ target }: Event) => set({ [name]: (target as HTMLInputElement).value.trim() || undefined })} />`;
  const move = (to: number): void => change(view, stops.toSpliced(index, 1).toSpliced(Math.max(0, to), 0, stop));
  const type = ({ target }: Event): void =>
    change(view, stops.with(index, { ...stop, note: (target as HTMLTextAreaElement).value }), index);
  const tasks: [string, string][] = [
    ["", t.tours.noTask],
    ["practice", t.practise],
    ...Object.entries(t.tours.questions),
  ];
  return html`<li>
    <div class="row">
      <span>${story(subject, t).title} · ${t.atStep(stop.settings.step ?? "0")}</span>
      <button class="quiet" aria-label=${t.tours.up} @click=${() => move(index - 1)}>↑</button>
      <button class="quiet" aria-label=${t.tours.down} @click=${() => move(index + 1)}>↓</button>
      ${iconButton("close", t.tours.remove, () => change(view, stops.toSpliced(index, 1)))}
    </div>
    <textarea rows="2" aria-label=${t.tours.note} placeholder=${t.tours.note} .value=${live(stop.note)} @input=${type}></textarea>
    <div class="row">
      ${task === "exercise" ? html`<i>${t.tours.exercise}</i>` : subject.isProgram || (stop.settings.compare && !task) ? nothing : select(t.tours.task, tasks, task ?? "", setTask)}
      ${task === "practice" ? box("until", "") : nothing}${task && !subject.isProgram ? box("vary", subject.inputs.includes("n") ? ": n=4|n=5" : "") : nothing}
    </div>
  </li>`;
}

function handingOut(view: View, stops: Stop[]): TemplateResult {
  const { t, player, element } = view;
  const subjects = stops.map(({ settings }) => subjectOf(settings.problem));
  const title = [...new Set(subjects.map((it) => story(it, t).title))].join(" · ");
  const address = link({ tour: toJson(stops) }, element);
  const copier = (label: string, text: string): TemplateResult =>
    html`<div class="row"><span>${label}</span><button aria-label="${label}: ${t.copy}" @click=${() => player.overlays.copy(text, t.copied)}>${t.copy}</button></div>`;
  // A program needs its add-on's folder, and a defined problem its own page.
  const isPortable = subjects.every(({ entry }) => entry);
  return html`<strong>${t.tours.handOut}</strong>
    ${address ? copier(t.tours.link, address) : nothing} ${copier(t.tag, tag({}, stops))}
    ${files(view, t.offlinePage, { "tour.html": () => page({}, stops) })}
    ${files(view, t.tours.handout, { "handout.html": () => handout(stops, title, t) })}
    ${isPortable ? files(view, t.tours.scorm, { "tour.zip": () => scormPackage(stops, title) }) : html`<i>${t.tours.notPortable}</i>`}`;
}

export function tour(view: View): TemplateResult {
  const { t, player } = view;
  const stops = draft();
  const add = (): void => {
    // The language and the theme are each reader's own, and so is the solution of an exercise.
    const left = ["lang", "theme", ...(player.texts.exercise ? [...PROGRAM, "step", "open"] : [])];
    const settings = stopSettings(pick(player.moment, (name) => !left.includes(name)));
    change(view, [...stops, { settings, note: "" }]);
    view.afterDraw(() => view.find(".stops li:last-child textarea")?.focus());
  };
  const preview = (): void => {
    player.change({ tour: toJson(stops) });
    player.overlays.toggle(undefined);
  };
  const open = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const opened = stopsInFile((await input.files?.[0]?.text()) ?? "");
    input.value = "";
    if (opened.length > 0) change(view, opened);
    else player.overlays.say(t.tours.noStops);
  };
  const undo = (): void => {
    undoDraft();
    view.redraw();
  };
  const shown = player.tour?.stops;
  return html`<ol class="stops">${stops.map((stop, index) => stopEditor(view, stops, stop, index))}</ol>
    <div class="row">
      <button class="primary" @click=${add}>${t.tours.add}</button>
      <button ?disabled=${!canUndo()} @click=${undo}>${t.tours.undo}</button>
      <button ?disabled=${stops.length === 0} @click=${preview}>${t.tours.preview}</button>
      <button @click=${() => view.find("[type=file]")?.click()}>${t.tours.open}</button>
      <input type="file" accept=".html,.htm" hidden @change=${open} />
      ${shown && toJson(shown) !== toJson(stops) ? html`<button @click=${() => change(view, shown)}>${t.tours.edit}</button>` : nothing}
      ${player.texts.tour ? html`<button @click=${() => player.change({ tour: undefined })}>${t.tours.leave}</button>` : nothing}
    </div>
    ${stops.length > 0 ? handingOut(view, stops) : html`<i>${t.tours.howTo}</i>`}`;
}
