import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { bareExample } from "../engine/example";
import { isRefusal } from "../engine/refusal";
import type { Field, Texts } from "../engine/types";
import { term } from "../locales";
import type { View } from "./view";

export const LIMIT: Field = {
  name: "limit",
  default: "",
  form: { kind: "whole", min: 1, max: Infinity },
  advanced: true,
};

const TYPING_PAUSE_MS = 600;
const MOST_ROWS = 9;

/** The go at typing that a box is in the middle of. It ends on Enter, or on leaving the box. */
const edits = new WeakMap<EventTarget, { timer?: number }>();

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

/**
 * The inputs in a judge's example, such as `nums = [2,3], target = 5`. What has no known name is the first.
 * Nothing if it is a text for one box.
 */
function inputsIn(text: string, names: string[]): Texts | undefined {
  const example = bareExample(text);
  const [unnamed = "", ...named] = example.split(new RegExp(`(?:^|[,，;\\s]{1,8})(${names.join("|")})\\s*=`));
  const parts = unnamed.trim() ? [names[0], unnamed, ...named] : named;
  if (parts.length < (/(Output|输出)\s*[:：]/.test(text) ? 2 : 4)) return undefined;
  const value = (index: number): string | undefined => parts[index + 1]?.trim().replace(/[,;]$/, "");
  return Object.fromEntries(parts.flatMap((name, index) => (index % 2 ? [] : [[name, value(index)]])));
}

/** A box whose text is applied on Enter or a clicker, on leaving it, or after a pause in typing. */
export function textBox(view: View, { name, default: fallback, form }: Field, placeholder = ""): TemplateResult {
  const { texts, error } = view.player;
  const apply = (box: HTMLInputElement): void => {
    const edit = edits.get(box);
    clearTimeout(edit?.timer);
    if (box.name === name && box.value !== (view.player.texts[name] ?? fallback))
      view.player.change({ [name]: box.value }, edit);
  };
  const finish = ({ target }: Event): void => {
    apply(target as HTMLInputElement);
    edits.delete(target as HTMLInputElement);
  };
  const onInput = ({ target, isComposing }: InputEvent): void => {
    const box = target as HTMLInputElement;
    const edit = edits.get(box) ?? {};
    edits.set(box, edit);
    clearTimeout(edit.timer);
    if (!isComposing && box.value) edit.timer = setTimeout(apply, TYPING_PAUSE_MS, box);
  };
  const onKey = (event: KeyboardEvent): void => {
    // A clicker steps through what was just typed.
    if (event.key.startsWith("Page")) finish(event);
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    finish(event);
  };
  // A phone's keyboard inserts from its clipboard without a `paste` event.
  const onPaste = (event: ClipboardEvent | InputEvent): void => {
    const names = view.player.subject.entry?.fields.map((it) => it.name) ?? [];
    const text = "data" in event ? event.data : event.clipboardData?.getData("text");
    const inputs = names.includes(name) && inputsIn(text ?? "", names);
    if (!inputs) return;
    event.preventDefault();
    view.player.change(inputs);
  };
  const isInvalid = isRefusal(error) && error.setting === name;
  const text = texts[name] ?? fallback;
  // A one-line input would run the lines of a pasted column together.
  return form.kind !== "whole"
    ? html`<textarea name=${name} rows=${Math.min(MOST_ROWS, text.trimEnd().split("\n").length)} wrap="off" spellcheck="false" autocapitalize="off" aria-invalid=${isInvalid}
        .value=${text} @input=${onInput} @change=${finish} @keydown=${onKey} @paste=${onPaste} @beforeinput=${onPaste}></textarea>`
    : html`<input name=${name} inputmode="numeric" autocomplete="off" placeholder=${placeholder} aria-invalid=${isInvalid}
        .value=${text} @input=${onInput} @change=${finish} @keydown=${onKey} @paste=${onPaste} @beforeinput=${onPaste} />`;
}

/** The word that a menu is set to, in a run with these flags. */
export function chosenWord({ form, default: usual }: Field, flags: readonly string[]): string {
  return (form.kind === "keyword" && form.allowed.find((word) => flags.includes(word))) || usual;
}

export function field(view: View, it: Field): unknown {
  const { t, player } = view;
  const { name, form } = it;
  const label = term(name, player.subject, t);
  const flags = player.lane?.summary.flags ?? [];
  let control: TemplateResult;
  if (form.kind === "keyword") {
    const options = form.allowed.map((word): [string, string] => [word, term(word, player.subject, t)]);
    control = select(label, options, chosenWord(it, flags), (word) => view.player.change({ [name]: word }));
  } else if (form.kind === "switch") {
    const onChange = (event: Event): void =>
      view.player.change({ [name]: (event.target as HTMLInputElement).checked ? "true" : undefined });
    control = html`<input type="checkbox" name=${name} .checked=${live(flags.includes(name))} @change=${onChange} />`;
  } else {
    control = textBox(view, it);
  }
  // A new box for each field, so that no half-typed text is carried into another.
  return keyed(
    player.subject.name + name,
    html`<label class="field ${form.kind} ${["whole", "keyword", "switch"].includes(form.kind) ? "" : "text"}"><span>${label}</span>${control}</label>`,
  );
}
