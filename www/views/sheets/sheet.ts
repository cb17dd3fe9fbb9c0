// Sheets are the dialogs that open over the player, one at a time.
import { html, nothing, type TemplateResult } from "lit-html";
import { COMMANDS, type CommandName } from "../../player/commands";
import { iconButton } from "../icons";
import type { View } from "../view";
import { appearance } from "./appearance";
import { growth } from "./growth";
import { handIn } from "./hand-in";
import { picker } from "./picker";
import { share } from "./share";
import { strategy } from "./strategy";
import { teach } from "./teach";
import { tour } from "./tour";

const KEY_CAPS: Record<string, string> = {
  " ": "Space",
  ArrowRight: "→",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowUp: "↑",
};

function keys({ t }: View): TemplateResult {
  const row = (caps: string[], label: string): TemplateResult =>
    html`<dt>${caps.map((key) => html`<kbd>${KEY_CAPS[key] ?? key.replace(/^.$/, (letter) => letter.toUpperCase())}</kbd>`)}</dt>
      <dd>${label}</dd>`;
  const commands = Object.entries(COMMANDS).map(([name, { keys }]) => row(keys, t[name as CommandName]));
  return html`<dl class="keys">${commands}${row(["0–9", "Backspace"], t.practiceKeys)}${row(["Esc"], t.release)}</dl>`;
}

function copy({ t, player }: View): TemplateResult {
  return html`<label class="snippet">${t.copyByHand}<textarea readonly rows="10" .value=${player.overlays.textToCopy}></textarea></label>`;
}

const SHEETS = { more: teach, keys, copy, share, view: appearance, growth, picker, strategy, tour, handIn };

export function sheet(view: View): unknown {
  const { t } = view;
  const { sheet } = view.player.overlays;
  if (!sheet) return nothing;
  const close = (): void => view.player.overlays.toggle(undefined);
  return html`<div class="scrim" @click=${close}></div>
    <div class="sheet ${sheet}" role="dialog" aria-label=${t[sheet]} tabindex="0">
      <div class="title"><strong>${t[sheet]}</strong>${iconButton("close", t.close, close)}</div>
      ${SHEETS[sheet](view)}
    </div>`;
}
