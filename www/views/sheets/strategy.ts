// The Strategy menu: the settings that change how a problem is searched.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Field } from "../../engine/types";
import { term } from "../../locales";
import type { Player } from "../../player/player";
import { applies, changedWord, field } from "../fields";
import { icon } from "../icons";
import type { View } from "../view";

/**
 * The strategy settings that have an effect on this run. A setting comes before those that it can replace, so that its
 * menu stays in place when they appear or disappear.
 */
function strategyFields(player: Player): Field[] {
  const fields = player.subject.entry?.fields.filter((input) => input.strategy && applies(input, player)) ?? [];
  return fields.toSorted((a, b) => a.replacedBy.length - b.replacedBy.length);
}

/** The names of the choices of strategy that are not the default. */
export function strategyWords({ t, player }: View): string[] {
  const words = strategyFields(player).flatMap((input) => changedWord(input, player) ?? []);
  return words.map((word) => term(word, player.subject, t));
}

/** The button that opens the menu, if the problem has one. */
export function strategyButton(view: View): unknown {
  const { t, player } = view;
  if (strategyFields(player).length === 0) return nothing;
  const words = strategyWords(view);
  const label = words.length ? t.strategyIs(words) : t.strategy;
  return html`<button class="strategy-button" aria-haspopup="dialog" @click=${() => player.overlays.toggle("strategy")}><span>${label}</span>${icon("down")}</button>`;
}

export function strategy(view: View): TemplateResult {
  return html`${strategyFields(view.player).map((input) => field(view, input))}`;
}
