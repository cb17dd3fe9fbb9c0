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
/** The characters that the name of a line takes beside it. */
const ROLE_COLUMNS = 13;

interface Written {
  code: Code;
  lines: Line[];
  coloured: readonly ParsedLine[];
  program: string;
}

const written = new WeakMap<Lane, Written>();

/** A run's listing in the reader's programming language. A defined problem has only the template. */
function listingOf({ player }: View, lane: Lane): Written {
  const code = lane.subject.definition ? "template" : player.presentation.code;
  const known = written.get(lane);
  if (known?.code === code) return known;
  const all = listing(lane.summary, code);
  const lines = all.filter((line) => !line.hidden);
  const coloured = parse(program(lines), code === "python" || code === "template" ? python : braces).lines;
  const made = { code, lines, coloured, program: program(all) };
  written.set(lane, made);
  return made;
}

/** The test of the end condition, as the listing on show writes it. */
export function endTestOf(view: View, lane: Lane): string | undefined {
  return endCondition(listingOf(view, lane).lines);
}

/** Only what has a colour is an element, since each one costs the first frame some time. */
function colours(line: ParsedLine | undefined): unknown {
  const pieces: (string | TemplateResult)[] = [];
  for (const { type, value } of line?.tokens ?? []) {
    if (COLOURED.includes(type)) pieces.push(html`<span class="token-${type}">${value}</span>`);
    else pieces.push(typeof pieces.at(-1) === "string" ? pieces.pop() + value : value);
  }
  return pieces;
}

/** The listing, with the lines of this step lit. */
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
    const written = listingOf(view, lane);
    const languages = Object.entries({
      python: "Python",
      cpp: "C++",
      java: "Java",
      javascript: "JavaScript",
      template: t.template,
    });
    const line = ({ cues, role, isFunction, changed }: Line, index: number): TemplateResult => {
      const canRunTo = cues.length > 0;
      const isLit = !player.isFast && cues.some((cue) => state.cues.includes(cue));
      const runTo = (): unknown =>
        canRunTo && !player.presentation.practice && getSelection()?.isCollapsed !== false && player.go({ cues }, lane);
      return html`<li
        class="${canRunTo ? "stop" : ""} ${isFunction ? "function" : ""} ${changed ? "changed" : ""} ${isLit ? state.event?.kind : ""}"
        data-role=${role ? t.roles[role] : nothing}
        aria-current=${isLit ? "step" : nothing}
        title=${canRunTo ? t.runToLine : nothing}
        @click=${runTo}
      >${guard([written], () => colours(written.coloured[index]))}</li>`;
    };
    view.afterDraw(() => this.#scroll(written, state.cues[0]));
    // The style sheet picks the largest type in which the functions are whole.
    const functions = written.lines.filter(({ isFunction }) => isFunction);
    const columns = Math.max(...functions.map(({ text, role }) => text.length + (role ? ROLE_COLUMNS : 0)));
    return {
      tools: [
        lane.subject.definition
          ? nothing
          : select(t.codeLanguage, languages, written.code, (code) => player.change({ code })),
        iconButton("copy", t.copyProgram, () => player.overlays.copy(written.program, t.copied)),
      ],
      style: `--lines:${written.lines.length};--function-lines:${functions.length};--columns:${columns}`,
      body: html`<ol class="listing" ${ref(this.#list)}>${written.lines.map(line)}</ol>`,
    };
  }

  /** Begins with the functions in view, and then moves only to keep the lit line there. */
  #scroll(written: Written, cue: string | undefined): void {
    const list = this.#list.value;
    const body = list?.parentElement;
    const key = [written, list, this.view.player.isFast ? "" : cue];
    if (!list || !body || key.every((part, index) => part === this.#scrolledFor[index]) || !body.clientHeight) return;
    const isNew = written !== this.#scrolledFor[0] || list !== this.#scrolledFor[1];
    this.#scrolledFor = key;
    const lit = [...list.querySelectorAll<HTMLElement>("[aria-current]")].at(-1);
    const top = isNew ? (list.querySelector<HTMLElement>(".function")?.offsetTop ?? 0) : body.scrollTop;
    const least = lit ? lit.offsetTop + 2 * lit.offsetHeight - body.clientHeight : 0;
    body.scrollTop = Math.min(Math.max(top, least), lit?.offsetTop ?? Infinity);
  }
}
