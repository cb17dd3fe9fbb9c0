// Every example in the manual's pages about programs runs.
import { readFileSync } from "node:fs";
import { blocks, examplesIn, matches, pagesOf } from "../../../tests/browser/manual.js";
import { expect, test } from "../../../tests/browser/support.js";

for (const path of pagesOf("programs")) {
  for (const [title, body] of examplesIn(path)) test(title, body);

  const text = readFileSync(path, "utf8");
  for (const source of blocks(text, "python")) {
    test(`${path}: the program gets its hint`, async ({ open, player, button }) => {
      await open(new URLSearchParams({ problem: "python", source }));
      await button("Run").click();
      const [line] = matches(text, /line (\d+) is not undone/g);
      await expect(player.locator(".hint")).toContainText(`Line ${line}: this change is not undone`, {
        timeout: 60_000,
      });
    });
  }
}
