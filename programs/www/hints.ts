// The hints and errors under the editor.
import { html, nothing, type TemplateResult } from "lit-html";
import type { DetectedLanguage } from "./detect-language";
import type { Finding } from "./engine";
import type { LanguageName } from "./language";
import type { ProgramError } from "./recorder";
import type { ProgramRun } from "./run";
import type { Words } from "./words";

/** Only this much of the output's end is shown, since the end is closest to the error. */
const OUTPUT_SHOWN = 4000;

/** A sentence about one step, with a button that goes to that step. */
function hint(text: string, show: () => void, t: Words): TemplateResult {
  return html`<p class="hint"><span>${text}</span><button @click=${show}>${t.show}</button></p>`;
}

/** The hints that show their line to be wrong. A repeated result is only a symptom. */
export function provenHints(findings: Finding[] = []): Finding[] {
  return findings.filter(({ kind }) => kind !== "duplicate-results");
}

/** The lines of a run to underline. The line on which a limit happened to stop it is not at fault. */
export function faultLines({ error, isCutShort, findings }: ProgramRun): number[] {
  return [...(error && !isCutShort ? [error] : []), ...provenHints(findings)].map(({ line }) => line);
}

export function runHints(
  { error, runaway, findings }: Pick<ProgramRun, "error" | "runaway" | "findings">,
  seek: (step: number) => void,
  t: Words,
): TemplateResult[] {
  const hints = findings.map((finding) =>
    hint(t.atLine(finding.line, t.findings[finding.kind](finding)), () => seek(finding.step), t),
  );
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

export function otherLanguageHint(
  { title, name }: DetectedLanguage,
  switchTo: (language: LanguageName) => void,
  t: Words,
): TemplateResult {
  return html`<p class="hint advice">
    <span>${t.looksLike(title)} ${name ? nothing : t.runsOnly}</span>
    ${name ? html`<button @click=${() => switchTo(name)}>${t.switchTo(title)}</button>` : nothing}
  </p>`;
}

/** The punctuation of a Chinese input method, and what the same keys give without it. */
const [FULL_WIDTH, PLAIN] = ["，。：；（）【】｛｝“”‘’！？《》＝＋－", ",.:;()[]{}\"\"''!?<>=+-"];

/** Names full-width punctuation in a line that has an error. `bare` is the program without its strings and comments. */
export function fullWidthHint(line: string, bare: string, t: Words): unknown {
  const typed = [...line].find((character) => FULL_WIDTH.includes(character) && bare.includes(character));
  return typed
    ? html`<p class="hint advice">${t.fullWidth(typed, PLAIN.charAt(FULL_WIDTH.indexOf(typed)))}</p>`
    : nothing;
}
