// The current call's three parts, and the calls above it.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Candidate, Variable } from "../api";
import { list, show } from "../locales/format";
import type { Lane } from "../player/lane";
import type { Screen } from "./screen";

/** A path that is never undone grows without bound, and only its end is shown. */
const LONGEST_PATH = 90;

function assignment({ name, value }: Variable, equals = " = "): string {
  return `${name}${equals}${typeof value === "object" ? list(value, 40) : value}`;
}

export function callPanel(screen: Screen, { state }: Lane): TemplateResult {
  const { t } = screen;
  const none = html`<i>${t.empty}</i>`;
  const path = state.path.slice(-LONGEST_PATH).map((value) => html`<span class="chip chosen">${show(value)}</span>`);
  const candidate = ({ value, outcome }: Candidate): TemplateResult =>
    html`<span class="chip ${outcome}">${show(value)}<span class="unseen"> ${t.outcome[outcome]},</span></span>`;
  return html`<dl class="parts">
    <dt>${t.path}</dt>
    <dd class="path">${state.path.length > LONGEST_PATH ? "…" : nothing}${path.length ? path : none}</dd>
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
export function stackPanel({ t, player }: Screen, { state }: Lane): TemplateResult {
  const frames = state.stack.map(
    ({ step, variables }, depth) => html`<li>
      <button title=${t.depth(depth)} @click=${() => player.go("step", step)}>
        <b>${depth}</b><code>${variables.map((it) => assignment(it, "=")).join(" ")}</code>
      </button>
    </li>`,
  );
  return frames.length ? html`<ol class="frames">${frames.reverse()}</ol>` : html`<i>${t.empty}</i>`;
}
