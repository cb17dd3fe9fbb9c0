import type { ViewUpdate } from "@codemirror/view";
import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Panel, PanelHost } from "../../www/addon";
import type { State } from "../../www/api";
import type { Changes } from "../../www/engine/settings";
import type { Language as Locale, Texts } from "../../www/engine/types";
import { type BoxName, box, boxOpener, readsInput } from "./boxes";
import { type DetectedLanguage, detectOtherLanguage } from "./detect-language";
import { Editor } from "./editor";
import { Exercise, NO_EXERCISE } from "./exercise";
import { Inquiry } from "./experiment/inquiry";
import type { GalleryEntry } from "./gallery";
import { dueModel, exampleView, modelChanges } from "./gallery-view";
import { grade } from "./grade";
import { exerciseKey } from "./grader";
import { GRADING } from "./grading-words";
import { failureHints, faultLines, fullWidthHint, otherLanguageHint, runHints } from "./hints";
import type { Language, LanguageName } from "./language";
import { Maker } from "./maker/maker";
import { MAKER } from "./maker/words";
import { MARKING } from "./marking/words";
import { exampleButtons, exampleMenu, variableMenus } from "./menus";
import type { ProgramError, Recorder, Stage } from "./recorder";
import { PROGRAM } from "./registration/settings";
import { comparison } from "./ruling";
import type { ProgramRun } from "./run";
import { Shelf } from "./shelf";
import { STAR_WORDS } from "./star-words";
import { afterEdit, starMenu } from "./stars";
import { starters } from "./starters";
import { type Checked, checkedOf, openingStep, verdict } from "./verdict";
import { WORDS, type Words } from "./words";
import styles from "./workbench.css";

const BOXES: BoxName[] = ["input", "call"];
/** The settings that change how a run is read and drawn, and not what the program does. */
const READING = ["draw", "label", "result"];

/** The players that a teacher has opened on a student's program, and that have not checked it yet. */
export const CHECKED_ON_OPEN = new WeakSet<Element>();

/** A run, or why there is none, with the settings that it was made from. */
interface Outcome {
  texts: Texts;
  recorded?: ProgramRun;
  error?: ProgramError;
  /** The verdict, if the run is that of a check. */
  checked?: Checked;
}

