// An exercise that a teacher is making. It is kept with the tab's drafts, and is never part of the settings.
import type { PanelHost } from "../../../www/addon";
import type { Language as Locale } from "../../../www/engine/types";
import { readsInput } from "../boxes";
import type { Language } from "../language";
import type { Stage } from "../recorder";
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

export class ExerciseDraft {
  form: Form;
  work: { stop: AbortController; stage: Stage } | undefined;
  /** Why the latest run gave no answers. */
  error = "";
  /** By input, for the present solution and kind. */
  #answers = new Map<string, Answer>();

  constructor(
    private readonly host: PanelHost,
    private readonly language: Language,
    private readonly changed: () => void,
  ) {
    const { source = "", form = "{}" } = host.drafts.of(this.#key) ?? {};
    this.form = { ...EMPTY, ...JSON.parse(form), source };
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

  edit(changes: Partial<Form>): void {
    const before = [this.form.source, this.kind];
    this.form = { ...this.form, ...changes };
    this.error = "";
    if (before[0] !== this.form.source || before[1] !== this.kind) {
      this.work?.stop.abort();
      this.#answers = new Map();
    }
    const { source, ...form } = this.form;
    this.host.drafts.keep(this.#key, { source, form: JSON.stringify(form) });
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
