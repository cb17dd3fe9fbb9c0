// What is rarely needed opens over the player, one sheet at a time.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { catalog } from "../engine/load";
import { COMMANDS, type CommandName } from "../player/commands";
import { textBox } from "./fields";
import { appearance, examples, opener } from "./header";
import { iconButton } from "./icons";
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
  return html`<dl class="keys">${commands}${row(["Esc"], t.release)}</dl>`;
}

function more(screen: Screen): TemplateResult {
  const { t, player, size } = screen;
  const entry = catalog().find(({ name }) => name === player.problem);
  const isCramped = size === "narrow" || size === "medium";
  return html`${isCramped ? html`<div class="row">${entry ? examples(screen, entry) : nothing}${appearance(screen)}</div>` : nothing}
    <label class="row">
      <span>${t.settings.limit}</span>${textBox(screen, { name: "limit", default: "", form: { kind: "switch" } }, t.all)}
    </label>
    <div class="row">${opener(screen, "keys")}${isCramped ? opener(screen, "embed") : nothing}</div>`;
}

function copy({ t, uncopied }: Screen): TemplateResult {
  return html`<label class="snippet">${t.copyByHand}<textarea readonly rows="10" .value=${uncopied}></textarea></label>`;
}

const SHEETS = { more, keys, copy, share, embed };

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
