// The verdict under the editor after a check.
import { html, nothing, type TemplateResult } from "lit-html";
import type { PanelHost } from "../../www/addon";
import type { Language as Locale } from "../../www/engine/types";
import type { Cause } from "./engine";
import type { Grading } from "./grade";
import { GRADING, type GradingWords } from "./grading-words";
import { hint } from "./hints";
import { WORDS } from "./words";

const RESULTS_LISTED = 6;
const VALUE_CHARACTERS = 300;
/** Two correct searches may differ by up to this factor in their number of calls. */
const WASTEFUL = 2;

export interface Checked {
  grading: Grading;
  cause?: Cause;
  /** The number of calls that the program makes on the case that is shown. */
  calls?: number;
}

function written(value: unknown): string {
  const cells = Array.isArray(value) ? value.flat().join("") : "";
  // A sudoku reads best as a group of digits for each row.
  if (/^\d{81}$/.test(cells) && (value as unknown[]).flat().length === 81) return cells.replace(/\d{9}(?!$)/g, "$& ");
  const text = JSON.stringify(value).replaceAll(",", ", ");
  return text.length > VALUE_CHARACTERS ? `${text.slice(0, VALUE_CHARACTERS)}…` : text;
}

function explain({ result, path, blame }: Cause, spell: typeof written, host: PanelHost, t: GradingWords): string {
  const [found, here] = [spell(result), spell(path)];
  const choice = path.length > 0 ? written(path.at(-1)) : "";
  const test = "test" in blame && blame.test ? t.test(...blame.test) : "";
  switch (blame.kind) {
    case "bad-choice": {
      const ours = blame.ours && host.sentence(Object.fromEntries(blame.ours[0]), blame.ours[1]);
      const [tested, offered] = [blame.tested && t.tested(blame.tested), blame.offered && t.offered(blame.offered)];
      // If the built-in search rejects this choice, the program's test is to blame. Otherwise the loop should not have
      // offered it.
      const way = ours ? tested || offered : offered || tested;
      return [t.badChoice(found, choice, here), way, ours && t.ours(ours)].filter(Boolean).join(t.space);
    }
    case "premature":
      return t.premature(found);
    case "unrecorded":
      return t.unrecorded(found, test);
    case "miscopied":
      return t.miscopied(found, here);
    case "cut":
      return choice ? t.cut(found, choice, test) : t.stops(found, test);
    case "untried":
      return t[blame.looped ? "unoffered" : "untried"](found, here, blame.wanted.map(written));
    case "repeat":
      return t.repeat(found, spell(blame.first), here);
    case "fruitless":
      return t.fruitless(found);
    case "overclaim":
    case "afterwards":
      return t[blame.kind];
    case "dropped":
      return t.dropped(blame.returned);
    case "dead-end":
      return t.deadEnd(test);
    case "wrong-digit":
      return t.wrongDigit(choice, ...blame.cell);
    case "missed-digit":
      return t.missedDigit(written(blame.digit), ...blame.cell, test);
  }
}

function passed({ grading, calls }: Checked, input: string, t: GradingWords): TemplateResult {
  const { report, spec, ourCalls } = grading;
  const all = spec.cases.length;
  const compare = calls && ourCalls && t[calls >= WASTEFUL * ourCalls ? "wasteful" : "calls"];
  return html`<p class="ruling right"><b>${report.cases === all ? t.passed(all) : t.passedSome(report.cases, all)}</b>
    ${compare ? compare(input, calls.toLocaleString("en"), ourCalls.toLocaleString("en")) : nothing}</p>`;
}

export function verdict(checked: Checked, host: PanelHost, lang: Locale): unknown {
  const [t, { grading, cause }] = [GRADING[lang], checked];
  const { report, wrong, spec } = grading;
  const input = Object.entries(grading.input)
    .map(([name, value]) => `${name} = ${written(value)}`)
    .join(", ");
  if (report.passed) return passed(checked, input, t);
  if (!wrong) return html`<p class="ruling"><b>${t.fails(input)}</b></p>`;

  // A sudoku may be filled in place, so returning nothing is no fault there.
  const isUnchanged =
    spec.problem === "sudoku" && (wrong.empty || written(wrong.extra[0] ?? "") === written(grading.input.grid));
  if (wrong.empty && report.cases === 0 && !isUnchanged)
    return html`<p class="ruling"><b>${t.nothingFor(input)}</b>${t.howCalled}</p>`;

  const spell = (value: unknown): string =>
    written(spec.problem === "parentheses" && Array.isArray(value) ? value.join("") : value);
  const list = (kind: "missing" | "extra" | "duplicates"): unknown => {
    const more = wrong[kind].length - RESULTS_LISTED;
    const results = wrong[kind].slice(0, RESULTS_LISTED).map((it) => html`<code>${spell(it)}</code> `);
    return results.length > 0
      ? html`<span><i>${t[kind]}</i> ${results}${more > 0 ? t.more(more) : ""}</span>`
      : nothing;
  };
  const own = written(wrong.returned);
  const figures = wrong.expected === null ? t.unreadable(own) : t.returned(own, written(wrong.expected));
  const words = WORDS[lang];
  const why =
    cause && [explain(cause, spell, host, t), cause.call && t.call(...cause.call)].filter(Boolean).join(t.space);
  return html`<p class="ruling"><b>${t.wrong(input)}</b> ${isUnchanged ? "" : wrong.empty ? t.empty : wrong.returned === null ? "" : figures}
      ${isUnchanged ? t.unchanged : [list("missing"), list("extra"), list("duplicates")]}</p>
    ${why ? hint(cause.line ? words.atLine(cause.line, why) : why, () => host.seek(cause.step), words) : nothing}`;
}
