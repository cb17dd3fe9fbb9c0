// Share's snippets, with texts that Markdown and the site generators' templates would like to change.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { source } from "../unit/source.js";

const TEXT = "a `b` *c* _d_ [e](f) \\* <g> &amp;\n\n\t{{1, 2}} {% h %} {{#include i}}\n\n    # j";

/** A Markdown page with a player and a tour. */
export const snippets = [
  "# Shared",
  source.tag({ text: TEXT }),
  source.tag({}, [{ settings: { step: "9", text: TEXT }, note: TEXT }]),
].join("\n\n");

/** Checks that the page that was built from `snippets` holds each text unchanged. */
export async function expectSnippets(page, path) {
  const texts = await page.evaluate(
    (html) => {
      const [player, tour] = new DOMParser().parseFromString(html, "text/html").querySelectorAll("backtrack-viz");
      const stop = tour.querySelector(":scope > ol > li");
      return [player.getAttribute("text"), stop.dataset.text, stop.textContent];
    },
    readFileSync(path, "utf8"),
  );
  expect(texts).toEqual([TEXT, TEXT, TEXT]);
}
