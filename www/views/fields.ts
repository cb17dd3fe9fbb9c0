import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { SettingError } from "../engine/settings";
import type { Field } from "../engine/types";
import type { Screen } from "./screen";

export const LIMIT: Field = { name: "limit", default: "", form: { kind: "whole", min: 1, max: Infinity } };

const TYPING_PAUSE_MS = 600;
const typing = new WeakMap<EventTarget, number>();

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

/** A box whose text is applied on Enter or a clicker, on leaving it, or after a pause in typing. */
export function textBox(screen: Screen, { name, default: fallback, form }: Field, placeholder = ""): TemplateResult {
  const { texts, error } = screen.player;
  const apply = (box: HTMLInputElement): void => {
    clearTimeout(typing.get(box));
    if (box.name === name && box.value !== (screen.player.texts[name] ?? fallback)) screen.set({ [name]: box.value });
  };
  const onInput = ({ target, isComposing }: InputEvent): void => {
    const box = target as HTMLInputElement;
    clearTimeout(typing.get(box));
    if (!isComposing && box.value) typing.set(box, setTimeout(apply, TYPING_PAUSE_MS, box));
  };
  const onKey = (event: KeyboardEvent): void => {
    // A clicker steps through what was just typed.
    if (event.key.startsWith("Page")) apply(event.target as HTMLInputElement);
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    apply(event.target as HTMLInputElement);
  };
  const onChange = (event: Event): void => apply(event.target as HTMLInputElement);
  const isInvalid = error instanceof SettingError && error.setting === name;
  const text = texts[name] ?? fallback;
  // A one-line input would run the lines of a pasted column together.
  return form.kind === "text"
    ? html`<textarea name=${name} rows="1" wrap="off" spellcheck="false" autocapitalize="off" aria-invalid=${isInvalid}
        .value=${text} @input=${onInput} @change=${onChange} @keydown=${onKey}></textarea>`
    : html`<input name=${name} inputmode="numeric" autocomplete="off" placeholder=${placeholder} aria-invalid=${isInvalid}
        .value=${text} @input=${onInput} @change=${onChange} @keydown=${onKey} />`;
}

export function field(screen: Screen, it: Field): unknown {
  const { t, player } = screen;
  const { name, form } = it;
  const label = t.settings[name] ?? name;
  const flags = player.lane?.summary.flags ?? [];
  let control: TemplateResult;
  if (form.kind === "keyword") {
    const options = form.allowed.map((word): [string, string] => [word, t.keywords[word] ?? word]);
    const current = form.allowed.find((word) => flags.includes(word)) ?? it.default;
    control = select(label, options, current, (word) => screen.set({ [name]: word }));
  } else if (form.kind === "switch") {
    const onChange = (event: Event): void =>
      screen.set({ [name]: (event.target as HTMLInputElement).checked ? "true" : undefined });
    control = html`<input type="checkbox" name=${name} .checked=${live(flags.includes(name))} @change=${onChange} />`;
  } else {
    control = textBox(screen, it);
  }
  // A new box for each field, so that no half-typed text is carried into another.
  return keyed(player.problem + name, html`<label class="field ${form.kind}"><span>${label}</span>${control}</label>`);
}
