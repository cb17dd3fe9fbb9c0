// The dialog in which a teacher makes an exercise from her solution and a few inputs.
import { html, nothing, render, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { PanelHost } from "../../../www/addon";
import type { Language as Locale, Texts } from "../../../www/engine/types";
import { exerciseKey } from "../grader";
import type { Language } from "../language";
import type { Stage } from "../recorder";
import { ExerciseDraft } from "./draft";
import { MAKER, type MakerWords } from "./words";

const typedIn = ({ target }: Event): string => (target as HTMLTextAreaElement).value;

interface MakerHost {
  /** Sets the exercise, and takes the teacher's program out of the settings. */
  finish(exercise: { cases: string; statement: string | undefined }): void;
  status(stage: Stage): string;
}

export class Maker {
  readonly dialog = Object.assign(document.createElement("dialog"), { className: "maker" });
  #draft: ExerciseDraft;
  #lang: Locale = "en";

  constructor(
    host: PanelHost,
    private readonly language: Language,
    private readonly workbench: MakerHost,
  ) {
    this.#draft = new ExerciseDraft(host, language, () => this.#draw());
    // The player's keys must not move the run behind the dialog.
    this.dialog.addEventListener("keydown", (event) => event.stopPropagation());
    this.dialog.addEventListener("close", () => this.#draft.work?.stop.abort());
  }

  /** Whether the settings hold the exercise that was made here. */
  hasMade({ cases }: Texts): boolean {
    return cases !== undefined && cases === this.#draft.form.made;
  }

  /** A student who was given an exercise has no use for this button. */
  opener(texts: Texts, lang: Locale): unknown {
    const isOwn = this.hasMade(texts);
    if (exerciseKey(texts) && !isOwn) return nothing;
    const open = (): void => {
      this.#lang = lang;
      if (!isOwn) this.#takeProgram(texts);
      this.#draw();
      this.dialog.showModal();
      this.language.prepare();
    };
    return html`<button class="link make" @click=${open}>${MAKER[lang][isOwn ? "edit" : "make"]}</button>`;
  }

  /** The program in the editor is the solution, and its input the first case. */
  #takeProgram({ source, input, call }: Texts): void {
    const draft = this.#draft;
    if (source?.trim()) draft.fill({ source });
    const first = draft.kind === "input" ? input : call;
    if (first && draft.form.inputs.every((text) => !text.trim())) draft.fill({ inputs: [first, "", ""] });
  }

  #finish(cases: string): void {
    this.#draft.edit({ made: cases });
    this.dialog.close();
    this.workbench.finish({ cases, statement: this.#draft.form.statement.trim() || undefined });
  }

  #draw(): void {
    const [t, draft] = [MAKER[this.#lang], this.#draft];
    const { form, work, cases } = draft;
    const press = (): unknown =>
      work ? work.stop.abort() : cases ? this.#finish(cases) : draft.findAnswers(this.#lang);
    const add = (): void => {
      draft.edit({ inputs: [...form.inputs, ""] });
      this.dialog.querySelector<HTMLElement>("li:last-child textarea")?.focus();
    };
    this.dialog.ariaLabel = t.make;
    render(
      html`<div class="row"><strong>${t.make}</strong>${this.#earlierLinks(t)}<button class="quiet" @click=${() => this.dialog.close()}>${t.close}</button></div>
        <div class="halves">
          <label class="solution">${t.solution(this.language.title)}<i>${t.solutionHelp}</i>
            <textarea class="code" wrap="off" spellcheck="false" .value=${live(form.source)} @input=${(event: Event) => draft.edit({ source: typedIn(event) })}></textarea>
          </label>
          <div>
            <label>${t.statement}
              <textarea rows="3" placeholder=${t.statementHelp} .value=${live(form.statement)} @input=${(event: Event) => draft.edit({ statement: typedIn(event) })}></textarea>
            </label>
            ${this.#menu("kind", t.kind, t.kinds, draft.kind)}${this.#menu("order", t.order, t.orders, form.order)}
            <div class="case" aria-hidden="true"><span>${t.inputs}</span><span>${t.answers}</span></div>
            <ol>${form.inputs.map((text, index) => this.#case(text, index, t))}</ol>
            <button class="quiet" @click=${add}>+ ${t.add}</button>
          </div>
        </div>
        <div class="row">
          <span role="status" class=${work ? "" : "fault"}>${work ? this.workbench.status(work.stage) : draft.error}</span>
          <button class="primary" @click=${press}>${work ? t.stop : cases ? t.finish : t.run}</button>
        </div>`,
      this.dialog,
    );
  }

  #earlierLinks(t: MakerWords): unknown {
    const draft = this.#draft;
    if (!draft.hasEarlier) return nothing;
    return html`<span class="earlier">
      <button class="link" @click=${() => draft.openEarlier()}>${t.openEarlier}</button>
      <button class="link" @click=${() => draft.forgetEarlier()}>${t.forgetEarlier}</button>
    </span>`;
  }

  #menu(name: "kind" | "order", label: string, options: Record<string, string>, picked: string): TemplateResult {
    const option = ([value, text]: [string, string]): TemplateResult =>
      html`<option value=${value} .selected=${live(value === picked)}>${text}</option>`;
    return html`<label class="row"><span>${label}</span>
      <select @change=${(event: Event) => this.#draft.edit({ [name]: typedIn(event) })}>${Object.entries(options).map(option)}</select>
    </label>`;
  }

  #case(text: string, index: number, t: MakerWords): TemplateResult {
    const draft = this.#draft;
    const [{ inputs }, answer] = [draft.form, draft.answerTo(text)];
    const shown =
      answer &&
      ("error" in answer
        ? html`<span class="fault">${answer.error}</span>`
        : html`${answer.output ? html`<pre tabindex="0">${answer.output}</pre>` : html`<i>${t.nothing}</i>`}${answer.isHeavy ? html`<i>${t.heavy}</i>` : nothing}`);
    return html`<li class="case">
      <textarea class="code" rows=${Math.min(text.split("\n").length, 5)} spellcheck="false" aria-label=${t.input(index + 1)}
        placeholder=${index === 0 ? t.examples[draft.kind] : ""} .value=${live(text)}
        @input=${(event: Event) => draft.edit({ inputs: inputs.with(index, typedIn(event)) })}></textarea>
      <div class="answer">${shown ?? nothing}</div>
      <button class="quiet" aria-label=${t.remove(index + 1)} @click=${() => draft.edit({ inputs: inputs.toSpliced(index, 1) })}>×</button>
    </li>`;
  }
}
