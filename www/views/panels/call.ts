// The current call's three parts, and the calls above it.
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Candidate, StackFrame, Value, Variable } from "../../engine/types";
import { literal, SYNTAX } from "../../listings/syntax";
import { choiceNames, endVerdict } from "../../locales";
import { fitting, list, show } from "../../locales/format";
import { LONG_LISTS } from "../../locales/long-lists";
import type { Lane } from "../../player/lane";
import { drawsPath } from "../pictures/tiles";
import type { View } from "../view";
import { choiceWindow } from "./choices";
import { endTestOf } from "./code";

/** Of a longer path only the end is shown, so that the other parts stay in view. */
const PATH_CHARACTERS = 30;
/** Of a deeper stack, only this many calls are drawn: the root and the innermost. */
const MAX_FRAMES = 100;
/** The placeholder for content that changes too quickly to read. */
const TOO_FAST = html`<i>…</i>`;

function assignment({ name, value }: Variable): string {
  return `${name} = ${typeof value === "object" ? list(value, 40) : value}`;
}

/** The end condition and whether it holds. It is undefined if a learner's program has none that was recognised. */
function endCondition(view: View, lane: Lane): TemplateResult | undefined {
  const { t } = view;
  const { end, endHolds } = lane.state;
  const verdict = (question: string): TemplateResult =>
    html`<span class="verdict ${endHolds ? "holds" : ""}">${question ? html`<code>${question}</code>? ` : nothing}${endVerdict(lane.state, lane, t)}</span>`;
  // The picture then shows a solution, which the first call's verdict would seem to contradict.
  if (lane.answer && end.kind !== "always") return html`<span class="verdict">${t.searchOver}</span>`;
  switch (end.kind) {
    case "always":
      return html`<i>${t.everyCall}</i>`;
    case "all":
      return html`<code class="end-test">${endTestOf(view, lane)}</code>${verdict("")}`;
    case "callback":
      return html`<code>isSolution(path)</code>${verdict("")}`;
    case "source":
      return end.text ? verdict(end.text) : undefined;
  }
}

export function callPanel(view: View, lane: Lane): TemplateResult {
  const { t, player } = view;
  const { state, summary } = lane;
  const none = html`<i>${t.empty}</i>`;
  // For a walk on a grid or a graph, the listing counts the starting point as part of the path.
  const origin = typeof state.origin === "object" ? state.origin?.join() : String(state.origin);
  const whole = origin === undefined ? state.labels : [origin, ...state.labels];
  const named = (labels: string[]): string[] => choiceNames(labels, view.size === "wide", state, lane, t);
  const recent = whole.slice(-Math.max(3, fitting(whole.toReversed(), PATH_CHARACTERS)));
  const path = named(recent).map((name) => html`<span class="chip chosen">${name}</span>`);
  const [start, stop] = state.choiceWindow;
  const drawn = state.choices.slice(start - state.choiceOffset, stop - state.choiceOffset);
  const names = named(drawn.map(({ label }) => label));
  const candidate = ({ outcome }: Candidate, position: number): TemplateResult =>
    html`<span class="chip ${outcome}">${names[position - start]}${player.isPlaying ? nothing : html`<span class="visually-hidden"> ${t.outcome[outcome]},</span>`}</span>`;
  const end = endCondition(view, lane);
  // Show the cost of the check only if the user has picked a method of checking.
  const showsCost = lane.subject.entry?.fields.some(
    ({ name, form }) => form.kind === "keyword" && form.method && name in player.texts,
  );
  // The list's roles are removed, because Orca reads each definition twice: as its name, and then as its content.
  const row = (name: unknown, look: string, content: unknown): TemplateResult =>
    html`<dt>${name}</dt><dd class=${look}>${player.isFast ? TOO_FAST : content}</dd>`;
  // The call tested its end condition on entry. The path on screen may have grown since then.
  const hasPathChanged = state.event?.kind === "choose" || (state.step > 0 && summary.mistake === "no-undo");
  const isPathOnBoard = view.shows("board") && drawsPath(state.picture);
  return html`<dl class="parts" role="none">
    ${isPathOnBoard ? nothing : row(t.path, "path", [whole.length > path.length ? "…" : nothing, path.length ? path : none])}
    ${row(t.choices, "choices", state.choiceCount ? choiceWindow(state, state.choiceWindow, candidate, t) : none)}
    ${end ? row([t.end, hasPathChanged && state.end.kind !== "always" ? html` <small>${t.onEntry}</small>` : nothing], "", end) : nothing}
    ${
      state.memory.length
        ? row(
            t.shared,
            "",
            state.memory.map((variable) => html`<code>${assignment(variable)}</code>`),
          )
        : nothing
    }
    ${showsCost && summary.methods.length ? row(t.check, "", html`<i>${t.cost(state.cost, state.comparisons) || "–"}</i>`) : nothing}
  </dl>`;
}

/** The innermost call is on top. */
export function stackPanel({ t, player }: View, { state, subject }: Lane): TemplateResult {
  if (player.isFast) return TOO_FAST;
  const { code } = player.presentation;
  const spelled = (value: Value): string =>
    typeof value === "boolean" && subject.entry ? literal(value, SYNTAX[code]) : show(value);
  const variables = (variables: Variable[]): string =>
    variables.map(({ name, value }) => `${name}=${spelled(value)}`).join(" ");
  const call = ([depth, frame]: [number, StackFrame]): TemplateResult => html`<li>
    <button title=${t.depth(depth)} ?disabled=${player.presentation.practice} @click=${() => player.go({ step: frame.step })}>
      <b>${depth}</b><code>${variables(frame.variables)}</code>
    </button>
  </li>`;
  const calls = [...state.stack.entries()].reverse();
  if (calls.length === 0) return html`<i>${t.empty}</i>`;
  const omitted = calls.splice(MAX_FRAMES - 1, calls.length - MAX_FRAMES).length;
  const gap = html`<li class="omitted"><i>… ${LONG_LISTS[t.lang].calls(omitted)}</i></li>`;
  // By depth, so that a call or a return touches one row.
  const rows = repeat(calls.slice(0, -1), ([depth]) => depth, call);
  return html`<ol class="frames">${rows}${omitted > 0 ? gap : nothing}${calls.slice(-1).map(call)}</ol>`;
}
