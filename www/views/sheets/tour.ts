// The sheet in which a teacher edits a tour and exports it.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Piece } from "../../addon";
import { subjectOf } from "../../engine/subjects";
import { story } from "../../locales";
import { canRedo, canUndo, changeDraft, draft, redo, undo } from "../../player/tour/draft";
import { faultOf } from "../../player/tour/faults";
import { type Stop, stopsInFile, toJson } from "../../player/tour/stops";
import { taskOf } from "../../player/tour/tasks";
import { link } from "../../share/links";
import { scormPackage } from "../../share/scorm";
import { page, tag } from "../../share/snippets";
import { handout } from "../export/handout";
import type { View } from "../view";
import { markClassButton } from "./hand-in";
import { savedPages } from "./saved-page";
import { files } from "./share";
import { shownSettings, stopEditor } from "./stop-editor";

function exportOptions(view: View, stops: Stop[]): TemplateResult {
  const { t, player, element } = view;
  if (stops.some(faultOf)) return html`<i>${t.tours.mendFirst}</i>`;
  const subjects = stops.map(({ settings }) => subjectOf(settings.problem));
  const title = [...new Set(subjects.map((subject) => story(subject, t).title))].join(" · ");
  const address = link({ tour: toJson(stops) }, element);
  const copyRow = (label: string, text: string): TemplateResult =>
    html`<div class="row"><span>${label}</span><button aria-label="${label}: ${t.copy}" @click=${() => player.overlays.copy(text, t.copied)}>${t.copy}</button></div>`;
  const saved = (size: unknown, addons: () => Promise<Piece[]>): TemplateResult[] => [
    files(view, t.offlinePage, { "tour.html": async () => page({}, stops, await addons()) }, size),
    files(view, t.tours.scorm, { "tour.zip": async () => scormPackage(stops, title, await addons()) }, size),
  ];
  return html`<strong>${t.tours.handOut}</strong>
    ${address ? copyRow(t.tours.link, address) : nothing} ${copyRow(t.tag, tag({}, stops))}
    ${savedPages(view, subjects, saved)}
    ${files(view, t.tours.handout, { "handout.html": () => handout(stops, title, t) })}
    <div class="row">${markClassButton(
      view,
      stops.map((stop) => taskOf(stop)),
    )}</div>`;
}

export function tour(view: View): TemplateResult {
  const { t, player } = view;
  const stops = draft();
  const runAndRedraw = (action: () => void): void => {
    action();
    view.redraw();
  };
  const replace = (replacement: Stop[]): void => runAndRedraw(() => changeDraft(() => replacement));
  const add = (): void => {
    runAndRedraw(() => changeDraft((latest) => [...latest, { settings: shownSettings(player), note: "" }]));
    view.afterDraw(() => view.find(".stops li:last-child textarea")?.focus());
  };
  const preview = (): void => {
    player.change({ tour: toJson(draft()) });
    player.overlays.toggle(undefined);
  };
  const open = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const opened = stopsInFile((await input.files?.[0]?.text()) ?? "");
    input.value = "";
    if (opened.length > 0) replace(opened);
    else player.overlays.showNotice(t.tours.noStops);
  };
  const shown = player.tour?.stops;
  return html`<ol class="stops">${stops.map((stop, index) => stopEditor(view, stop, index))}</ol>
    <div class="row">
      <button class="primary" @click=${add}>${t.tours.add}</button>
      <button ?disabled=${!canUndo()} @click=${() => runAndRedraw(undo)}>${t.tours.undo}</button>
      ${canRedo() ? html`<button @click=${() => runAndRedraw(redo)}>${t.tours.redo}</button>` : nothing}
      <button ?disabled=${stops.length === 0} @click=${preview}>${t.tours.preview}</button>
      <button @click=${() => view.find("[type=file]")?.click()}>${t.tours.open}</button>
      ${stops.length > 0 ? html`<button @click=${() => replace([])}>${t.tours.startAfresh}</button>` : nothing}
      <input type="file" accept=".html,.htm" hidden @change=${open} />
      ${shown && toJson(shown) !== toJson(stops) ? html`<button @click=${() => replace(shown)}>${t.tours.edit}</button>` : nothing}
      ${player.texts.tour ? html`<button @click=${() => player.change({ tour: undefined })}>${t.tours.leave}</button>` : nothing}
    </div>
    ${stops.length > 0 ? exportOptions(view, stops) : html`<i>${t.tours.howTo}</i>`}`;
}
