import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { createRef, ref } from "lit-html/directives/ref.js";
import { type ParsedLine, parse } from "sugar-high/core";
import * as java from "sugar-high/lang/java";
import * as python from "sugar-high/lang/python";
import type { Code } from "../../engine/types";
import { endCondition, type Line, listing, program } from "../../listings/listing";
import type { Lane } from "../../player/lane";
import { select } from "../fields";
import { iconButton } from "../icons";
import type { PanelContent, View } from "../view";

const braces = {
  ...java,
  keywords: new Set([...java.keywords, "auto", "bool", "const", "function", "let", "of", "size_t"]),
};
const COLOURED = ["keyword", "string", "class", "comment"];
/** The width, in characters, of the role label beside a line. */
const ROLE_COLUMNS = 13;

interface Listing {
  code: Code;
  lines: Line[];
  coloured: readonly ParsedLine[];
  program: string;
}

const cache = new WeakMap<Lane, Listing>();

/** A run's listing in the reader's programming language. A defined problem has only the template. */
function listingOf({ player }: View, lane: Lane): Listing {
  const code = lane.subject.definition ? "template" : player.presentation.code;
  const cached = cache.get(lane);
  if (cached?.code === code) return cached;
  const all = listing(lane.summary, code);
  const lines = all.filter((line) => !line.hidden);
  const coloured = parse(program(lines), code === "python" || code === "template" ? python : braces).lines;
  const made = { code, lines, coloured, program: program(all) };
  cache.set(lane, made);
  return made;
}

/** The test of the end condition, as the listing on show writes it. */
export function endTestOf(view: View, lane: Lane): string | undefined {
  return endCondition(listingOf(view, lane).lines);
}

/** Only coloured tokens get an element of their own, because each element slows the first frame. */
function colours(line: ParsedLine | undefined): unknown {
  const pieces: (string | TemplateResult)[] = [];
  for (const { type, value } of line?.tokens ?? []) {
    if (COLOURED.includes(type)) pieces.push(html`<span class="token-${type}">${value}</span>`);
    else pieces.push(typeof pieces.at(-1) === "string" ? pieces.pop() + value : value);
  }
  return pieces;
}

/** The listing, with the lines of this step highlighted. */
export class CodeView {
  #list = createRef<HTMLElement>();
  #scrolledFor: unknown[] = [];

  constructor(
    private readonly view: View,
    private readonly lane: Lane,
  ) {}

  draw(): PanelContent {
    const { view, lane } = this;
    const { t, player } = view;
    const { state } = lane;
    const shown = listingOf(view, lane);
    const languages = Object.entries({
      python: "Python",
      cpp: "C++",
      java: "Java",
      javascript: "JavaScript",
      template: t.template,
    });
    const line = ({ cues, role, isFunction, changed }: Line, index: number): TemplateResult => {
      const canRunTo = cues.length > 0;
      const isHighlighted = !player.isFast && cues.some((cue) => state.cues.includes(cue));
      const runTo = (): unknown =>
        !player.presentation.practice && getSelection()?.isCollapsed !== false && player.go({ cues }, lane);
      return html`<li
        class="${canRunTo ? "stop" : ""} ${isFunction ? "function" : ""} ${changed ? "changed" : ""} ${isHighlighted ? state.event?.kind : ""}"
        data-role=${role ? t.roles[role] : nothing}
        aria-current=${isHighlighted ? "step" : nothing}
        title=${canRunTo ? t.runToLine : nothing}
        @click=${canRunTo ? runTo : nothing}
      >${guard([shown], () => colours(shown.coloured[index]))}</li>`;
    };
    view.afterDraw(() => this.#scroll(shown, state.cues[0]));
    // The style sheet picks the largest type in which the functions are whole.
    const functions = shown.lines.filter(({ isFunction }) => isFunction);
    const columns = Math.max(...functions.map(({ text, role }) => text.length + (role ? ROLE_COLUMNS : 0)));
    return {
      tools: [
        lane.subject.definition
          ? nothing
          : select(t.codeLanguage, languages, shown.code, (code) => player.change({ code })),
        iconButton("copy", t.copyProgram, () => player.overlays.copy(shown.program, t.copied)),
      ],
      style: `--lines:${shown.lines.length};--function-lines:${functions.length};--columns:${columns}`,
      body: html`<ol class="listing" ${ref(this.#list)}>${shown.lines.map(line)}</ol>`,
    };
  }

  /** Scrolls a new listing to its first function. After that, it scrolls only to keep the highlighted line in view. */
  #scroll(shown: Listing, cue: string | undefined): void {
    const list = this.#list.value;
    const body = list?.parentElement;
    const key = [shown, list, this.view.player.isFast ? "" : cue];
    if (!list || !body || key.every((part, index) => part === this.#scrolledFor[index]) || !body.clientHeight) return;
    const isNew = shown !== this.#scrolledFor[0] || list !== this.#scrolledFor[1];
    this.#scrolledFor = key;
    const highlighted = [...list.querySelectorAll<HTMLElement>("[aria-current]")];
    const [first, last] = [highlighted[0], highlighted.at(-1)];
    const top = isNew ? (list.querySelector<HTMLElement>(".function")?.offsetTop ?? 0) : body.scrollTop;
    // If the highlighted lines do not all fit, the last wins: at a rejection, that is the test that failed.
    const least = last ? Math.min(last.offsetTop, last.offsetTop + 2 * last.offsetHeight - body.clientHeight) : 0;
    body.scrollTop = Math.max(least, Math.min(top, first?.offsetTop ?? Infinity));
  }
}
