// Helps a reader with a keyboard or a screen reader to move around the player, and to keep her place in it.
import { html, type TemplateResult } from "lit-html";
import type { View } from "./view";

/** Where the focus goes if its control is removed, the best place first. None is a control, so a second Enter does nothing. */
const LANDING_PLACES = [".stop-content form .row", ".outcome:not(:empty)", ".practising", ".app"];

function focusFirst(view: View, selectors: string[], preventScroll: boolean): void {
  selectors
    .map((selector) => view.find(selector))
    .find(Boolean)
    ?.focus({ preventScroll });
}

export function moveFocusToTask(view: View): void {
  focusFirst(view, LANDING_PLACES, true);
}

/** The controls come last on the screen, so this button leads straight to them. It shows only while it has the focus. */
export function skipButton(view: View): TemplateResult {
  const skip = (): void => focusFirst(view, [".moves .chip", ".controls .primary", ".controls button"], false);
  return html`<button class="skip-ahead" @click=${skip}>${view.t.skipToControls}</button>`;
}

/** A heading that only a screen reader shows, so that its user can jump from part to part. */
export function hiddenHeading(text: string): TemplateResult {
  return html`<h2 class="visually-hidden">${text}</h2>`;
}
