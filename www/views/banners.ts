// What the class must know about this run: that a bug is on, or how it compares with another.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Summary } from "../engine/types";
import { story, type Words } from "../locales";
import { show } from "../locales/format";
import type { Lane } from "../player/lane";
import { iconButton } from "./icons";
import type { Screen } from "./screen";

export function mistakeBanner(screen: Screen, { summary, damage, state }: Lane): unknown {
  const { t, player } = screen;
  if (!summary.mistake || !damage) return nothing;
  const { firstWrongStep: step, expected } = damage;
  const outcome =
    expected?.step === state.step
      ? html`<strong>${t.instead(expected.kind, "choice" in expected ? show(expected.choice) : "")}</strong>`
      : step === null
        ? t.harmless
        : t.damage(damage);
  return html`<div class="banner bug" part="banner">
    <p><b>${t.bugOn}</b> ${t.mistakes[summary.mistake]} · ${outcome}</p>
    ${step === null ? nothing : html`<button @click=${() => player.go("step", step)}>${t.firstWrongStep}</button>`}
    ${screen.shows("settings") ? iconButton("close", t.bugOff, () => screen.set({ mistake: undefined })) : nothing}
  </div>`;
}

/** What tells a run from the one beside it. */
export function distinction(own: Summary, other: Summary, t: Words): string {
  const flag = (name: string): string => t.keywords[name] ?? t.settings[name] ?? name;
  const differs = (pick: (summary: Summary) => unknown): boolean =>
    JSON.stringify(pick(own)) !== JSON.stringify(pick(other));
  const extra = own.flags.filter((name) => !other.flags.includes(name)).map(flag);
  const lacking = other.flags.filter((name) => !own.flags.includes(name) && t.settings[name]);
  const inputs = own.inputs.filter((_, index) => differs((it) => it.inputs[index]));
  const parts = differs((it) => it.problem)
    ? [story(own.problem, t).title]
    : [
        ...extra,
        ...lacking.map((name) => t.without(flag(name))),
        ...inputs.map(({ name, value }) => `${name} = ${value}`),
      ];
  if (differs((it) => it.mistake)) parts.push(t.mistakes[own.mistake ?? "none"] ?? "");
  if (differs((it) => it.limit)) parts.push(`${t.settings.limit} ${own.limit ?? t.all}`);
  return parts.join(", ");
}

export function comparisonBanner(screen: Screen): unknown {
  const { t, player } = screen;
  if (!player.difference) return nothing;
  const { same, next, partial } = player.difference;
  const side = (result: [number, string] | null, index: number): TemplateResult =>
    result
      ? html`<button @click=${() => player.go("step", result[0])}><b>${"AB"[index]}</b><code>${result[1].replaceAll("\n", " / ")}</code></button>`
      : html`<span><b>${"AB"[index]}</b> ${t.noMore}</span>`;
  const differs = next.some(Boolean);
  return html`<div class="banner" part="banner">
    <p>${differs ? [t.differsAt(same + 1), next.map(side)] : t.sameResults(same, partial)}</p>
    ${screen.shows("settings") ? iconButton("close", t.stopComparing, () => screen.set({ compare: undefined })) : nothing}
  </div>`;
}
