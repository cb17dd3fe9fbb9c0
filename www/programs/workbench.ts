import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Finding, State } from "../api";
import type { Workbench, WorkbenchHost } from "../engine/addons";
import type { EngineRun } from "../engine/run";
import type { Language, Texts } from "../engine/types";
import { Editor } from "./editor";
import { ProgramError, type Recorder } from "./recorder";
import { WORDS } from "./words";
import styles from "./workbench.css";

/** The editor, with Run and Stop above it and the hints below. */
export class Bench implements Workbench {
  readonly element = Object.assign(document.createElement("div"), { className: "workbench" });
  #editor: Editor;
  #texts: Texts = {};
  #lang: Language = "en";
  #state: State | undefined;
  /** The latest run and the text that it was made from, or why there is none. */
  #outcome: { source: string; recorded?: EngineRun; error?: Error } | undefined;
  #work: { stop: AbortController; share: number } | undefined;

  constructor(
    private readonly host: WorkbenchHost,
    private readonly record: Recorder,
  ) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    host.root.adoptedStyleSheets = [...host.root.adoptedStyleSheets, sheet];
    const onEdit = (): void => {
      const source = this.#editor.text;
      if (source === lines(this.#texts.source)) return;
      this.#texts = { ...this.#texts, source };
      host.setSource(source);
    };
    this.#editor = new Editor(host.root, onEdit, () => this.#run());
    this.#editor.translate(WORDS[this.#lang]);
  }

  update(texts: Texts, lang: Language, state: State | undefined): void {
    const isNew = texts.source !== this.#texts.source && lines(texts.source) !== this.#editor.text;
    this.#texts = texts;
    this.#state = state;
    if (isNew) {
      this.#editor.text = lines(texts.source);
      this.#work?.stop.abort();
    }
    if (!state && this.#outcome?.recorded) this.#outcome = undefined;
    if (lang !== this.#lang) this.#editor.translate(WORDS[lang]);
    this.#lang = lang;
    this.#draw();
  }

  async #run(): Promise<void> {
    if (this.#work) return;
    const source = this.#editor.text;
    const work = { stop: new AbortController(), share: 0 };
    const progress = (share: number): void => {
      work.share = share;
      this.#draw();
    };
    this.#work = work;
    this.#draw();
    try {
      const recorded = await this.record({ ...this.#texts, source, lang: this.#lang }, progress, work.stop.signal);
      this.#outcome = { source, recorded };
      this.host.show(recorded, recorded.error?.step);
    } catch (error) {
      this.#outcome = {
        source,
        error: work.stop.signal.aborted ? new Error(WORDS[this.#lang].stopped) : (error as Error),
      };
      this.host.show(undefined);
    }
    this.#work = undefined;
  }

  #draw(): void {
    const t = WORDS[this.#lang];
    const work = this.#work;
    const outcome = this.#outcome?.source === this.#editor.text ? this.#outcome : undefined;
    const { recorded, error } = outcome ?? {};
    const examples = this.host.examples();
    const pick = ({ target }: Event): void => {
      const select = target as HTMLSelectElement;
      this.#editor.text = examples[select.selectedIndex - 1]?.[1]() ?? this.#editor.text;
      select.selectedIndex = 0;
    };
    const status = work ? (work.share < 1 ? t.loading : t.running) : outcome ? "" : this.#outcome ? t.edited : t.idle;
    const bench = html`<div class="row">
        <button class="primary" @click=${() => (work ? work.stop.abort() : this.#run())}>${work ? t.stop : t.run}</button>
        ${work ? html`<progress aria-label=${status} value=${work.share < 1 ? work.share : nothing}></progress>` : nothing}
        <i role="status">${status}</i>
        <select aria-label=${t.startFrom} @change=${pick}>
          <option>${t.startFrom}</option>${examples.map(([title]) => html`<option>${title}</option>`)}
        </select>
      </div>
      <div class="sheet-of-code ${this.#state?.event?.kind ?? ""}">${this.#editor.view.dom}</div>
      <div class="hints" role=${error || recorded?.error ? "alert" : "status"}>${work ? nothing : this.#hints(recorded, error)}</div>`;
    render(bench, this.element);
    const faults = [error instanceof ProgramError ? error : {}, recorded?.error ?? {}, ...(recorded?.findings ?? [])];
    this.#editor.mark(
      recorded && this.#state?.line,
      faults.map((fault) => ("line" in fault ? Number(fault.line) : 0)),
    );
  }

  #hints(recorded: EngineRun | undefined, error: Error | undefined): unknown {
    const t = WORDS[this.#lang];
    const hint = (text: string, step: number): TemplateResult =>
      html`<p class="hint"><span>${text}</span><button @click=${() => this.host.seek(step)}>${t.show}</button></p>`;
    const finding = (it: Finding): TemplateResult => hint(t.atLine(it.line, t.findings[it.kind](it)), it.step);
    if (error)
      return html`<p class="hint">${error.message}</p>${error instanceof ProgramError && error.call ? this.#askForCall(error.call) : nothing}`;
    if (!recorded) return nothing;
    const hints = [
      ...(recorded.error ? [hint(recorded.error.message, recorded.error.step)] : []),
      ...recorded.findings.map(finding),
    ];
    return hints.length ? hints : html`<p><i>${t.clean}</i></p>`;
  }

  #askForCall(call: string): TemplateResult {
    const t = WORDS[this.#lang];
    const add = (): void => {
      const { text } = this.#editor;
      const indent = /^([ \t]*)\S/m.exec(text)?.[1] ?? "";
      this.#editor.text = `${text.trimEnd()}\n\n${indent}print(${this.element.querySelector("input")?.value})\n`;
      this.#run();
    };
    return html`<p class="row">
      <input aria-label=${t.call} spellcheck="false" autocapitalize="off" .value=${call} @keydown=${({ key }: KeyboardEvent) => key === "Enter" && add()} />
      <button @click=${add}>${t.addCall}</button>
    </p>`;
  }
}

/** Text with the editor's line endings. */
function lines(text = ""): string {
  return text.replace(/\r\n?/g, "\n");
}
