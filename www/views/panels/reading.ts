// Shows how a typed list or graph was parsed, if that is not obvious, and which parts of any input were ignored.
import { html, nothing } from "lit-html";
import type { Field, Summary, Value } from "../../engine/types";
import { term, type Words } from "../../locales";
import { show } from "../../locales/format";
import { applies, changedWord } from "../fields";
import { spreadRemarks } from "../spread";
import type { View } from "../view";

/** A list or graph input in its canonical form, and a description of it in words. */
export function plainForm(
  { name, form }: Field,
  { inputs, flags }: Summary,
  t: Words,
): [text: string, words: string] | undefined {
  const input = (name: string): Value[] => inputs.find((variable) => variable.name === name)?.value as Value[];
  if (form.kind === "list") {
    const items = input(name).map(show);
    return [items.join(", "), t.readItems(items.length, items.join(" · "))];
  }
  if (form.kind !== "edges" && form.kind !== "distances") return undefined;
  const distance = (ends: Value[]): Value | undefined => {
    const [from = 0, to = 0] = ends.map((end) => input("vertices").indexOf(end));
    return (input("distances") as Value[][])[from]?.[to];
  };
  const edges = (input(name) as Value[][]).map(
    (ends) =>
      ends.map(show).join(flags.includes("directed") ? "->" : "-") +
      (form.kind === "distances" ? `:${distance(ends)}` : ""),
  );
  return [edges.join(", "), t.readGraph(input("vertices").length, edges.length, edges.join(" · "))];
}

/** `hiddenFields` have no visible control, so this line names any of them that is not at its default. */
export function reading({ player, t }: View, hiddenFields: Field[]): unknown {
  const { lane, subject, texts, error } = player;
  if (!lane || lane.subject.name !== subject.name || error) return nothing;
  const allRemarks = [...spreadRemarks(player), ...lane.summary.remarks];
  const lines = (subject.entry?.fields ?? []).flatMap((field) => {
    const [plain, words] = plainForm(field, lane.summary, t) ?? [];
    const remarks = allRemarks.filter((remark) => remark.field === field.name).map(t.remark);
    const typed = (texts[field.name] ?? field.default).replace(/,\s*/g, ", ");
    if (remarks.length === 0 && (!words || typed === plain)) return [];
    const read = words ? html`<b>${t.readAs}</b> ${words}` : html`<b>${term(field.name, subject, t)}</b>`;
    return html`${read}<i>${remarks.map((remark) => ` — ${remark}`)}</i> `;
  });
  const choices = hiddenFields.flatMap((field) => {
    const word = applies(field, player) && changedWord(field, player);
    if (!word) return [];
    const value = field.form.kind === "switch" ? "" : ` · ${term(word, subject, t)}`;
    return html`<b>${term(field.name, subject, t)}</b>${value}&emsp;`;
  });
  return choices.length + lines.length > 0 ? html`<p class="reading" tabindex="0">${choices}${lines}</p>` : nothing;
}
