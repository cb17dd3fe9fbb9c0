// The verdict under the editor after a check.
import { html, nothing } from "lit-html";
import type { PanelHost } from "../../www/addon";
import type { Language as Locale } from "../../www/engine/types";
import type { Cause } from "./engine";
import type { Grading } from "./grade";
import { GRADING, type GradingWords } from "./grading-words";
import { hint } from "./hints";
import { ruling, spelling, written } from "./ruling";
import { WORDS } from "./words";

export interface Checked {
  grading: Grading;
  cause?: Cause;
  /** The number of calls that the program makes on the case that is shown. */
  calls?: number;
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

export function verdict({ grading, cause, calls }: Checked, host: PanelHost, lang: Locale): unknown {
  const [t, spell] = [GRADING[lang], spelling(grading)];
  const words = WORDS[lang];
  const why =
    cause && [explain(cause, spell, host, t), cause.call && t.call(...cause.call)].filter(Boolean).join(t.space);
  return html`${ruling(grading, calls, t)}
    ${why ? hint(cause.line ? words.atLine(cause.line, why) : why, () => host.seek(cause.step), words) : nothing}`;
}
