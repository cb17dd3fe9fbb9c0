// A stop's question, and the controls for answering it. Nothing here reveals whether a choice is right.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { type Answer, type Key, pickedPath, type Question, readWholeNumber } from "../../engine/marking";
import type { Subject } from "../../engine/subjects";
import type { Pick, PickedPath, State, Value } from "../../engine/types";
import { story, type Words, worded } from "../../locales";
import { count, list, show } from "../../locales/format";
import type { Lane } from "../../player/lane";
import type { Tour } from "../../player/tour/tour";
import type { Task } from "../../player/tour/types";
import { IGNORE_DOUBLE_CLICK } from "../double-click";
import { iconButton } from "../icons";
import type { View } from "../view";

type AnswerTo<Q extends Question> = Extract<Answer, { question: Q }>;

const EMPTY_ANSWERS: { [Q in Question]: AnswerTo<Q> } = {
  rejects: { question: "rejects", positions: [] },
  solution: { question: "solution", positions: [] },
  calls: { question: "calls", count: "" },
};

/** Next to a choice or an undo, "this call" could be the caller or the callee, so the call is named by its depth. */
export function wording(question: Question, { stack, best }: State, t: Words): string {
  if (question === "solution" && best !== undefined) return t.tours.nextBetter;
  return question === "rejects" ? t.tours.rejectsAt(stack.length - 1) : t.tours.questions[question];
}

function candidatesInWords(positions: number[], { choices }: State, t: Words): string {
  const picked = choices.filter((_, position) => positions.includes(position));
  return picked.map(({ label }) => worded(label, t)).join(", ") || t.tours.none;
}

export function keyInWords({ question, state, rejects, solution, calls }: Key, t: Words): string {
  if (question === "calls") return count(calls);
  if (question === "rejects") return candidatesInWords(rejects, state, t);
  return solution ? list(solution, solution.length) : t.tours.none;
}

/**
 * Replays the student's picks in a scratch run. A defined problem may throw on an invalid path, and that must not break
 * the run on screen.
 */
function pathOf(task: Task, lane: Lane, positions: number[]): PickedPath | undefined {
  const scratchRun = lane.subject.open(task.moment);
  const path = pickedPath(scratchRun ?? lane.run, positions);
  scratchRun?.dispose();
  return path;
}

function caption(decides: Value | null, subject: Subject, t: Words): unknown {
  return decides === null ? nothing : html`<small>${story(subject, t).level?.(decides) ?? show(decides)}</small>`;
}

function pickChips(picks: Pick[], { subject, state }: Lane, t: Words): unknown {
  const chip = ({ label, decides }: Pick): TemplateResult =>
    html`<span class="pick">${caption(decides, subject, t)} <span class="chip chosen">${worded(label, t)}</span></span> `;
  // If the path is a walk, its starting place is shown before the student's picks.
  const origin = state.origin === null ? [] : [{ label: show(state.origin), decides: null }];
  return [...origin, ...picks].map(chip);
}

/** A submitted answer, as the student gave it. */
export function givenAnswer(answer: Answer, task: Task, key: Key, lane: Lane, t: Words): unknown {
  if (answer.question === "calls") return answer.count;
  if (answer.question === "rejects") return candidatesInWords(answer.positions, key.state, t);
  const { positions } = answer;
  if (!positions) return t.tours.none;
  return guard([task, String(positions), t], () => pickChips(pathOf(task, lane, positions)?.picks ?? [], lane, t));
}

function checkboxes(
  { t }: View,
  lane: Lane,
  { positions }: AnswerTo<"rejects">,
  saveDraft: (answer: Answer) => void,
): unknown {
  return lane.state.choices.map(({ label }, position) => {
    const isTicked = positions.includes(position);
    const toggled = isTicked ? positions.filter((other) => other !== position) : [...positions, position];
    const toggle = (): void => saveDraft({ question: "rejects", positions: toggled });
    return html`<label><input type="checkbox" .checked=${live(isTicked)} @change=${toggle} />${worded(label, t)}</label>`;
  });
}

function pathPicker(
  view: View,
  task: Task,
  lane: Lane,
  picked: number[],
  saveDraft: (answer: Answer) => void,
): unknown {
  const { t } = view;
  const path = pathOf(task, lane, picked);
  const set = (positions: number[]): void => {
    saveDraft({ question: "solution", positions });
    // The pressed button may be gone. The focus must then stay in the question.
    view.afterDraw(() => view.find(":focus") ?? view.find(".stop-content form button")?.focus({ preventScroll: true }));
  };
  const option = (label: string, position: number): TemplateResult =>
    html`<button type="button" class="chip" @click=${() => set([...picked, position])}>${worded(label, t)}</button>`;
  return html`<div class="picked" role="status" aria-label=${t.tours.yourPath}>
      ${path?.picks.length ? pickChips(path.picks, lane, t) : html`<i>${t.tours.pickFromRoot}</i>`}
    </div>
    ${path?.options.length ? html`<div class="options" role="group" aria-label=${t.tours.nextChoice}>${caption(path.decides, lane.subject, t)}${path.options.map(option)}</div>` : nothing}
    ${picked.length > 0 ? iconButton("backspace", t.tours.takeBack, () => set(picked.slice(0, -1))) : nothing}`;
}

export function questionForm(view: View, tour: Tour, task: Task, lane: Lane): TemplateResult {
  const { t, player } = view;
  const question = task.kind as Question;
  const attempt = tour.gradebook.attempt(task);
  const answer = attempt?.kind === "question" ? attempt.answer : EMPTY_ANSWERS[question];
  const saveDraft = (draft: Answer): void => tour.gradebook.draft(task, draft);
  const submit = async (given: Answer): Promise<void> => {
    if (given.question === "calls" && readWholeNumber(given.count) === undefined)
      player.overlays.showNotice(t.tours.oneNumber);
    else if (!(await tour.submit(given))) player.overlays.showNotice(t.tours.tooLong);
    view.redraw();
  };
  const controls = (): unknown => {
    if (answer.question === "rejects")
      return html`<div class="options">${checkboxes(view, lane, answer, saveDraft)}</div>`;
    if (answer.question === "solution")
      return guard([task, lane, String(answer.positions), t], () =>
        pathPicker(view, task, lane, answer.positions ?? [], saveDraft),
      );
    const type = ({ target }: Event): void =>
      saveDraft({ question: "calls", count: (target as HTMLInputElement).value });
    return html`<input inputmode="numeric" autocomplete="off" aria-label=${t.tours.questions.calls} .value=${live(answer.count)} @input=${type} />`;
  };
  const title = wording(question, lane.state, t);
  const none = html`<button type="button" @click=${() => submit({ question: "solution", positions: null })}>${t.tours.thereIsNone}</button>`;
  // A sandboxed frame has no `submit` event, but Enter clicks the button there too.
  return html`<form @click=${preventSubmission}><div class="row" @click=${IGNORE_DOUBLE_CLICK} role="group" aria-label=${title} tabindex="-1">
    <b aria-hidden="true">${title}</b>${controls()}
    <button @click=${() => submit(answer)}>${t.tours.answer}</button>${question === "solution" ? none : nothing}
  </div></form>`;
}

function preventSubmission(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}
