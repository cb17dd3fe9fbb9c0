import { html, nothing, type TemplateResult } from "lit-html";
import type { Candidate } from "../../engine/types";
import { choiceName, facts, rejection, sentence, story, type Words, worded } from "../../locales";
import type { Practice } from "../../player/practice";
import { icon, iconButton } from "../icons";
import type { View } from "../view";
import { choiceWindow } from "./choices";

/** The sentence in practice: what came of the last move, and what is asked now. */
export function coaching({ verdict, progress, turns, lane }: Practice, t: Words): string {
  const { state, summary, subject, run } = lane;
  if (progress.isOver) return t.score(progress.right, turns, run.isCounted);
  const told = story(subject, t);
  switch (verdict?.kind) {
    case "rejected":
      return t.wrong + rejection(facts(verdict.state, summary), told, t);
    case "explored":
      return t.wrong + t.explored;
    case "untried":
      return t.wrong + t.untried(choiceName(verdict.choice, state, t));
    default: {
      const news = state.event?.kind === "solution" ? `${sentence(state, lane, t)} ` : "";
      return (verdict ? t.right : "") + news + t.yourMove;
    }
  }
}

/** Takes the place of the controls, whose timeline would give the future away. */
export function practiceBar(view: View, { lane, progress, answered }: Practice): TemplateResult {
  const { t, player } = view;
  const answer =
    (position?: number) =>
    (event: MouseEvent): void => {
      player.answer(position, event.detail > 1);
      // The button that was pressed may not outlive the move, and the keyboard must stay with us.
      view.afterDraw(() => view.find(":focus") ?? view.find(".app")?.focus({ preventScroll: true }));
    };
  const option = ({ label, outcome }: Candidate, position: number): TemplateResult =>
    html`<button class="chip ${outcome}" @click=${answer(position)}>${worded(label, t)}</button>`;
  // The second half of a double click on Finish lands here.
  const restart = ({ detail }: MouseEvent): unknown => detail > 1 || player.restartPractice();
  // Backtrack comes first, so that it stays under the pointer however long the choice list is.
  const moves = html`<button class="primary wordy" @click=${answer()}>${icon("previous")}${t.backtrack}</button>
    <div class="moves" role="group" aria-label=${t.choices}>${choiceWindow(lane.state, lane.state.moveWindow, option, t)}</div>`;
  return html`<div class="controls practising" part="controls">
    ${progress.isOver ? nothing : moves}
    <div class="tools">
      ${progress.isOver ? nothing : html`<b>${progress.right} / ${answered}</b><button class="quiet" @click=${() => player.finishPractice()}>${t.finish}</button>`}
      ${iconButton("restart", t.restart, restart)}
      ${view.shows("settings") ? iconButton("close", t.stopPractising, () => player.change({ practice: undefined })) : nothing}
    </div>
  </div>`;
}
