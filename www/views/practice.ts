import { html, nothing, type TemplateResult } from "lit-html";
import type { Candidate } from "../api";
import { facts, rejection, sentence, story, type Words } from "../locales";
import { show } from "../locales/format";
import type { Lane } from "../player/lane";
import type { Practice } from "../player/practice";
import { icon, iconButton } from "./icons";
import type { Screen } from "./screen";

/** The sentence in practice: what came of the last move, and what is asked now. */
export function coaching({ verdict, isOver, right, turns }: Practice, { state, summary }: Lane, t: Words): string {
  if (isOver) return t.score(right, turns);
  const told = story(summary.problem, t);
  switch (verdict?.kind) {
    case "rejected":
      return t.wrong + rejection(facts(verdict.state, summary), told, t);
    case "explored":
      return t.wrong + t.explored;
    case "untried":
      return t.wrong + t.untried(show(verdict.choice));
    default: {
      const news = state.event?.kind === "solution" ? `${sentence(state, summary, t)} ` : "";
      return (verdict ? t.right : "") + news + t.yourMove;
    }
  }
}

/** Takes the place of the controls, whose timeline would give the future away. */
export function practiceBar(screen: Screen, practice: Practice, { state }: Lane): TemplateResult {
  const { t, player } = screen;
  const option = ({ value, outcome }: Candidate, position: number): TemplateResult =>
    html`<button class="chip ${outcome}" @click=${() => answer(position)}>${show(value)}</button>`;
  // The button that was pressed may not outlive the move, and the keyboard must stay with us.
  const answer = (position?: number): void => {
    player.answer(position);
    screen.afterDraw(() => screen.find(":focus") ?? screen.find(".app")?.focus({ preventScroll: true }));
  };
  const finish = (): void => {
    practice.finish();
    screen.redraw();
  };
  const moves = html`<div class="moves" role="group" aria-label=${t.choices}>${state.choices.map(option)}</div>
    <button class="primary wordy" @click=${() => answer()}>${icon("previous")}${t.backtrack}</button>`;
  return html`<div class="controls practising" part="controls">
    ${practice.isOver ? nothing : moves}
    <div class="tools">
      <b>${practice.right} / ${practice.turns}</b>
      ${practice.isOver ? nothing : html`<button class="quiet" @click=${finish}>${t.finish}</button>`}
      ${iconButton("restart", t.restart, () => player.go("step", 0))}
      ${screen.shows("settings") ? iconButton("close", t.stopPractising, () => screen.set({ practice: undefined })) : nothing}
    </div>
  </div>`;
}
