// The tour bar: the current stop's note and task, and the buttons to move between stops.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import type { Question } from "../../engine/marking";
import { statement, story } from "../../locales";
import type { Tour } from "../../player/tour/tour";
import { icon } from "../icons";
import { hiddenHeading } from "../navigation";
import { strategyWords } from "../sheets/strategy";
import type { View } from "../view";
import { givenAnswer, keyInWords, questionForm, wording } from "./question";

const percent = (share: number): number => Math.round(100 * share);

function quietButton(label: string, click: () => unknown): TemplateResult {
  return html`<button class="quiet" @click=${click}>${label}</button>`;
}

/** An open task hides the menus and the inputs, so the problem and its strategy are stated here. */
function problemStatement(view: View, tour: Tour): unknown {
  const {
    t,
    player: { lane, subject },
  } = view;
  if (!tour.isTaskOpen || tour.task?.kind === "exercise") return nothing;
  if (!lane) return subject.runsOnRequest ? html`<b>${t.tours.runFirst}</b>` : nothing;
  const title = [story(lane.subject, t).title, ...strategyWords(view)].join(" · ");
  return html`<div class="statement"><b>${title}</b> · ${statement(lane.state, lane, t)}</div>`;
}

/** The form comes and goes with its stop, and a screen reader announces only the changes in a region that stays. */
function spokenQuestion({ t, player: { lane } }: View, { isAsking, task }: Tour): unknown {
  if (!isAsking || !task || !lane) return nothing;
  return html`<p class="visually-hidden">${wording(task.kind as Question, lane.state, t)}</p>`;
}

function outcome({ t, player: { lane } }: View, { task, gradebook, hasLeftStop }: Tour): unknown {
  const mark = task && gradebook.mark(task);
  const attempt = task && gradebook.attempt(task);
  if (!task || !mark) return nothing;
  if (!mark.key || attempt?.kind !== "question") return t.tours.mark(percent(mark.share));
  const showsOwn = mark.share === 0 && lane && !hasLeftStop;
  const own = showsOwn
    ? [t.tours.yourAnswer, givenAnswer(attempt.answer, task, mark.key, lane, t), t.tours.fullStop]
    : nothing;
  return [mark.share ? t.right : t.wrong, own, t.tours.theAnswer(keyInWords(mark.key, t))];
}

/** Notices about the student's saved work: that it was resumed, was cleared, or has not reached the course platform. */
function savedWork({ t }: View, tour: Tour): TemplateResult {
  const { unreported } = tour.store;
  const afresh = html`<span>${t.tours.resumed}</span>${quietButton(t.tours.startAfresh, () => tour.startAfresh())}`;
  const restore = html`<span>${t.tours.cleared}</span>${quietButton(t.tours.undo, () => tour.restore())}`;
  const restoreIfCleared = tour.canRestore ? restore : nothing;
  return html`<div class="saved" role="status">${unreported ? html`<b>${t.tours.unreported[unreported]}</b>` : nothing}${tour.isResumed ? afresh : restoreIfCleared}</div>`;
}

export function tourBar(view: View): TemplateResult | typeof nothing {
  const { t, player } = view;
  const { tour, lane } = player;
  if (!tour) return nothing;
  const { stop, stops, index, task } = tour;
  const note = guard([stop], () => (stop.markup ? [...stop.markup.cloneNode(true).childNodes] : stop.note));
  // It is replaced as one element, so that a screen reader says it once and in order.
  const text = html`<div>
    <div class=${stop.markup ? "note" : "note plain"}>${note}</div>
    ${problemStatement(view, tour)} ${spokenQuestion(view, tour)}
  </div>`;
  const score = tour.taskCount > 1 && !tour.canMoveBy(1) ? tour.gradebook.score : undefined;
  // A course platform is sent the marks itself.
  const canHandIn = tour.taskCount > 0 && !tour.canMoveBy(1) && tour.store.kind !== "platform";
  return html`<div class="tour-bar" part="tour" role="group" aria-label=${t.tours.tour}>
    ${hiddenHeading(t.tours.tour)}
    <div class="stop-content">
      <div aria-live="polite">${keyed(stop, text)}</div>
      ${tour.isAsking && task && lane ? keyed(stop, questionForm(view, tour, task, lane)) : nothing}
      <b class="outcome" role="status" tabindex="-1">${outcome(view, tour)}</b>
    </div>
    <div class="stop-navigation">
      ${tour.store.kind === "preview" ? quietButton(t.tours.resume, () => player.overlays.toggle("tour")) : nothing}
      ${tour.canRetry ? quietButton(t.tours.retry, () => tour.retry()) : nothing}
      ${tour.hasLeftStop ? quietButton(t.tours.comeBack, () => tour.show(index)) : nothing}
      ${score === undefined ? nothing : html`<b>${t.tours.score(percent(score))}</b>`}
      ${canHandIn ? html`<button @click=${() => player.overlays.toggle("handIn")}>${t.handIn}</button>` : nothing}
      <button aria-label=${t.tours.previous} aria-disabled=${!tour.canMoveBy(-1)} @click=${() => tour.moveBy(-1)}>${icon("previous")}</button>
      <i>${index + 1} / ${stops.length}</i>
      <button class="primary with-label" aria-disabled=${!tour.canMoveBy(1)} @click=${() => tour.moveBy(1)}>${t.tours.next}${icon("next")}</button>
    </div>
    ${savedWork(view, tour)}
  </div>`;
}
