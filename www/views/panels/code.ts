import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type ParsedLine, parse } from "sugar-high/core";
import * as java from "sugar-high/lang/java";
import * as python from "sugar-high/lang/python";
import type { Code, Summary } from "../../engine/types";
import { type Line, listing, program } from "../../listings/listing";
import type { Lane } from "../../player/lane";
import { select } from "../fields";
import { iconButton } from "../icons";
import type { View } from "../view";

const braces = {
  ...java,
  keywords: new Set([...java.keywords, "auto", "bool", "const", "function", "let", "of", "size_t"]),
};

interface Written {
  summary: Summary;
  code: Code;
  lines: Line[];
  coloured: readonly ParsedLine[];
  program: string;
}

function write(summary: Summary, code: Code): Written {
  const all = listing(summary, code);
  const lines = all.filter((line) => !line.hidden);
  const coloured = parse(program(lines), code === "python" || code === "template" ? python : braces).lines;
  return { summary, code, lines, coloured, program: program(all) };
}

function colours(line: ParsedLine | undefined): unknown {
  return line?.tokens.map(({ type, value }) => html`<span class="token-${type}">${value}</span>`);
}

/** The listing, with the line of this step lit. */
export class CodeView {
  #written: Written | undefined;
  #scrolledFor: unknown[] = [];

  constructor(private readonly view: View) {}

  draw({ subject, summary, state }: Lane): [tools: unknown, body: unknown] {
    const { view } = this;
    const { t, player } = view;
    const isOwn = subject.definition !== undefined;
    const code = isOwn ? "template" : player.presentation.code;
    if (this.#written?.summary !== summary || this.#written.code !== code) this.#written = write(summary, code);
    const written = this.#written;
    const languages = Object.entries({
      python: "Python",
      cpp: "C++",
      java: "Java",
      javascript: "JavaScript",
      template: t.template,
    });
    const line = (it: Line, index: number): TemplateResult => {
      const [cue] = it.cues;
      return html`<li
        class="${cue ? "stop" : ""} ${cue === "recurse" ? "head" : ""} ${it.changed ? "changed" : ""}"
        aria-current=${it.cues.some((cue) => state.cues.includes(cue)) ? "step" : nothing}
        title=${cue ? t.runToLine : nothing}
        @click=${() => cue && !player.practice && getSelection()?.isCollapsed !== false && player.go({ cue })}
      >${guard([written], () => colours(written.coloured[index]))}</li>`;
    };
    view.afterDraw(() => this.#scroll(written, state.cue));
    return [
      [
        isOwn ? nothing : select(t.codeLanguage, languages, code, (code) => view.player.change({ code })),
        iconButton("copy", t.copyProgram, () => view.player.overlays.copy(written.program, view.t.copied)),
      ],
      html`<ol class="listing ${state.event?.kind ?? ""}">${written.lines.map(line)}</ol>`,
    ];
  }

  /** Keeps the function's first line at the top, unless that would hide the lit line. */
  #scroll(written: Written, cue: string): void {
    const list = this.view.find(".listing");
    const body = list?.parentElement;
    const key = [written, list, this.view.player.isFast ? "" : cue];
    if (!list || !body || key.every((part, index) => part === this.#scrolledFor[index]) || !body.clientHeight) return;
    const isNew = written !== this.#scrolledFor[0] || list !== this.#scrolledFor[1];
    this.#scrolledFor = key;
    const lit = [...list.querySelectorAll<HTMLElement>("[aria-current]")].at(-1);
    const top = isNew
      ? Math.min(...[...list.querySelectorAll<HTMLElement>(".head, .changed")].map((it) => it.offsetTop), 1e6)
      : body.scrollTop;
    const least = lit ? lit.offsetTop + lit.offsetHeight + 2 - body.clientHeight : 0;
    body.scrollTop = Math.min(Math.max(top, least), lit?.offsetTop ?? Infinity);
  }
}
