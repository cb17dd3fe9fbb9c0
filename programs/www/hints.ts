// What is said under the editor.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Tongue } from "./foreign";
import type { LanguageName } from "./language";
import type { ProgramError } from "./recorder";
import type { ProgramRun } from "./run";
import type { Words } from "./words";

/** The end of the output is nearest to the trouble. */
const OUTPUT_SHOWN = 4000;

/** A sentence about one step, with a way there. */
export function hint(text: string, show: () => void, t: Words): TemplateResult {
  return html`<p class="hint"><span>${text}</span><button @click=${show}>${t.show}</button></p>`;
}

export function runHints(
  { error, runaway, findings }: ProgramRun,
  seek: (step: number) => void,
  t: Words,
): TemplateResult[] {
  const hints = findings.map((it) => hint(t.atLine(it.line, t.findings[it.kind](it)), () => seek(it.step), t));
  if (runaway) hints.unshift(hint(t.atLine(runaway.line, t.runaway(runaway.call)), () => seek(runaway.step), t));
  return error ? [hint(error.message, () => seek(error.step), t), ...hints] : hints;
}

/** Why there is no run, and what the program printed all the same. */
export function failureHints({ message, line, call, output }: ProgramError, t: Words): TemplateResult {
  const isRequest = call && line === undefined;
  const tail = output && (output.length > OUTPUT_SHOWN ? `…${output.slice(-OUTPUT_SHOWN)}` : output);
  return html`<p class="hint ${isRequest ? "advice" : ""}">${message}</p>
    ${call && !isRequest ? html`<p><i>${t.callLike(call)}</i></p>` : nothing}
    ${tail ? html`<div class="printed"><i>${t.printed}</i><pre>${tail}</pre></div>` : nothing}`;
}

export function foreignHint(
  { title, name }: Tongue,
  switchTo: (language: LanguageName) => void,
  t: Words,
): TemplateResult {
  return html`<p class="hint advice">
    <span>${t.looksLike(title)} ${name ? nothing : t.runsOnly}</span>
    ${name ? html`<button @click=${() => switchTo(name)}>${t.switchTo(title)}</button>` : nothing}
  </p>`;
}
