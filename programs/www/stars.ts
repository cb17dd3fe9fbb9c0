// The stars in the editor's gutter, which mark the lines that record a result, and the menu that does the same job.
import { type ChangeDesc, type Extension, RangeSet, type Text } from "@codemirror/state";
import { GutterMarker, gutter } from "@codemirror/view";
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Stars } from "./engine";
import type { StarWords } from "./star-words";

/** Takes the new value of the `result` setting. */
type Pick = (result: string | undefined) => void;

const settingOf = (lines: number[]): string => lines.toSorted((a, b) => a - b).join() || "none";

/** A click takes a star away, or adds one. A proposal gives way to the new star, unless Shift is held. */
function afterClick({ lines, areProposed }: Stars, line: number, keepsProposal: boolean): string {
  if (lines.includes(line)) return settingOf(lines.filter((it) => it !== line));
  return settingOf(areProposed && !keepsProposal ? [line] : [...lines, line]);
}

/** The `result` setting after an edit. Stars move with their lines, and go when their lines are replaced. */
export function afterEdit(result: string, changes: ChangeDesc, before: Text, after: Text): string | undefined {
  const numbers = (result.match(/\d+/g) ?? []).map(Number).filter((line) => line >= 1 && line <= before.lines);
  const moved = numbers.flatMap((number) => {
    const { from, to, text } = before.line(number);
    const [start, end] = [changes.mapPos(from + text.search(/\S|$/), 1), changes.mapPos(to, -1)];
    return start < end ? [after.lineAt(start).number] : [];
  });
  const isNewProgram = changes.touchesRange(1, before.length - 1) === "cover";
  if (numbers.length === 0) return result === "none" && !isNewProgram ? result : undefined;
  return moved.length > 0 ? settingOf([...new Set(moved)]) : undefined;
}

class Star extends GutterMarker {
  constructor(
    private readonly isSet: boolean,
    private readonly title: string,
  ) {
    super();
  }

  override toDOM(): Node {
    const [className, textContent] = this.isSet ? ["result-star", "★"] : ["free-star", "☆"];
    return Object.assign(document.createElement("span"), { className, textContent, title: this.title });
  }
}

/** The gutter is there even without a run, so that the code does not move when the stars arrive. */
export function starGutter(stars: Stars | undefined, pick: Pick, t: StarWords): Extension {
  const offered = [...new Set([...(stars?.lines ?? []), ...(stars?.starrable ?? [])])];
  const [set, free] = [new Star(true, t.remove), new Star(false, t.add)];
  return gutter({
    class: "stars",
    markers({ state: { doc } }) {
      const marker = (line: number) => (stars?.lines.includes(line) ? set : free).range(doc.line(line).from);
      return RangeSet.of(offered.filter((line) => line <= doc.lines).map(marker), true);
    },
    domEventHandlers: {
      click(view, block, event) {
        const line = view.state.doc.lineAt(block.from).number;
        if (stars && offered.includes(line)) pick(afterClick(stars, line, (event as MouseEvent).shiftKey));
        return true;
      },
    },
  });
}

/** For the keyboard and for screen readers, which cannot reach the gutter. It also brings the proposal back. */
export function starMenu(stars: Stars, source: string, pick: Pick, t: StarWords): TemplateResult {
  const { lines, areProposed, starrable } = stars;
  const [code, own] = [source.split("\n"), areProposed ? "" : settingOf(lines)];
  const summary = lines.length > 0 ? `★ ${lines.join(", ")}` : t.noLine;
  const options = new Map([
    ["", areProposed ? t.proposed(summary) : t.automatic],
    ["none", t.noLine],
    ...starrable.map((line) => [String(line), `${line}: ${code[line - 1]?.trim().slice(0, 40)}`] as const),
    ...(own ? [[own, summary] as const] : []),
  ]);
  const change = ({ target }: Event): void => pick((target as HTMLSelectElement).value || undefined);
  return html`<label class="field starred" title=${t.help}>
    <span>${t.menu}</span><select aria-label=${t.menu} @change=${change}>
      ${[...options].map(([value, text]) => html`<option value=${value} .selected=${live(value === own)}>${text}</option>`)}
    </select>
  </label>`;
}
