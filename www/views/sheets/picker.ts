// The problem picker: every problem by family, with a thumbnail, and a search box that also knows their other names.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { noMatchHints } from "../../engine/addons";
import { fromQuery } from "../../engine/settings";
import { type Subject, subjects } from "../../engine/subjects";
import { story, type Words } from "../../locales";
import { familyOf, matches } from "../../locales/names";
import { drawPicture } from "../pictures/draw";
import type { View } from "../view";

/** A problem's own picture, at its first solution. */
function thumbnail(subject: Subject, t: Words): TemplateResult {
  const run = subject.entry && subject.open({ problem: subject.name, ...fromQuery(subject.entry.opening) });
  if (!run) return html`<code aria-hidden="true">{ }</code>`;
  run.go("nextSolution");
  const { viewBox, shapes } = drawPicture(run.state, t);
  run.dispose();
  return html`<svg class="figure" viewBox=${viewBox.join(" ")} aria-hidden="true">${shapes}</svg>`;
}

export function picker({ t, player }: View): TemplateResult {
  const { overlays } = player;
  const found = matches(overlays.searchText, subjects());
  const pick = (match: (typeof found)[number] | undefined): void => {
    if (!match) return;
    player.pickProblem(match.subject.name, match.query);
    overlays.toggle(undefined);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Closing returns the focus to the picker's button. Without this, the same Enter would press that button.
    event.preventDefault();
    pick(found[0]);
  };
  const card = (match: (typeof found)[number]): TemplateResult => {
    const { subject, alias } = match;
    return html`<button class="card" value=${subject.name} aria-current=${subject.name === player.subject.name} @click=${() => pick(match)}>
      ${guard([subject.name], () => thumbnail(subject, t))}<span>${story(subject, t).title}</span>${alias ? html`<small>${alias}</small>` : nothing}
    </button>`;
  };
  const family = ([name, title]: [string, string]): unknown => {
    const members = found.filter(({ subject }) => familyOf(subject) === name);
    return members.length > 0
      ? html`<section aria-label=${title}><i>${title}</i><div>${members.map(card)}</div></section>`
      : nothing;
  };
  return html`<input type="search" placeholder=${t.seekProblem} aria-label=${t.seekProblem} .value=${overlays.searchText}
      @input=${({ target }: Event) => overlays.setSearchText((target as HTMLInputElement).value)}
      @keydown=${onKey} />
    <div class="families">${found.length > 0 ? Object.entries(t.families).map(family) : html`<p role="status">${t.noProblem}${noMatchHints(t.lang)}</p>`}</div>`;
}
