// A text that holds several inputs, such as `W = 50, wt = [10, 20]` or a table, fills the box of each.
import { spread } from "../engine/load";
import type { Field, Remark, Spread, Texts } from "../engine/types";
import type { Player } from "../player/player";

/** The last text that was spread. No box holds its labels or what was ignored, so they are kept here to be shown. */
const latest = new WeakMap<Player, Spread>();

/** Fills the boxes that a text from `box` is for. It returns false if the text is just that box's value. */
export function fillBoxes(player: Player, box: HTMLInputElement, text: string, edit?: object): boolean {
  const result = spread(player.subject.name, box.name, text);
  if (!result) return false;
  latest.set(player, result);
  const texts = Object.fromEntries(result.texts);
  // If the text was typed, the box may already have been set to it, though none of it is for this box.
  const own = texts[box.name] ?? (edit ? undefined : player.texts[box.name]);
  player.change({ ...texts, [box.name]: own }, edit);
  // A render leaves a box alone if its setting has not changed.
  box.value = own ?? player.subject.entry?.fields.find(({ name }) => name === box.name)?.default ?? "";
  return true;
}

/** By the settings that they were read from, since boxes are drawn on every frame. */
const shares = new WeakMap<Texts, Texts>();

/** The text that a field is read from: its own setting, a part of another, or its default. */
export function textOf({ subject, texts }: Player, field: Field): string {
  const partsOf = ({ name }: Field): Spread["texts"] => spread(subject.name, name, texts[name] ?? "")?.texts ?? [];
  const given = shares.get(texts) ?? Object.fromEntries(subject.entry?.fields.flatMap(partsOf) ?? []);
  shares.set(texts, given);
  return texts[field.name] ?? given[field.name] ?? field.default;
}

/** What was set aside in filling the boxes, for as long as they hold those texts. */
export function spreadRemarks(player: Player): Remark[] {
  const { texts = [], remarks = [] } = latest.get(player) ?? {};
  return texts.every(([name, text]) => player.texts[name] === text) ? remarks : [];
}
