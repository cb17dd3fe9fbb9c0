// The first part of a verdict: whether the program passed, and how its answer differs from the right one.
import { html, nothing, type TemplateResult } from "lit-html";
import type { PosedCase } from "./engine";
import type { Grading } from "./grade";
import type { GradingWords } from "./grading-words";
import { inputOf, parametersOf } from "./posing";

const RESULTS_LISTED = 6;
const VALUE_CHARACTERS = 300;
/** Two correct searches may differ by up to this factor in their number of calls. */
const WASTEFUL = 2;

const shortened = (text: string): string =>
  text.length > VALUE_CHARACTERS ? `${text.slice(0, VALUE_CHARACTERS)}…` : text;

export function written(value: unknown): string {
  const cells = Array.isArray(value) ? value.flat() : [];
  const digits = cells.join("");
  // A sudoku reads best as a group of digits for each row.
  if (cells.length === 81 && /^[\d.]{81}$/.test(digits)) return digits.replace(/.{9}(?!$)/g, "$& ");
  return shortened(JSON.stringify(value).replace(/"(?:\\.|[^"\\])*"|,/g, (it) => (it === "," ? ", " : it)));
}

/** A case's arguments, as a judge's example has them. */
export function writtenArguments(posed: PosedCase): string {
  const argument = ([name, value]: [string, unknown]): string =>
    posed.names.length > 0 ? `${name} = ${written(value)}` : written(value);
  return Object.entries(inputOf(posed)).map(argument).join(", ");
}

/** How a result of this exercise is shown. */
export function spelling({ spec, convention }: Grading): typeof written {
  return (value) => {
    const isLine = convention.readsInput && typeof value === "string";
    return isLine
      ? shortened(value)
      : written(spec.problem === "parentheses" && Array.isArray(value) ? value.join("") : value);
  };
}

/** Texts side by side, each under its heading. */
export function columns(texts: [heading: string, text: string][], t: GradingWords): TemplateResult {
  const column = ([heading, text]: [string, string]): TemplateResult =>
    html`<div><i>${heading}</i>${text.trim() ? html`<pre tabindex="0">${shortened(text.trimEnd())}</pre>` : html`<em>${t.nothing}</em>`}</div>`;
  return html`<div class="columns">${texts.map(column)}</div>`;
}

/** The case that failed with both answers, for a program that may expect another format. */
export function comparison({ convention, shown, answers, wrong }: Grading, t: GradingWords): TemplateResult {
  const json = (text: string | undefined): string => (text ? written(JSON.parse(text)) : "");
  const isPrinted = convention.readsInput || wrong?.printed;
  const own: [string, string] = isPrinted ? [t.itPrinted, answers.printed] : [t.itReturned, json(answers.returned)];
  const expected: [string, string] = [t.expected, convention.readsInput ? answers.expected : json(answers.expected)];
  const input: [string, string] = [t.input, convention.readsInput ? shown.input : writtenArguments(shown)];
  return html`${columns(wrong ? [input, expected, own] : [input, expected], t)}
    <span>${convention.readsInput ? t.howRun : t.howCalled(parametersOf(shown).join(", "))}</span>`;
}

function passed(
  { report, convention, ourCalls }: Grading,
  input: string,
  calls: number | undefined,
  t: GradingWords,
): TemplateResult {
  const all = convention.cases.length;
  const compare = calls && ourCalls && t[calls >= WASTEFUL * ourCalls ? "wasteful" : "calls"];
  return html`<p class="ruling right"><b>${report.cases === all ? t.passed(all) : t.passedSome(report.cases, all)}</b>
    ${compare ? compare(input, calls.toLocaleString("en"), ourCalls.toLocaleString("en")) : nothing}</p>`;
}

/** `calls` is the number of calls that the program makes on the case that is shown. */
export function ruling(grading: Grading, calls: number | undefined, t: GradingWords): TemplateResult {
  const { report, wrong, fits, shown, convention } = grading;
  const isOnlyInput = typeof inputOf(shown) === "string";
  const isBrief = /^.{1,30}$/.test(shown.input.trim());
  const input = isOnlyInput ? (isBrief ? t.theInput(shown.input.trim()) : undefined) : writtenArguments(shown);
  if (report.passed) return passed(grading, input ?? "", calls, t);
  const inputText = input === undefined ? columns([[t.input, shown.input]], t) : nothing;
  if (!wrong) {
    const details = convention.readsInput && !fits ? comparison(grading, t) : inputText;
    return html`<div class="ruling"><b>${t.fails(input)}</b>${details}</div>`;
  }

  const spell = spelling(grading);
  const list = (kind: "missing" | "extra" | "duplicates"): unknown => {
    const more = wrong[kind].length - RESULTS_LISTED;
    const results = wrong[kind].slice(0, RESULTS_LISTED).map((it) => html`<code>${spell(it)}</code> `);
    return results.length > 0
      ? html`<span><i>${t[kind]}</i> ${results}${more > 0 ? t.more(more) : ""}</span>`
      : nothing;
  };
  if (!fits) return html`<div class="ruling unfit"><b>${t.differs}</b>${comparison(grading, t)}</div>`;
  const figures =
    wrong.returned === null
      ? ""
      : t[wrong.printed ? "prints" : "returns"](spell(wrong.returned), spell(wrong.expected));
  const remark = wrong.empty ? t[wrong.printed ? "silent" : "empty"] : wrong.misordered ? t.misordered : figures;
  return html`<div class="ruling"><b>${t.wrong(input)}</b> ${remark}${inputText}
    ${[list("missing"), list("extra"), list("duplicates")]}</div>`;
}
