// A text that holds several inputs, such as `W = 50, wt = [10, 20]` or a table, fills the box of each.
import { splitAmongInputs } from "../engine/load";
import type { Field, Remark, Spread, Texts } from "../engine/types";
import type { Player } from "../player/player";

/**
 * The latest result of spreading a text over several boxes. It is kept for its remarks, such as which parts were
 * ignored.
 */
const latestSpread = new WeakMap<Player, Spread>();

/**
 * Distributes a text from `box` over the boxes that it has values for. Returns false if it is only a value for `box`.
 */
export function fillBoxes(player: Player, box: HTMLInputElement, text: string, edit?: object): boolean {
  const result = splitAmongInputs(player.subject.name, box.name, text);
  if (!result) return false;
  latestSpread.set(player, result);
  const texts = Object.fromEntries(result.texts);
  // If the text has no value for this box, a paste keeps the box's setting. Typing has already overwritten it, so it is
  // reset.
  const ownText = texts[box.name] ?? (edit ? undefined : player.texts[box.name]);
  player.change({ ...texts, [box.name]: ownText }, edit);
  // A render leaves a box alone if its setting has not changed.
  box.value = ownText ?? player.subject.entry?.fields.find(({ name }) => name === box.name)?.default ?? "";
  return true;
}

/**
 * The values that each set of settings holds for other fields. They are cached because boxes are drawn on every frame.
 */
const partsCache = new WeakMap<Texts, Texts>();

/** The text that a field is read from: its own setting, a part of another, or its default. */
export function textOf({ subject, texts }: Player, field: Field): string {
  const partsOf = ({ name }: Field): Spread["texts"] =>
    splitAmongInputs(subject.name, name, texts[name] ?? "")?.texts ?? [];
  const given = partsCache.get(texts) ?? Object.fromEntries(subject.entry?.fields.flatMap(partsOf) ?? []);
  partsCache.set(texts, given);
  return texts[field.name] ?? given[field.name] ?? field.default;
}

/** The remarks on the latest spread text, for as long as the boxes still hold its values. */
export function spreadRemarks(player: Player): Remark[] {
  const { texts = [], remarks = [] } = latestSpread.get(player) ?? {};
  return texts.every(([name, text]) => player.texts[name] === text) ? remarks : [];
}
