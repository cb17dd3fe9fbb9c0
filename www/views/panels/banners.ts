// The banners above the stage. One says that a bug is switched on, and one says how two runs compare.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Damage, Relation, Summary } from "../../engine/types";
import { mistakeName, story, term, type Words, worded } from "../../locales";
import { count, list } from "../../locales/format";
import type { Lane } from "../../player/lane";
import { iconButton } from "../icons";
import type { View } from "../view";

/** Longer results are not quoted, since their one difference would be hard to see. */
const MAX_RESULT_LENGTH = 40;

/** What is wrong with the first wrong step. */
function describeWrongStep(damage: Damage, { state, subject }: Lane, t: Words): string {
  const { expected, expectedLabel, altered } = damage;
  if (expected) return t.instead(expected.kind, worded(expectedLabel ?? "", t));
  if (altered) {
    const texts = altered.map((result) => story(subject, t).result?.(result) ?? list(result));
    return t.altered(texts.some((text) => text.length > MAX_RESULT_LENGTH) ? [] : texts);
  }
  return state.domains.length > 0 ? t.otherValuesLeft : describeDamage(damage, t);
}

function describeDamage(damage: Damage, t: Words): string {
  const { firstWrongStep, best } = damage;
  if (firstWrongStep === null) return t.harmless;
  if (best) return best[0] === best[1] ? t.keptBest(best[0]) : t.lostBest(...best);
  return damage.partial ? t.partlyChecked(damage) : t.damage(damage);
}

export function mistakeBanner(view: View, lane: Lane): unknown {
  const { t, player } = view;
  const { subject, summary, damage, state } = lane;
  if (!summary.mistake || !damage) return nothing;
  // During a task, the bug's effect would reveal the answer.
  const showsEffect = !player.tour?.isTaskOpen;
  const step = damage.firstWrongStep;
  const outcome =
    step === state.step ? html`<strong>${describeWrongStep(damage, lane, t)}</strong>` : describeDamage(damage, t);
  return html`<div class="banner bug" part="banner">
    <p><b>${t.bugOn}</b> ${mistakeName(summary.mistake, subject, t)}${showsEffect ? html` · ${outcome}` : nothing}</p>
    ${showsEffect && step !== null ? html`<button @click=${() => player.go({ step })}>${t.firstWrongStep}</button>` : nothing}
    ${view.shows("settings") ? iconButton("close", t.bugOff, () => view.player.change({ mistake: undefined })) : nothing}
  </div>`;
}

/** Describes the settings in which the first run differs from the second. */
function distinction({ subject, summary: own, givenInputs }: Lane, { summary: other }: Lane, t: Words): string {
  const flag = (name: string): string => term(name, subject, t);
  const differs = (pick: (summary: Summary) => unknown): boolean =>
    JSON.stringify(pick(own)) !== JSON.stringify(pick(other));
  const extra = own.flags.filter((name) => !other.flags.includes(name)).map(flag);
  const lacking = other.flags.filter((name) => !own.flags.includes(name) && subject.inputs.includes(name));
  const inputs = givenInputs.filter(({ name }) =>
    differs((summary) => summary.inputs.find((input) => input.name === name)),
  );
  const parts = differs((summary) => summary.problem)
    ? [story(subject, t).title]
    : [
        ...extra,
        ...lacking.map((name) => t.without(flag(name))),
        ...inputs.map(({ name, value }) => `${name} = ${value}`),
      ];
  if (differs((summary) => summary.mistake)) parts.push(mistakeName(own.mistake, subject, t));
  if (differs((summary) => summary.limit)) parts.push(`${t.settings.limit} ${own.limit ?? t.all}`);
  return parts.join(", ");
}

/** Names one of two compared runs. */
export function laneName({ player: { lanes }, t }: View, lane: Lane): string {
  const index = lanes.indexOf(lane);
  return `${"AB"[index]} · ${distinction(lane, lanes[1 - index] ?? lane, t)}`;
}

/** Says how much work the second run saved or added, in the first measure that differs. */
function verdict({ t, player: { lanes } }: View, relation: Relation): string | undefined {
  const [first, second] = lanes;
  if (!first || !second || !lanes.every((lane) => lane.state.finished)) return undefined;
  const totals = ({ run }: Lane) => ({ ...run.known, comparisons: run.comparisons });
  const theirs = totals(first);
  const ours = totals(second);
  const measure = (["calls", "rejects", "comparisons"] as const).find(
    (name) => ours[name] !== undefined && theirs[name] !== undefined && ours[name] !== theirs[name],
  );
  const work = measure
    ? t.inPlaceOf(`${count(ours[measure] ?? 0)} ${t.counted[measure](ours[measure] ?? 0)}`, count(theirs[measure] ?? 0))
    : t.sameCalls(ours.calls);
  const best = second.state.best;
  const otherBest = first.state.best;
  const results =
    best === undefined || otherBest === undefined
      ? t.resultsCompared(relation, ours.solutions, theirs.solutions)
      : t.bestsCompared(best, otherBest);
  return t.verdict(`B · ${distinction(second, first, t)}`, work, results);
}

export function comparisonBanner(view: View): unknown {
  const { t, player } = view;
  if (!player.lane?.difference) return nothing;
  const { same, next, relation } = player.lane.difference;
  const outcome = verdict(view, relation);
  const side = (result: [number, string] | null, index: number): TemplateResult =>
    result
      ? html`<button @click=${() => player.go({ step: result[0] })}><b>${"AB"[index]}</b><code>${result[1].replaceAll("\n", " / ")}</code></button>`
      : html`<span><b>${"AB"[index]}</b> ${t.noMore}</span>`;
  const agreement = relation === "same" ? t.sameResults(same) : t.sameSoFar(same, player.lane.isComparing);
  // A verdict of "the same results" needs no second sentence.
  const agreementIfNeeded = outcome && relation === "same" ? nothing : agreement;
  const detail = next ? [t.differsAt(same + 1), next.map(side)] : agreementIfNeeded;
  return html`<div class="banner" part="banner">
    <p>${outcome ? html`<strong>${outcome}</strong> ` : nothing}${detail}</p>
    ${view.shows("settings") ? iconButton("close", t.stopComparing, () => view.player.change({ compare: undefined })) : nothing}
  </div>`;
}
