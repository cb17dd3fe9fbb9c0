// The current call's three parts, and the calls above it.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Candidate, Variable } from "../../api";
import { fitting, list, show } from "../../locales/format";
import type { Lane } from "../../player/lane";
import type { View } from "../view";

/** Of a longer path only the end is shown, so that the other parts stay in view. */
const PATH_CHARACTERS = 48;

function assignment({ name, value }: Variable, equals = " = "): string {
  return `${name}${equals}${typeof value === "object" ? list(value, 40) : value}`;
}

export function callPanel(view: View, { state }: Lane): TemplateResult {
  const { t } = view;
  const none = html`<i>${t.empty}</i>`;
  // A walk begins where it stands, as in its listing.
  const whole = state.origin === null ? state.path : [state.origin, ...state.path];
  const path = whole
    .slice(-Math.max(4, fitting(whole.toReversed(), PATH_CHARACTERS)))
    .map((value) => html`<span class="chip chosen">${show(value)}</span>`);
  const candidate = ({ value, outcome }: Candidate): TemplateResult =>
    html`<span class="chip ${outcome}">${show(value)}<span class="unseen"> ${t.outcome[outcome]},</span></span>`;
  return html`<dl class="parts">
    <dt>${t.path}</dt>
    <dd class="path">${whole.length > path.length ? "…" : nothing}${path.length ? path : none}</dd>
    <dt>${t.choices}</dt>
    <dd class="choices">${state.choices.length ? state.choices.map(candidate) : none}</dd>
    <dt>${t.end}</dt>
    <dd>
      ${state.end.test && html`<code>${state.end.test}</code>`}
      <span class="verdict ${state.endHolds ? "holds" : ""}">${state.end.now ? html`<code>${state.end.now}</code>? ` : nothing}${state.endHolds ? t.yes : t.no}</span>
    </dd>
    <dt>${state.output === undefined ? t.check : t.shared}</dt>
    <dd>${state.memory.map((it) => html`<code>${assignment(it)}</code>`)}<i>${t.cost(state.cost, state.comparisons) || (state.memory.length ? "" : "–")}</i></dd>
  </dl>`;
}

/** The innermost call is on top. */
export function stackPanel({ t, player }: View, { state }: Lane): TemplateResult {
  const frames = state.stack.map(
    ({ step, variables }, depth) => html`<li>
      <button title=${t.depth(depth)} ?disabled=${player.presentation.practice} @click=${() => player.go({ step })}>
        <b>${depth}</b><code>${variables.map((it) => assignment(it, "=")).join(" ")}</code>
      </button>
    </li>`,
  );
  return frames.length ? html`<ol class="frames">${frames.reverse()}</ol>` : html`<i>${t.empty}</i>`;
}
