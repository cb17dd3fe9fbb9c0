// An exercise that a teacher is making. It is kept in the browser, and is never part of the settings.
import type { PanelHost } from "../../../www/addon";
import type { Language as Locale, Texts } from "../../../www/engine/types";
import { readsInput } from "../boxes";
import type { Language } from "../language";
import type { Stage } from "../recorder";
import { Visits } from "../visits";
import { type Answer, answerOf, caseOf, type Kind } from "./answers";
import { MAKER } from "./words";

export interface Form {
  source: string;
  statement: string;
  /** Absent until the teacher overrides what the source suggests. */
  kind?: Kind;
  order: "any" | "fixed" | "sets";
  inputs: string[];
  /** The `cases` that were last made from this form. */
  made?: string;
}

const EMPTY: Form = { source: "", statement: "", order: "any", inputs: ["", "", ""] };

const stored = ({ source, ...form }: Form): Texts => ({ source, form: JSON.stringify(form) });
const restored = ({ source = "", form = "{}" }: Texts = {}): Form => ({ ...EMPTY, ...JSON.parse(form), source });
const isBlank = ({ source, statement, inputs }: Form): boolean => ![source, statement, ...inputs].join("").trim();

export class ExerciseDraft {
  form: Form;
  work: { stop: AbortController; stage: Stage } | undefined;
  /** Why the latest run gave no answers. */
  error = "";
  /** By input, for the present solution and kind. */
  #answers = new Map<string, Answer>();
  #visits: Visits;

  constructor(
    private readonly host: PanelHost,
    private readonly language: Language,
    private readonly changed: () => void,
  ) {
    this.form = restored(host.drafts.of(this.#key));
    this.#visits = new Visits(host, language.name, "new exercise");
  }

  get #key(): string {
    return `${this.language.name} exercise`;
  }

  get kind(): Kind {
    return this.form.kind ?? (readsInput(this.form.source) ? "input" : "call");
  }

  /** The inputs that are not blank, each once. */
  get #inputs(): string[] {
    return [...new Set(this.form.inputs.filter((text) => text.trim()))];
  }

  answerTo(text: string): Answer | undefined {
    return this.#answers.get(text);
  }

  /** The setting `cases`, once every input has its answer. */
  get cases(): string | undefined {
    const { order } = this.form;
    const cases = this.#inputs.flatMap((text) => {
      const answer = this.answerTo(text);
      const ordered = order !== "any" && { order };
      return answer && "output" in answer ? [{ ...caseOf(this.kind, text), output: answer.output, ...ordered }] : [];
    });
    // An empty program would pass cases that have no output at all.
    const isWhole = cases.length === this.#inputs.length && cases.some(({ output }) => output);
    return isWhole ? JSON.stringify(cases) : undefined;
  }

  /** Forms from closed tabs are offered only until the teacher types, so that opening one replaces none of her work. */
  get hasEarlier(): boolean {
    return this.#visits.offered.length > 0;
  }

  /** Opens the latest earlier form. Repeating this visits them all. */
  openEarlier(): void {
    const [latest, ...others] = this.#visits.offered;
    if (!latest) return;
    this.#visits.offered = [...others, latest];
    this.fill({ kind: undefined, made: undefined, ...restored(latest) });
  }

  forgetEarlier(): void {
    this.#visits.forgetOthers();
    this.#visits.offered = [];
    this.changed();
  }

  /** A change by the teacher, which is kept beyond the tab. */
  edit(changes: Partial<Form>): void {
    this.#visits.offered = [];
    this.fill(changes);
    this.#visits.keep(isBlank(this.form) ? undefined : stored(this.form));
  }

  /** A change by the page, which copies in something that is already kept elsewhere. */
  fill(changes: Partial<Form>): void {
    const before = [this.form.source, this.kind];
    this.form = { ...this.form, ...changes };
    this.error = "";
    if (before[0] !== this.form.source || before[1] !== this.kind) {
      this.work?.stop.abort();
      this.#answers = new Map();
    }
    this.host.drafts.keep(this.#key, stored(this.form));
    this.changed();
  }

  /** Runs the solution on each input that has no answer yet. */
  async findAnswers(lang: Locale): Promise<void> {
    const [t, { source }, kind, answers] = [MAKER[lang], this.form, this.kind, this.#answers];
    this.error = !source.trim() ? t.needsSolution : this.#inputs.length === 0 ? t.needsInput : "";
    if (this.error) return this.changed();
    const work = { stop: new AbortController(), stage: 0 as Stage };
    const progress = (stage: Stage): void => {
      work.stage = stage;
      this.changed();
    };
    this.work = work;
    try {
      for (const text of this.#inputs.filter((text) => !answers.has(text))) {
        this.changed();
        answers.set(text, await answerOf(this.language, { source, kind, text, lang }, progress, work.stop.signal));
      }
      if (!this.cases && this.#inputs.every((text) => "output" in (answers.get(text) ?? {}))) this.error = t.allSilent;
    } catch (error) {
      if (!work.stop.signal.aborted) this.error = (error as Error).message;
    }
    this.work = undefined;
    this.changed();
  }
}
