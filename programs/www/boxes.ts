// The boxes for a program's standard input and its call. Each is collapsed to a button until it is needed.
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Words } from "./words";

export type BoxName = "input" | "call";

export interface Box {
  name: BoxName;
  text: string;
  isInvalid: boolean;
  edit(text: string): void;
  run(): void;
}

const MAX_ROWS = 4;

/** The ways to read standard input, in any of the languages. */
export function readsInput(source: string): boolean {
  return /(?<![.\w])(input|prompt|readline|scanf|getchar|gets) *\(|\b(stdin|fileinput)\b|\bcin *[>,]|\b(open|read|readFileSync|readSync)\( *0\b/.test(
    source,
  );
}

export function box({ name, text, isInvalid, edit, run }: Box, t: Words): TemplateResult {
  const press = (event: KeyboardEvent): void => {
    // A call is mostly one line, and input mostly several.
    const runs = event.ctrlKey || event.metaKey || (name === "call" && !event.shiftKey);
    if (event.key !== "Enter" || event.isComposing || !runs) return;
    event.preventDefault();
    run();
  };
  return html`<span aria-hidden="true">${t[name]}</span><textarea
    name=${name}
    aria-label=${t[name]}
    aria-invalid=${isInvalid}
    placeholder=${t[`${name}Help`]}
    rows=${Math.min(text.split("\n").length, MAX_ROWS)}
    spellcheck="false"
    autocapitalize="off"
    autocorrect="off"
    .value=${live(text)}
    @input=${({ target }: Event) => edit((target as HTMLTextAreaElement).value)}
    @keydown=${press}
  ></textarea>`;
}

export function boxOpener(name: BoxName, open: () => void, t: Words): TemplateResult {
  return html`<button class="quiet" aria-label=${t.add(t[name])} @click=${open}>+ ${t[name]}</button>`;
}
