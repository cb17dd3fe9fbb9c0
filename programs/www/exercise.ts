// The exercise that the editor is set to: its menu and its statement.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { PanelHost } from "../../www/addon";
import type { Changes } from "../../www/engine/settings";
import type { Language as Locale, Texts } from "../../www/engine/types";
import type { ExerciseSpec } from "./engine";
import { GALLERY, galleryEntry } from "./gallery";
import { exerciseKey, exerciseNames, graderFor } from "./grader";
import { GRADING } from "./grading-words";
import type { LanguageName } from "./language";
import { EXERCISE } from "./registration/settings";
import { signature } from "./signature";
import { type Loaded, statement } from "./statement";

/** The settings that make another exercise of a problem. */
const VARIANTS: Record<string, string[]> = {
  permutations: ["items=1,1,2"],
  subsets: ["items=1,1,2"],
  "subset-sum": ["items=1,1,2", "reuse"],
};

export const NO_EXERCISE: Changes = Object.fromEntries(EXERCISE.map((name) => [name, undefined]));

/** The menu's value for an exercise with its own cases. */
const OWN = "own";

export class Exercise {
  /** What tells it from another exercise. It is empty if there is none. */
  key = "";
  #texts: Texts = {};
  #loaded: Loaded | undefined;
  /** The latest exercise with its own cases, which the menu goes on offering. */
  #own: Changes | undefined;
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

  get spec(): ExerciseSpec | undefined {
    return this.#loaded?.spec;
  }

  async follow(texts: Texts): Promise<void> {
    const key = exerciseKey(texts);
    this.#texts = texts;
    if (texts.cases) this.#own = { cases: texts.cases, statement: texts.statement };
    if (key === this.key) return;
    [this.key, this.#loaded, this.#error] = [key, undefined, undefined];
    if (!key) return;
    const grader = await graderFor(texts).catch((error: Error) => error);
    if (key !== this.key) return;
    if (grader instanceof Error) this.#error = grader;
    else this.#loaded = { grader, spec: grader.spec() };
    this.changed();
  }

  /** What the editor holds until the reader has written something. */
  blank(language: LanguageName): string {
    const stated = this.spec?.conventions[0];
    return this.#loaded && stated ? signature(this.#loaded.grader, stated, language) : "";
  }

  /** The sample is folded away while a verdict needs the room. */
  statement(lang: Locale, hasVerdict: boolean): unknown {
    if (this.#error) return html`<p class="hint statement" role="alert">${this.host.explain(this.#error)}</p>`;
    if (!this.#loaded) return nothing;
    const entry = galleryEntry(this.key);
    const own = this.#texts.statement || entry?.statement[lang];
    return html`<div class="statement" tabindex="0">
      ${entry ? html`<b>${entry.title[lang]}</b>` : nothing}${statement(this.#loaded, own, !hasVerdict, GRADING[lang])}
    </div>`;
  }

  menu(lang: Locale): TemplateResult {
    const t = GRADING[lang];
    const picked = this.#texts.cases ? OWN : (galleryEntry(this.key)?.name ?? this.key);
    const pick = ({ target }: Event): void => {
      const { value } = target as HTMLSelectElement;
      const stated = value === OWN ? this.#own : { exercise: value || undefined };
      this.host.change({ ...NO_EXERCISE, ...stated });
    };
    const option = (value: string, title: string): TemplateResult =>
      html`<option value=${value} .selected=${live(value === picked)}>${title}</option>`;
    const offered = this.#names.flatMap((name) => [name, ...(VARIANTS[name] ?? []).map((it) => `${name};${it}`)]);
    const title = (text: string): string => {
      const [name = "", variant] = text.split(";");
      return this.host.title(name) + (variant ? t.variants[variant === "reuse" ? "reuse" : "repeats"] : "");
    };
    const isOffered = ["", OWN, ...offered].includes(picked) || galleryEntry(picked);
    return html`<select class="against" aria-label=${t.against} @change=${pick}>
      ${option("", t.against)}${this.#own ? option(OWN, t.ownExercise) : nothing}
      ${isOffered ? nothing : option(picked, this.spec?.problem ? this.host.title(this.spec.problem) : picked)}
      ${offered.map((text) => option(text, title(text)))}
      <optgroup label=${t.gallery}>${GALLERY.map(({ name, title }) => option(name, title[lang]))}</optgroup>
    </select>`;
  }
}
