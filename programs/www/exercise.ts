// The exercise that the editor is set to: its menu and its statement.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { PanelHost } from "../../www/addon";
import { type ExerciseSpec, exerciseNames, graderFor } from "./engine";
import type { GradingWords } from "./grading-words";

/** The settings that make another exercise of a problem. */
const VARIANTS: Record<string, string[]> = {
  permutations: ["items=1,1,2"],
  subsets: ["items=1,1,2"],
  "subset-sum": ["items=1,1,2", "reuse"],
};

export class Exercise {
  /** The setting. It is empty if there is no exercise. */
  text = "";
  spec: ExerciseSpec | undefined;
  #error: Error | undefined;
  #names: string[] = [];

  /** `changed` is called when the exercise's specification has loaded. */
  constructor(
    private readonly host: PanelHost,
    private readonly changed: () => void,
  ) {
    exerciseNames().then((names) => {
      this.#names = names;
      changed();
    });
  }

  async follow(text = ""): Promise<void> {
    if (text.trim() === this.text) return;
    [this.text, this.spec, this.#error] = [text.trim(), undefined, undefined];
    if (!this.text) return;
    const grader = await graderFor(this.text).catch((error: Error) => error);
    if (text.trim() !== this.text) return;
    if (grader instanceof Error) this.#error = grader;
    else this.spec = grader.spec();
    this.changed();
  }

  statement(t: GradingWords): unknown {
    const { spec } = this;
    if (this.#error) return html`<p class="hint statement" role="alert">${this.host.explain(this.#error)}</p>`;
    const words = spec && t.statements[spec.problem]?.((flag) => spec.flags.includes(flag));
    const order = spec && spec.parameters.length > 1 ? t.takes(spec.parameters.join(", ")) : "";
    return words ? html`<p class="statement">${words}${order}</p>` : nothing;
  }

  menu(t: GradingWords): TemplateResult {
    const pick = ({ target }: Event): void =>
      this.host.change({ exercise: (target as HTMLSelectElement).value || undefined });
    const option = (value: string, title: string): TemplateResult =>
      html`<option value=${value} .selected=${live(value === this.text)}>${title}</option>`;
    const offered = this.#names.flatMap((name) => [name, ...(VARIANTS[name] ?? []).map((it) => `${name};${it}`)]);
    const title = (text: string): string => {
      const [name = "", variant] = text.split(";");
      return this.host.title(name) + (variant ? t.variants[variant === "reuse" ? "reuse" : "repeats"] : "");
    };
    const isOffered = !this.text || offered.includes(this.text);
    return html`<select class="against" aria-label=${t.against} @change=${pick}>
      ${option("", t.against)}${isOffered ? nothing : option(this.text, this.spec ? this.host.title(this.spec.problem) : this.text)}
      ${offered.map((text) => option(text, title(text)))}
    </select>`;
  }
}