/** The editor, with Run and Stop above it, and its boxes and hints below. */
export class Workbench implements Panel {
  readonly element = Object.assign(document.createElement("div"), { className: "workbench" });
  #editor: Editor;
  #exercise: Exercise;
  #shelf: Shelf;
  #maker: Maker;
  /** What the editor holds while `source` is not given. */
  #blank = "";
  /** The settings as the player last gave them, and with the reader's changes since. */
  #given: Texts | undefined;
  #texts: Texts = {};
  #lang: Locale = "en";
  #state: State | undefined;
  #outcome: Outcome | undefined;
  #work: { stop: AbortController; stage: Stage } | undefined;
  #isPrepared = false;
  /** The boxes that stay open although they are empty. */
  #opened = new Set<BoxName>();
  /** What the code looks like, worked out once for each edit. */
  #looks: { readsInput: boolean; hasFaults: boolean; bare: string; otherLanguage?: DetectedLanguage } = {
    readsInput: false,
    hasFaults: false,
    bare: "",
  };

  constructor(
    private readonly host: PanelHost,
    private readonly language: Language,
    private readonly record: Recorder,
  ) {
    this.#shelf = new Shelf(host, language.name);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    host.root.adoptedStyleSheets = [...host.root.adoptedStyleSheets, sheet];
    this.#editor = new Editor(host.root, language.syntax, {
      focus: () => this.#prepare(),
      edit: (update) => this.#followEditor(update),
      star: (result) => this.#star(result),
      run: () => (this.#exercise.spec ? this.#check() : this.#run()),
    });
    this.#exercise = new Exercise(host, () => {
      this.#fillEditor();
      this.#draw();
      if (this.#exercise.spec && CHECKED_ON_OPEN.delete(host.root.host)) this.#check();
    });
    this.#maker = new Maker(host, language, {
      finish: (exercise) => this.#replace({ ...NO_EXERCISE, ...exercise }),
      status: (stage) => this.#stageText(stage),
    });
    this.#translate("en");
  }

  update(texts: Texts, lang: Locale, state: State | undefined): void {
    this.#state = state;
    if (!state && this.#outcome?.recorded) {
      this.#outcome.checked?.inquiry?.stop();
      this.#outcome = undefined;
    }
    if (lang !== this.#lang) this.#translate(lang);
    if (texts !== this.#given) this.#take(texts);
    this.#draw();
  }

  get #t(): Words {
    return WORDS[this.#lang];
  }

  /** The outcome, unless the program has changed since. */
  get #current(): Outcome | undefined {
    const { texts, checked } = this.#outcome ?? {};
    const isCurrent =
      texts && isSameProgram(texts, this.#texts) && (!checked || exerciseKey(texts) === exerciseKey(this.#texts));
    return isCurrent ? this.#outcome : undefined;
  }

  get #source(): string {
    return lines(this.#texts.source ?? this.#blank);
  }

  /** The text in the call box: the setting, or else the suggested call. */
  get #call(): string {
    return this.#texts.call || (this.#current?.error?.call ?? "");
  }

  #translate(lang: Locale): void {
    this.#lang = lang;
    this.#editor.translate(this.#t.editor(this.language.title), this.#t.placeholder(this.language.title));
  }

  #prepare(): void {
    if (!this.#isPrepared) this.language.prepare();
    this.#isPrepared = true;
  }

  // Settings.

  #take(texts: Texts): void {
    const isAnother = !isSameProgram(texts, this.#texts);
    // A link with no program, such as an exercise's, must not cost the reader hers.
    if (isAnother && !texts.source && !this.host.isTouring()) this.#shelf.add(this.#texts);
    this.#given = this.#texts = texts;
    if (isAnother) {
      this.#abandon();
      this.#outcome = undefined;
      this.#opened.clear();
    }
    this.#exercise.follow(texts);
    this.#fillEditor();
    this.#followVariables();
    const model = dueModel(texts, this.language.name);
    // The player is drawing now, and takes changes only afterwards.
    if (model) queueMicrotask(() => this.#texts === texts && this.#load(model));
  }

  /** An exercise with no program yet shows a signature to fill in. */
  #fillEditor(): void {
    this.#blank = this.#exercise.blank(this.language.name);
    if (this.#source === this.#editor.text) return;
    this.#editor.text = this.#source;
    // The signature loads late, perhaps just as the reader pastes into the empty editor. It must not join her code.
    if (this.#texts.source === undefined) this.#editor.selectIfFocused();
  }

  /** Applies the reader's edit. It also clears the opened folds, which belong to the old program's tree. */
  #edit(changes: Changes): void {
    this.#abandon();
    this.#prepare();
    const entries = Object.entries({ ...this.#texts, ...changes });
    this.#texts = Object.fromEntries(entries.filter(([, text]) => text !== undefined)) as Texts;
    this.host.change({ ...changes, open: undefined });
  }

  #followEditor({ changes, startState, state }: ViewUpdate): void {
    const source = this.#editor.text;
    const { hasFaults, bare } = this.#editor.parse();
    this.#looks = {
      hasFaults,
      bare,
      readsInput: readsInput(source),
      otherLanguage: detectOtherLanguage(bare, this.language.name),
    };
    if (source === this.#source) return;
    const { result } = this.#texts;
    this.#edit(result ? { source, result: afterEdit(result, changes, startState.doc, state.doc) } : { source });
    this.#shelf.remember(this.#texts);
  }

  /** Other results make another tree, so the folds that were opened are cleared. */
  #star(result: string | undefined): void {
    this.host.change({ result, open: undefined });
  }

  /** Sets the reader's program aside, for another or for none. */
  #replace(changes: Changes): void {
    this.#shelf.add(this.#texts);
    this.#load({ source: undefined, input: undefined, call: undefined, ...changes });
  }

  #bringBack(): void {
    const { source, input, call } = this.#shelf.exchange(this.#texts);
    this.#load({ source, input, call });
  }

  /** Takes the program to another language's editor. The draft that was there goes on that language's shelf. */
  #switchTo(language: LanguageName): void {
    const draft = this.host.drafts.of(language);
    if (draft && draft.source !== this.#texts.source) new Shelf(this.host, language).add(draft);
    this.host.change({ problem: language });
  }

  #load(program: Changes): void {
    this.#opened.clear();
    this.#edit({ ...program, draw: undefined, label: undefined, result: undefined });
    this.#fillEditor();
  }

  // Running.

  #run(): void {
    if (this.#work) return;
    const call = this.#call;
    if (call !== (this.#texts.call ?? "")) this.#edit({ call });
    // The reader may have folded the old tree after the edit.
    else if (this.#outcome && !this.#current) this.host.change({ open: undefined });
    this.#record(false, false);
  }

  #check(): void {
    if (this.#work) return;
    this.host.change({ open: undefined });
    this.#record(true, false);
  }

  /** Records the program again if the reader has picked other variables or other stars. */
  #followVariables(): void {
    const { recorded, texts, checked } = this.#current ?? {};
    const differs = READING.some((name) => texts?.[name] !== this.#texts[name]);
    if (recorded && differs && !this.#work) this.#record(Boolean(checked), true);
  }

  async #record(checks: boolean, keepsStep: boolean): Promise<void> {
    const [texts, t] = [this.#texts, this.#t];
    const work = { stop: new AbortController(), stage: 0 as Stage };
    const { signal } = work.stop;
    const progress = (stage: Stage): void => {
      work.stage = stage;
      this.#draw();
    };
    if (!keepsStep) this.#outcome?.checked?.inquiry?.stop();
    this.#work = work;
    this.#draw();
    const outcome: Outcome = { texts };
    const program = { ...texts, source: this.#editor.text, lang: this.#lang };
    try {
      if (checks) {
        const grading = await grade(this.language, program, progress, signal);
        outcome.recorded = grading.refusal ? undefined : await grading.open();
        Object.assign(outcome, { error: grading.refusal, checked: await checkedOf(grading, outcome.recorded) });
      } else {
        outcome.recorded = await this.record(program, progress, signal);
      }
    } catch (error) {
      outcome.error = signal.aborted ? new Error(t.stopped) : (error as Error);
    }
    if (this.#work !== work) return outcome.recorded?.dispose();
    // A link's `step` applies only to the first run or check after the link was opened.
    const opensOn =
      !this.#outcome && this.#texts.step
        ? undefined
        : outcome.checked && openingStep(outcome.checked, outcome.recorded);
    if (outcome.checked && keepsStep) outcome.checked.inquiry = this.#outcome?.checked?.inquiry;
    else if (outcome.checked) this.#inquire(outcome.checked, outcome.recorded);
    [this.#work, this.#outcome] = [undefined, outcome];
    this.host.show(outcome.recorded, keepsStep ? this.#state?.step : opensOn);
    this.#followVariables();
    if (outcome.checked && !keepsStep) this.#announce(outcome.checked);
    if (keepsStep || checks) return;
    if ((outcome.error ?? outcome.recorded?.error)?.message.includes(t.limits.input ?? "")) this.#open("input");
    else if (outcome.error?.call) this.#open("call");
  }

  /** Starts to look for the line, if the program has failed its check. */
  #inquire(checked: Checked, run: ProgramRun | undefined): void {
    const { suite, report } = checked.grading;
    checked.inquiry = suite && new Inquiry(this.language, suite, report, run?.findings, () => this.#draw());
  }

  /** The report of a failure waits for its line. */
  async #announce({ grading, inquiry }: Checked): Promise<void> {
    this.host.emit("verdict", inquiry ? await inquiry.report : grading.report);
  }

  /** Stops a run whose program is no longer the one in the editor. */
  #abandon(): void {
    this.#outcome?.checked?.inquiry?.stop();
    this.#work?.stop.abort();
    this.#work = undefined;
  }

  // Drawing.

  /** Opens a box. A suggested call is selected, so that pasting replaces it. */
  #open(name: BoxName): void {
    this.#opened.add(name);
    this.#draw();
    const area = this.element.querySelector<HTMLTextAreaElement>(`[name=${name}]`);
    area?.focus({ preventScroll: true });
    area?.setSelectionRange(this.#texts[name] ? area.value.length : 0, area.value.length);
  }

  #draw(): void {
    const [t, work] = [this.#t, this.#work];
    const { recorded, error, checked } = this.#current ?? {};
    const [exercise, g] = [this.#exercise, GRADING[this.#lang]];
    // Our listings would give an exercise away.
    const examples = exercise.key ? undefined : starters(this.host, this.language.name);
    const [label, act] = exercise.spec ? [g.check, () => this.#check()] : [t.run, () => this.#run()];
    const load = (source: string): void => this.#replace({ source, example: undefined });
    const replace = (changes: Changes): void => this.#replace(changes);
    const gallery = {
      label: g.gallery,
      lang: this.#lang,
      open: (entry: GalleryEntry) => replace(modelChanges(entry, this.language.name)),
    };
    const change = (changes: Changes): void => this.host.change(changes);
    const start = (source: string): void => {
      load(source);
      this.element.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    };
    // The second click of a double click would stop what the first began.
    const press = ({ detail }: MouseEvent): unknown => (work ? detail < 2 && work.stop.abort() : act());
    const isEmpty = !this.#texts.source;
    const status = this.#status();
    const bench = html`${exercise.statement(this.#lang, Boolean(checked))}
      ${exampleView(this.#texts, this.language.name, this.#lang, { replace, change })}<div class="row">
        <button class="primary" @click=${press}>${work ? t.stop : label}</button>
        ${exercise.spec && !work ? html`<button @click=${() => this.#run()}>${t.run}</button>` : nothing}
        ${work ? html`<progress aria-label=${status} value=${typeof work.stage === "number" ? work.stage : nothing}></progress>` : nothing}
        ${examples && isEmpty ? nothing : exercise.menu(this.#lang)}${examples ? exampleMenu(examples, load, gallery, t) : nothing}
      </div>
      <div class="sheet-of-code ${this.#state?.event?.kind ?? ""}">
        ${this.#editor.view.dom}${examples && isEmpty ? exampleButtons(examples, start, t) : nothing}
      </div>
      ${this.#boxes()}
      <i class="status" role="status">${status}</i>
      <div class="hints" role=${error || recorded?.error ? "alert" : "status"}>${this.#hints()}</div>${this.#maker.dialog}`;
    render(bench, this.element);
    this.#editor.showStars(recorded?.stars, STAR_WORDS[this.#lang]);
    const faults = checked?.inquiry
      ? [checked.inquiry.line ?? 0]
      : recorded
        ? faultLines(recorded)
        : [error?.line ?? 0];
    const { line, step = 0 } = this.#state ?? {};
    this.#editor.mark(
      recorded && line,
      line ? recorded?.examine((it) => it.details(step).callerLine ?? undefined) : undefined,
      faults,
    );
  }

  #stageText(stage: Stage): string {
    const [t, megabytes] = [this.#t, this.language.download?.()];
    if (typeof stage === "string") return t[stage];
    return megabytes ? t.downloading(Math.floor(stage * megabytes), megabytes) : t.loading(this.language.title);
  }

  #status(): string {
    const [t, megabytes] = [this.#t, this.language.download?.()];
    if (this.#work) return this.#stageText(this.#work.stage);
    if (this.#maker.hasMade(this.#texts) && !this.#texts.source) return MAKER[this.#lang].ready;
    if (this.#current) return "";
    if (megabytes) return t.willDownload(megabytes);
    return this.#outcome ? t.edited : this.#exercise.key ? "" : t.idle;
  }

  #boxes(): TemplateResult {
    const t = this.#t;
    const { recorded, error } = this.#current ?? {};
    const texts = { input: lines(this.#texts.input), call: lines(this.#call) };
    const isOpen = (name: BoxName): boolean =>
      texts[name] !== "" || this.#opened.has(name) || (name === "input" && this.#looks.readsInput);
    const field = (name: BoxName): TemplateResult => {
      const edit = (text: string): void => {
        this.#opened.add(name);
        // Emptying the box dismisses the suggested call.
        if (!text && this.#outcome?.error) this.#outcome.error.call = undefined;
        this.#edit({ [name]: text || undefined });
        this.#shelf.remember(this.#texts);
      };
      const isInvalid = name === "call" && (error ?? recorded?.error)?.line === 0;
      return box({ name, text: texts[name], isInvalid, edit, run: () => this.#run() }, t);
    };
    return html`<div class="boxes">${BOXES.map((name) => (isOpen(name) ? field(name) : nothing))}</div>
      <div class="extras">
        ${BOXES.map((name) => (isOpen(name) ? nothing : boxOpener(name, () => this.#open(name), t)))}
        ${this.#shelfLinks()}
        ${this.#exercise.spec ? html`<button class="link" @click=${() => this.host.handIn()}>${MARKING[this.#lang].handIn}</button>` : nothing}
        ${this.#maker.opener(this.#texts, this.#lang)}
        ${recorded ? this.#menus(recorded) : nothing}
      </div>`;
  }

  #shelfLinks(): unknown[] {
    const [t, shelf] = [this.#t, this.#shelf];
    const link = (label: string, act: () => void): TemplateResult =>
      html`<button class="link" @click=${act}>${label}</button>`;
    const openEarlier = (): void => {
      shelf.takeEarlier(this.#texts);
      this.#bringBack();
    };
    const forgetEarlier = (): void => {
      shelf.forgetEarlier(this.#texts);
      this.#draw();
    };
    return [
      shelf.isEmpty ? nothing : link(t.bringBack, () => this.#bringBack()),
      shelf.hasEarlier(this.#texts)
        ? [link(t.openEarlier, openEarlier), link(t.forgetEarlier, forgetEarlier)]
        : nothing,
    ];
  }

  #menus(recorded: ProgramRun): TemplateResult {
    return html`<div class="variables">
      ${starMenu(recorded.stars, this.#source, (result) => this.#star(result), STAR_WORDS[this.#lang])}
      ${variableMenus(recorded, this.#texts, (changes) => this.host.change(changes), this.#t)}
    </div>`;
  }

  #hints(): unknown {
    const t = this.#t;
    const { recorded, error, checked } = this.#current ?? {};
    const seek = (step: number): void => this.host.seek(step);
    if (checked && !error) return verdict(checked, recorded, seek, this.#lang);
    const hints = recorded ? runHints(recorded, seek, t) : [];
    if (recorded) return hints.length > 0 ? hints : html`<p><i>${t.clean}</i></p>`;
    if (this.#work) return nothing;
    // The editor's grammar lets some faults pass, such as TypeScript's types in JavaScript.
    const { otherLanguage, hasFaults, bare } = this.#looks;
    const isOtherLanguage = otherLanguage && (hasFaults || (error?.line && !error.output));
    // A saved page has only the languages that were put into it.
    if (isOtherLanguage && otherLanguage.name && inlineParts && !BacktrackVizAddons?.[otherLanguage.name])
      return html`<p class="hint advice">${t.looksLike(otherLanguage.title)} ${t.notCarried(this.language.title)}</p>`;
    return [
      isOtherLanguage ? otherLanguageHint(otherLanguage, (language) => this.#switchTo(language), t) : nothing,
      error?.line ? fullWidthHint(this.#source.split("\n")[error.line - 1] ?? "", bare, t) : nothing,
      error ? failureHints(error, t) : nothing,
      checked && error?.line === 0
        ? html`<div class="ruling unfit">${comparison(checked.grading, GRADING[this.#lang])}</div>`
        : nothing,
    ];
  }
}

/** Text with the editor's line endings. */
function lines(text = ""): string {
  return text.replace(/\r\n?/g, "\n");
}

function isSameProgram(one: Texts, other: Texts): boolean {
  return PROGRAM.every((name) => one[name] === other[name] || lines(one[name]) === lines(other[name]));
}
