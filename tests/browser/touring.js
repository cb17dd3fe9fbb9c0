// What the tests of tours share.
import { allReady, expect, fileUrl } from "./support.js";

export const told = (scope) => scope.locator(".stop-content");
export const showStop = (player, index) => player.evaluate((element, index) => element.showStop(index), index);

/** The markup of a tour, from each stop's settings and perhaps its note. */
export function tourOf(stops, attributes = "") {
  const items = stops
    .map((stop) => [stop].flat())
    .map(([settings, note = "A note"]) => `<li data-settings="${settings}">${note}</li>`);
  return `<backtrack-viz ${attributes}><ol>${items.join("")}</ol></backtrack-viz>`;
}

/** Puts another tour in the page's place, as a teacher's new upload does. The address, and so the storage, stays. */
export async function revise(page, markup) {
  await page.evaluate((markup) => (document.body.innerHTML = markup), markup);
  await allReady(page);
}

export async function answerCount(scope, text) {
  await scope.locator(".stop-content input").fill(text);
  await scope.locator(".stop-content input").press("Enter");
}

export async function pickChoices(scope, labels) {
  for (const name of labels) await told(scope).locator(".options").getByRole("button", { name, exact: true }).click();
}

export async function answerSolution(scope, labels) {
  await pickChoices(scope, labels);
  await scope.getByRole("button", { name: "Answer", exact: true }).click();
}

/** Makes moves in practice. `<` backtracks. */
export async function move(scope, keys) {
  for (const key of keys) await scope.locator(".app").press(key === "<" ? "Backspace" : key);
}

export async function openEditor(page) {
  await page.getByRole("button", { name: "Teach" }).click();
  await page.getByRole("button", { name: "Make a tour" }).click();
}

/** Adds stops to the draft, each from a link, a note and perhaps a task. */
export async function makeTour(page, stops) {
  for (const [hash, note, task] of stops) {
    await page.goto(`${fileUrl("index.html")}#${hash}`);
    await expect(page.locator("backtrack-viz")).toHaveJSProperty("step", Number(/step=(\d+)/.exec(hash)[1]));
    await page.keyboard.press("Escape");
    await openEditor(page);
    await page.getByRole("button", { name: "Add this step" }).click();
    await page.keyboard.insertText(note);
    if (task) await page.getByLabel("Task").last().selectOption(task);
  }
}

export const notesIn = (page) => page.getByLabel("Note").evaluateAll((boxes) => boxes.map(({ value }) => value));
