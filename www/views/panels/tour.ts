// The stop on show: its note, its question, and the way on.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import type { State } from "../../engine/types";
import { choiceName, type Words } from "../../locales";
import { count, list } from "../../locales/format";
import type { Question, Solved } from "../../player/question";
import type { Tour } from "../../player/tour";
import { icon } from "../icons";
import type { View } from "../view";

export function keyInWords({ question, key, state }: Solved, t: Words): string {
  if (typeof key === "number") return count(key);
  if (question === "solution") return key ? list(key, key.length) : t.tours.none;
  const rejected = state.choices.filter((_, position) => key?.includes(position));
  return rejected.map(({ value }) => choiceName(value, state, t)).join(", ") || t.tours.none;
}

/** Next to a choice or an undo, "this call" could be the caller or the callee. */
export function wording(asked: Question, { stack }: State, t: Words): string {
  return asked === "rejects" ? t.tours.rejectsAt(stack.length - 1) : t.tours.questions[asked];
}

function question({ t, player }: View, tour: Tour, asked: Question): unknown {
  const state = player.lane?.state;
  if (!state) return nothing;
  // A sandboxed frame has no `submit` event, but Enter clicks the button there too.
  const submit = (event: MouseEvent): void => {
    event.preventDefault();
    const answer = new FormData((event.target as HTMLButtonElement).form ?? undefined).getAll("answer").join(" ");
    if (answer.trim() || asked === "rejects") tour.answer(answer, (why) => player.overlays.say(t.tours[why]));
  };
  const box = html`<input name="answer" autocomplete="off" aria-label=${t.tours.questions[asked]} />`;
  const ticks = state.choices.map(
    ({ value }, position) =>
      html`<label><input type="checkbox" name="answer" value=${position} />${choiceName(value, state, t)}</label>`,
  );
  const form = html`<form class="row">
    <b>${wording(asked, state, t)}</b>${asked === "rejects" ? ticks : box}<button @click=${submit}>${t.tours.answer}</button>
  </form>`;
  return keyed(tour.stop, form);
}

function outcome({ task, mark, answered }: Tour, t: Words): string {
  if (mark === undefined) return "";
  if (task === "practice" || task === "exercise") return t.tours.mark(Math.round(100 * mark));
  const own = !mark && answered && task !== "rejects" ? t.tours.youWrote(answered.text) : "";
  return (mark ? t.right : t.wrong) + own + (answered ? t.tours.theAnswer(keyInWords(answered, t)) : "");
}

export function tourBar(view: View): TemplateResult | typeof nothing {
  const { t, player } = view;
  const { tour } = player;
  if (!tour) return nothing;
  const [{ stop, stops, progress }, [earned, tasks]] = [tour, tour.score];
  const note = guard([stop], () => (stop.markup ? [...stop.markup.cloneNode(true).childNodes] : stop.note));
  return html`<div class="guide" part="tour" role="group" aria-label=${t.tours.tour}>
    <div class="told">
      <div class=${stop.markup ? "" : "plain"} aria-live="polite">${note}</div>
      ${tour.isAsking ? question(view, tour, tour.task as Question) : html`<b role="status">${outcome(tour, t)}</b>`}
    </div>
    <div class="way">
      ${tour.register.isPreview ? html`<button class="quiet" @click=${() => player.overlays.toggle("tour")}>${t.tours.resume}</button>` : nothing}
      ${tour.mark !== undefined && !tour.register.isBinding ? html`<button class="quiet" @click=${() => tour.retry()}>${t.tours.retry}</button>` : nothing}
      ${tour.hasWandered ? html`<button class="quiet" @click=${() => tour.show(progress.stop)}>${t.tours.comeBack}</button>` : nothing}
      ${tasks > 1 && !tour.canTurn(1) ? html`<b>${t.tours.score(Math.round((100 * earned) / tasks))}</b>` : nothing}
      <button aria-label=${t.tours.previous} aria-disabled=${!tour.canTurn(-1)} @click=${() => tour.turn(-1)}>${icon("previous")}</button>
      <i>${progress.stop + 1} / ${stops.length}</i>
      <button class="primary wordy" aria-disabled=${!tour.canTurn(1)} @click=${() => tour.turn(1)}>${t.tours.next}${icon("next")}</button>
    </div>
  </div>`;
}
