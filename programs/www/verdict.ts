// The verdict under the editor after a check.
import { html, nothing } from "lit-html";
import type { Language as Locale } from "../../www/engine/types";
import type { Inquiry } from "./experiment/inquiry";
import { type Sighting, sight } from "./experiment/sighting";
import { EXPERIMENT } from "./experiment/words";
import type { Grading } from "./grade";
import { GRADING } from "./grading-words";
import { provenHints, runHints } from "./hints";
import { ruling, spelling } from "./ruling";
import type { ProgramRun } from "./run";
import { WORDS } from "./words";

export interface Checked {
  grading: Grading;
  /** After a pass: the number of calls that the program makes on the case that is shown. */
  calls?: number;
  /** After a wrong answer: a fact about the tree. */
  sighting?: Sighting;
  /** After any failure: the search for the line. */
  inquiry?: Inquiry;
}

/** `run` is that of the case to show. */
export async function checkedOf(grading: Grading, run: ProgramRun | undefined): Promise<Checked> {
  if (grading.report.passed) return { grading, calls: (await run?.totals())?.calls };
  return { grading, sighting: run && grading.wrong && grading.fits ? await sight(run, grading.wrong) : undefined };
}

/** The step that a run opens on after a check. With no step to point to, a failure shows its whole tree. */
export function openingStep({ grading, sighting }: Checked, run: ProgramRun | undefined): number {
  if (grading.report.passed) return 0;
  const sighted = sighting && "steps" in sighting ? sighting.steps.at(-1) : undefined;
  return (run?.runaway ?? run?.error ?? provenHints(run?.findings)[0])?.step ?? sighted ?? run?.known.steps ?? 0;
}

function fact(sighting: Sighting, grading: Grading, seek: (step: number) => void, lang: Locale): unknown {
  const t = EXPERIMENT[lang];
  if ("calls" in sighting) return html`<p class="fact">${t.size(sighting.calls, sighting.depth)}</p>`;
  const [result, [first = 0, second]] = [spelling(grading)(sighting.result), sighting.steps];
  return html`<p class="fact">
    <span>${second ? t.findsTwice(result, first, second) : t.finds(result, first)}</span>
    <button @click=${() => seek(second ?? first)}>${WORDS[lang].show}</button>
  </p>`;
}

export function verdict(
  { grading, calls, sighting, inquiry }: Checked,
  run: ProgramRun | undefined,
  seek: (step: number) => void,
  lang: Locale,
): unknown {
  const judgement = ruling(grading, calls, GRADING[lang]);
  if (!inquiry) return judgement;
  // An edit that works is better evidence than a hint about another line.
  const findings = provenHints(run?.findings).filter(({ line }) => !inquiry.repair || line === inquiry.line);
  const { error } = grading.report.counterexample ?? {};
  const hints = run
    ? runHints({ ...run, findings }, seek, WORDS[lang])
    : error
      ? [html`<p class="hint">${error}</p>`]
      : [];
  return [
    judgement,
    inquiry.view(lang),
    hints,
    sighting && hints.length === 0 ? fact(sighting, grading, seek, lang) : nothing,
  ];
}
