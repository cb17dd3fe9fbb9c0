// The View menu.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Panel } from "../../engine/types";
import { select } from "../fields";
import { languageButton, sheetButton } from "../panels/header";
import { isPhone, type View } from "../view";

/** The panels that can be switched off. The header cannot, since it holds this menu. */
const PANELS = ["board", "tree", "sentence", "state", "code", "stack", "results", "controls"] as const;
const LECTURE: Panel[] = ["board", "tree", "sentence", "controls"];

function checkbox(label: string, isOn: boolean, toggle: () => void): TemplateResult {
  return html`<label class="option"><input type="checkbox" .checked=${live(isOn)} @change=${toggle} />${label}</label>`;
}

export function appearance(view: View): TemplateResult {
  const { t, player } = view;
  const { nodes, cuts, direction, subproblems, future, theme } = player.presentation;
  const shown = PANELS.filter((panel) => view.shows(panel));
  const show = (panels: readonly Panel[]): void =>
    player.change({ panels: panels.length === PANELS.length ? undefined : ["settings", ...panels].join() });
  const preset = (label: string, panels: readonly Panel[]): TemplateResult => {
    const pick = (): void => {
      show(panels);
      player.overlays.toggle(undefined);
    };
    return html`<button aria-pressed=${String(shown) === String(panels)} @click=${pick}>${label}</button>`;
  };
  const panel = (name: (typeof PANELS)[number]): TemplateResult =>
    checkbox(t.parts[name], view.shows(name), () =>
      show(PANELS.filter((other) => (other === name ? !view.shows(other) : view.shows(other)))),
    );
  const menu = (name: string, label: string, options: Record<string, string>, current: string): TemplateResult =>
    html`<label class="row"><span>${label}</span>${select(label, Object.entries(options), current, (value) => player.change({ [name]: value === "auto" ? undefined : value }))}</label>`;
  return html`<div class="row presets">${preset(t.everything, PANELS)}${preset(t.lecture, LECTURE)}</div>
    <div class="options">${PANELS.map(panel)}</div>
    ${menu("nodes", t.nodes, t.nodeKinds, nodes)}
    ${menu("cuts", t.trees.cuts, t.trees.cutKinds, cuts)}
    ${menu("direction", t.trees.direction, t.trees.directions, direction)}
    ${checkbox(t.trees.subproblems, subproblems, () => player.change({ subproblems: subproblems ? undefined : "true" }))}
    ${checkbox(t.future, future, () => player.change({ future: future ? undefined : "true" }))}
    ${menu("theme", t.theme, t.themes, theme)}
    <div class="row">
      ${document.fullscreenEnabled ? html`<button @click=${() => player.host.toggleFullscreen()}>${t.fullscreen}</button>` : nothing}
      ${sheetButton(view, "keys")}${isPhone(view.size) ? languageButton(view) : nothing}
    </div>`;
}
