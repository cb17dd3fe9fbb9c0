import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { isRefusal } from "../engine/refusal";
import type { Field } from "../engine/types";
import { term } from "../locales";
import { isFreeText } from "../player/inputs";
import type { Player } from "../player/player";
import { fillBoxes, textOf } from "./spread";
import type { View } from "./view";

export const LIMIT: Field = {
  name: "limit",
  default: "",
  form: { kind: "whole", min: 1, max: Infinity },
  advanced: true,
  strategy: false,
  replacedBy: [],
};

const TYPING_PAUSE_MS = 600;
const MAX_ROWS = 9;

/**
 * Each box's current typing session, with its debounce timer. A session ends on Enter, or when the box loses the focus.
 */
const typingSessions = new WeakMap<EventTarget, { timer?: number }>();

/** The text that a box had when Enter was pressed at its end. What is typed next starts a new line. */
const textsAtEnter = new WeakMap<EventTarget, string>();

export function select(
  label: string,
  options: [value: string, text: string][],
  current: string,
  pick: (value: string) => void,
  name = "",
): TemplateResult {
  const onChange = (event: Event): void => pick((event.target as HTMLSelectElement).value);
  const option = ([value, text]: [string, string]): TemplateResult =>
    html`<option value=${value} .selected=${live(value === current)}>${text}</option>`;
  return html`<select class=${name} aria-label=${label} @change=${onChange}>
    ${options.map(option)}
  </select>`;
}

/** A text box that applies its text on Enter, PageUp or PageDown, on losing the focus, or after a pause in typing. */
export function textBox(view: View, field: Field, placeholder = ""): TemplateResult {
  const { name, form } = field;
  const { error } = view.player;
  const isMultiline = !["whole", "amount", "word", "square"].includes(form.kind);
  const apply = (box: HTMLInputElement): void => {
    const edit = typingSessions.get(box);
    clearTimeout(edit?.timer);
    if (box.name === name && box.value !== textOf(view.player, field)) view.player.change({ [name]: box.value }, edit);
  };
  const finish = ({ target }: Event): void => {
    const box = target as HTMLInputElement;
    const edit = typingSessions.get(box);
    if (edit && box.name === name && fillBoxes(view.player, box, box.value, edit)) clearTimeout(edit.timer);
    else apply(box);
    typingSessions.delete(box);
  };
  const onInput = ({ target, isComposing }: InputEvent): void => {
    const box = target as HTMLInputElement;
    const edit = typingSessions.get(box) ?? {};
    typingSessions.set(box, edit);
    clearTimeout(edit.timer);
    if (!isComposing && box.value) edit.timer = setTimeout(apply, TYPING_PAUSE_MS, box);
  };
  const onKey = (event: KeyboardEvent): void => {
    // PageUp and PageDown step the run, so the new text has to be applied first.
    if (event.key.startsWith("Page")) finish(event);
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    finish(event);
    const box = event.target as HTMLInputElement;
    if (isMultiline && box.value.trim() && box.selectionStart === box.value.length) textsAtEnter.set(box, box.value);
  };
  // A phone's keyboard inserts from its clipboard without a `paste` event.
  const onInsert = (event: ClipboardEvent | InputEvent): void => {
    const box = event.target as HTMLInputElement;
    const text = "data" in event ? event.data : event.clipboardData?.getData("text");
    const isAtEnd = box.selectionStart === box.value.length;
    if (text && isAtEnd && textsAtEnter.get(box) === box.value && !box.value.endsWith("\n")) box.value += "\n";
    textsAtEnter.delete(box);
    if (text && fillBoxes(view.player, box, text)) event.preventDefault();
  };
  const isInvalid = isRefusal(error) && error.setting === name;
  const text = textOf(view.player, field);
  // A one-line input would run the lines of a pasted column together.
  return form.kind !== "whole" && form.kind !== "amount"
    ? html`<textarea name=${name} rows=${Math.min(MAX_ROWS, text.trimEnd().split("\n").length)} wrap="off" spellcheck="false" autocapitalize="off" aria-invalid=${isInvalid}
        .value=${text} @input=${onInput} @change=${finish} @keydown=${onKey} @paste=${onInsert} @beforeinput=${onInsert}></textarea>`
    : html`<input name=${name} inputmode=${form.kind === "whole" ? "numeric" : "decimal"} autocomplete="off" placeholder=${placeholder} aria-invalid=${isInvalid}
        .value=${text} @input=${onInput} @change=${finish} @keydown=${onKey} @paste=${onInsert} @beforeinput=${onInsert} />`;
}

/** The keyword that a field's menu shows for a run with these flags. */
function chosenWord({ form, default: defaultWord }: Field, flags: readonly string[]): string {
  return (form.kind === "keyword" && form.allowed.find((word) => flags.includes(word))) || defaultWord;
}

/** A field's keyword if that is not its default, or its name if it is a switch that is on. */
export function changedWord(definition: Field, { lane }: Player): string | undefined {
  const flags = lane?.summary.flags ?? [];
  if (definition.form.kind === "switch") return flags.find((flag) => flag === definition.name);
  const word = chosenWord(definition, flags);
  return word === definition.default ? undefined : word;
}

/** Whether a field has an effect on the run. For example, propagation takes the place of `check`. */
export function applies({ replacedBy }: Field, { lane }: Player): boolean {
  return !replacedBy.some((word) => lane?.summary.flags.includes(word));
}

export function field(view: View, definition: Field): unknown {
  const { t, player } = view;
  const { name, form } = definition;
  const label = term(name, player.subject, t);
  const flags = player.lane?.summary.flags ?? [];
  let control: TemplateResult;
  if (form.kind === "keyword") {
    const options = form.allowed.map((word): [string, string] => [word, term(word, player.subject, t)]);
    control = select(label, options, chosenWord(definition, flags), (word) => view.player.change({ [name]: word }));
  } else if (form.kind === "switch") {
    const onChange = (event: Event): void =>
      view.player.change({ [name]: (event.target as HTMLInputElement).checked ? "true" : undefined });
    control = html`<input type="checkbox" name=${name} .checked=${live(flags.includes(name))} @change=${onChange} />`;
  } else {
    control = textBox(view, definition);
  }
  // A new box for each field, so that no half-typed text is carried into another.
  return keyed(
    player.subject.name + name,
    html`<label class="field ${form.kind} ${isFreeText(definition) ? "text" : ""}"><span>${label}</span>${control}</label>`,
  );
}
