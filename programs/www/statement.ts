// An exercise's statement: what is asked, and a sample in each form that a program may take.
import { html, nothing, type TemplateResult } from "lit-html";
import type { ExerciseSpec, PosedCase } from "./engine";
import type { Grader } from "./grader";
import type { GradingWords } from "./grading-words";
import { parametersOf } from "./posing";
import { columns, written, writtenArguments } from "./ruling";

export interface Loaded {
  grader: Grader;
  spec: ExerciseSpec;
}

/** The built-in problems whose answer is not a list of results. */
const ONE_ANSWER = ["sudoku", "word-search", "knapsack", "tsp"];

/** The sample of the stated convention of one kind, if the exercise has that kind. */
export function sampleOf({ grader, spec }: Loaded, isWhole: boolean): { posed: PosedCase; answer: string } | undefined {
  const position = spec.conventions.findIndex(({ readsInput }) => readsInput === isWhole);
  const { cases = [], sample = 0 } = spec.conventions[position] ?? {};
  const posed = cases[sample];
  return posed && { posed, answer: grader.expected(position, sample) };
}

/** `own` is the text of an exercise that is not built in. */
export function statement(loaded: Loaded, own: string | undefined, isOpen: boolean, t: GradingWords): TemplateResult {
  const { problem, flags } = loaded.spec;
  const [call, whole] = [sampleOf(loaded, false), sampleOf(loaded, true)];
  const parameters = call ? parametersOf(call.posed) : [];
  const task = own?.trim() || (problem && t.statements[problem]?.((flag) => flags.includes(flag))) || "";
  const order = parameters.length > 1 ? t.takes(parameters.join(", ")) : "";
  const orWhole = problem ? t[ONE_ANSWER.includes(problem) ? "orWholeAnswer" : "orWhole"] : "";
  const texts: [string, string][] = [];
  if (call) texts.push([t.called, writtenArguments(call.posed)], [t.returnValue, written(JSON.parse(call.answer))]);
  if (whole) texts.push([t.input, whole.posed.input], [t.output, whole.answer]);
  const text = (task + order + (call ? orWhole : t.whole)).trim();
  return html`${text ? html`<p>${text}</p>` : nothing}
    <details ?open=${isOpen}><summary>${t.sample}</summary>${columns(texts, t)}</details>`;
}
