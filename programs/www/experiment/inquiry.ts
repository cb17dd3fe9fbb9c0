// The search for the line after a failed check, as the editor shows it: its progress, and then what it found.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Language as Locale } from "../../../www/engine/types";
import type { Report } from "../api";
import type { Finding, Repair } from "../engine";
import { provenHints } from "../hints";
import type { Language } from "../language";
import { WORDS } from "../words";
import { findRepair, type Suite } from "./search";
import { EXPERIMENT } from "./words";

export class Inquiry {
  /** The report with its line, once an edit is found, none is left, or the search is stopped. It never rejects. */
  readonly report: Promise<Report>;
  repair: Repair | undefined;
  #stop = new AbortController();
  #isOver = false;
  #isRevealed = false;
  #tried = 0;
  #total = 0;

  /** `findings` are the hints about the run of the failing case. */
  constructor(
    language: Language,
    suite: Suite,
    report: Report,
    private readonly findings: Finding[] = [],
    private readonly changed: () => void = () => {},
  ) {
    const progress = (tried: number, total: number): void => {
      if (tried === this.#tried && total === this.#total) return;
      [this.#tried, this.#total] = [tried, total];
      changed();
    };
    // The messages of its runs are never shown, so their language does not matter.
    this.report = findRepair(language, suite, WORDS.en, progress, this.#stop.signal)
      .catch(() => undefined)
      .then((repair) => {
        [this.repair, this.#isOver] = [repair, true];
        changed();
        return { ...report, counterexample: report.counterexample && { ...report.counterexample, line: this.line } };
      });
  }

  /** The line that an edit shows to be wrong, or else the one that a hint does. */
  get line(): number | null {
    return this.repair?.line ?? provenHints(this.findings)[0]?.line ?? null;
  }

  stop(): void {
    if (!this.#isOver) this.#stop.abort();
  }

  view(lang: Locale): unknown {
    const [t, words] = [EXPERIMENT[lang], WORDS[lang]];
    if (this.repair) return this.#found(this.repair, lang);
    if (this.#stop.signal.aborted) return html`<p class="inquiry"><i>${t.stopped}</i></p>`;
    if (this.#isOver) return this.line || !this.#tried ? nothing : html`<p class="inquiry"><i>${t.none}</i></p>`;
    // The count changes too often to be read aloud.
    return html`<p class="inquiry">
      <i>${t.searching}</i>
      <progress aria-label=${t.searching} max=${this.#total || nothing} value=${this.#total ? this.#tried : nothing}></progress>
      <i aria-hidden="true">${this.#total ? t.tried(this.#tried, this.#total) : nothing}</i>
      <button @click=${() => this.stop()}>${words.stop}</button>
    </p>`;
  }

  #found({ line, remedy, removed, added }: Repair, lang: Locale): TemplateResult {
    const t = EXPERIMENT[lang];
    const toggle = (): void => {
      this.#isRevealed = !this.#isRevealed;
      this.changed();
    };
    const edit = html`<div class="edit">
      ${removed.map((text) => html`<del>${text}</del>`)}${added.map((text) => html`<ins>${text}</ins>`)}<i>${t.caveat}</i>
    </div>`;
    return html`<p class="hint repair">
        <span>${WORDS[lang].atLine(line, t.remedies[remedy])}</span>
        <button aria-expanded=${this.#isRevealed} @click=${toggle}>${this.#isRevealed ? t.conceal : t.reveal}</button>
      </p>
      ${this.#isRevealed ? edit : nothing}`;
  }
}
