import { html, nothing, type TemplateResult } from "lit-html";
import type { Candidate } from "../../engine/types";
import { choiceNames, facts, rejection, sentence, story, type Words, worded } from "../../locales";
import type { Practice } from "../../player/practice";
import { icon, iconButton } from "../icons";
import { hiddenHeading } from "../navigation";
import type { View } from "../view";
import { choiceWindow } from "./choices";

/** What the latest move did, for a student who cannot see the board. */
function moveInWords({ move, lane }: Practice, t: Words): string {
  if (move?.label === undefined) return t.wentBack(lane.state.stack.length - 1);
  return t.chose(choiceNames([move.label], false, move.from, lane, t).join());
}

/** The sentence during practice: feedback on the last move, and the next prompt. */
export function practiceSentence(practice: Practice, t: Words): string {
  const { verdict, lane } = practice;
  const { state, summary, subject, run } = lane;
  if (practice.isFinished) {
    const { right, answered, turns } = practice.score;
    const isExact = run.isCounted || run.known.steps >= practice.range.until;
    return answered > 0 ? t.score(right, turns, isExact) : t.tours.practiceOver;
  }
  const problemWords = story(subject, t);
  switch (verdict?.kind) {
    case "rejected":
      return t.wrong + rejection(facts(verdict.state, summary), problemWords, t);
    case "explored":
      return t.wrong + t.explored;
    case "unreached":
      return t.wrong + t.unreached;
    case "untried":
      return t.wrong + t.untried(worded(verdict.label, t));
    default:
      if (state.event?.kind === "solution") return `${verdict ? t.right : ""}${sentence(state, lane, t)} ${t.yourMove}`;
      return (verdict ? t.right + moveInWords(practice, t) : "") + t.yourMove;
  }
}

/** Replaces the playback controls during practice, since their timeline would reveal the coming steps. */
export function practiceBar(view: View, practice: Practice): TemplateResult {
  const { lane, isFinished, score } = practice;
  const { t, player } = view;
  const answer =
    (position?: number) =>
    (event: MouseEvent): unknown =>
      practice.answer(position, event.detail > 1);
  const option = ({ label, outcome }: Candidate, position: number): TemplateResult =>
    html`<button class="chip ${outcome}" title=${outcome === "untried" ? nothing : `${worded(label, t)} ${t.outcome[outcome]}`} @click=${answer(position)}>${worded(label, t)}</button>`;
  // Ignore the second click of a double click on Finish, which lands on this button.
  const restart = ({ detail }: MouseEvent): unknown => detail > 1 || practice.restart();
  // Backtrack comes first, so that it stays under the pointer however long the choice list is.
  const moves = html`<button class="primary with-label" @click=${answer()}>${icon("previous")}${t.backtrack}</button>
    <div class="moves" role="group" aria-label=${t.choices}>${choiceWindow(lane.state, lane.state.moveWindow, option, t)}</div>`;
  return html`<div class="controls practising" part="controls" role="group" aria-label=${t.parts.controls} tabindex="-1">
    ${hiddenHeading(t.parts.controls)}
    ${isFinished ? nothing : moves}
    <div class="tools">
      ${isFinished ? nothing : html`<b>${score.right} / ${score.answered}</b><button class="quiet" @click=${() => practice.finish()}>${t.finish}</button>`}
      ${iconButton("restart", t.restart, restart)}
      ${view.shows("settings") ? iconButton("close", t.stopPractising, () => player.change({ practice: undefined })) : nothing}
    </div>
  </div>`;
}
