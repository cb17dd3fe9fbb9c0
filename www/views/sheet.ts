// What is rarely needed opens over the player, one sheet at a time.
import { html, nothing, type TemplateResult } from "lit-html";
import { COMMANDS, type CommandName } from "../player/commands";
import { growth } from "./growth";
import { iconButton } from "./icons";
import { more } from "./more";
import type { Screen } from "./screen";
import { embed, share } from "./share";

const KEY_CAPS: Record<string, string> = {
  " ": "Space",
  ArrowRight: "→",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowUp: "↑",
};

function keys({ t }: Screen): TemplateResult {
  const row = (caps: string[], label: string): TemplateResult =>
    html`<dt>${caps.map((key) => html`<kbd>${KEY_CAPS[key] ?? key.replace(/^.$/, (it) => it.toUpperCase())}</kbd>`)}</dt>
      <dd>${label}</dd>`;
  const commands = Object.entries(COMMANDS).map(([name, { keys }]) => row(keys, t[name as CommandName]));
  return html`<dl class="keys">${commands}${row(["0–9", "Backspace"], t.practiceKeys)}${row(["Esc"], t.release)}</dl>`;
}

function copy({ t, uncopied }: Screen): TemplateResult {
  return html`<label class="snippet">${t.copyByHand}<textarea readonly rows="10" .value=${uncopied}></textarea></label>`;
}

const SHEETS = { more, keys, copy, share, embed, growth };

export type Sheet = keyof typeof SHEETS;

export function sheet(screen: Screen): unknown {
  const { sheet, t } = screen;
  if (!sheet) return nothing;
  const close = (): void => screen.open(undefined);
  return html`<div class="scrim" @click=${close}></div>
    <div class="sheet ${sheet}" role="dialog" aria-label=${t[sheet]} tabindex="0">
      <div class="title"><strong>${t[sheet]}</strong>${iconButton("close", t.close, close)}</div>
      ${SHEETS[sheet](screen)}
    </div>`;
}
