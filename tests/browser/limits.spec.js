// The largest input of each kind in docs/performance.md. The test's timeout guards against a hang.
import { sweep, watchMemory } from "./bounded.js";
import { allReady, expect, test } from "./support.js";

const range = (length) => Array.from({ length }, (_, index) => index);
const letter = (index) => String.fromCharCode(65 + index);
const pairs = (count) => range(count).flatMap((to) => range(to).map((from) => [from, to]));
const complete = (count, weight = () => "") =>
  pairs(count).map(([from, to]) => `${letter(from)}-${letter(to)}${weight(from, to)}`);
const grid = (cell) =>
  range(15)
    .map((row) =>
      range(15)
        .map((column) => cell(row * 15 + column))
        .join(""),
    )
    .join(" ");

const LARGEST = {
  "16 items of 40 characters": { problem: "permutations", items: range(16).map((index) => letter(index).repeat(40)) },
  "32 queens": { n: 32 },
  "combinations of 40": { problem: "combinations", n: 40, k: 20 },
  "20 pairs of parentheses": { problem: "parentheses", n: 20 },
  "an 8×8 knight's board": { problem: "knight", n: 8 },
  "a sum of 200 terms": { problem: "subset-sum", items: "500, 1000000", target: 100_000, reuse: "" },
  "a 15×15 maze": { problem: "maze", grid: grid((cell) => ({ 0: "S", 224: "E" })[cell] ?? ".") },
  "a word of 20 letters in 15×15": { problem: "word-search", grid: grid(() => "A"), word: "A".repeat(20) },
  "a text of 20 letters": { problem: "palindromes", text: "a".repeat(20) },
  "a knapsack of 40 items": {
    problem: "knapsack",
    weights: range(40).map((index) => 100 + index),
    values: range(40).map((index) => 10_000 - index),
    capacity: 3000,
  },
  "16 cities": { problem: "tsp", edges: complete(16, (from, to) => `:${1_000_000 - 997 * from * to}`) },
  "24 vertices in 8 colours": { problem: "coloring", edges: complete(24), colors: 8 },
  "a run with a mistake": { n: 12, mistake: "no-copy", limit: 100 },
};

for (const [name, settings] of Object.entries(LARGEST)) {
  test(`${name}: drawn within bounds`, async ({ page, open, player }) => {
    await watchMemory(page);
    await open(new URLSearchParams({ ...settings, future: "" }).toString());
    await expect(player.locator(".alert")).toHaveText("");
    await sweep(page, player, [1, 3000, 2999, 700]);
  });
}

test("a defined problem with 1,000 choices keeps them all in its state, and draws a few", async ({
  page,
  host,
  player,
}) => {
  await watchMemory(page);
  await host(`<script>
      const numbers = Array.from({ length: 1000 }, (_, index) => index);
      BacktrackViz.define("wide", {
        choices: () => numbers,
        check: (path, choice) => choice === 900,
        isSolution: (path) => path.length === 199,
      });
    </script><backtrack-viz problem="wide" step="500" future></backtrack-viz>`);
  await allReady(page);
  const state = await player.evaluate((element) => element.state);
  expect([state.choices.length, state.choiceOffset, state.choiceCount]).toEqual([1000, 0, 1000]);
  await expect(page.locator(".choices .chip")).toHaveCount(12);
  await expect(page.locator(".choices")).toContainText("496 earlier");
  await sweep(page, player, [179_000, 178_999]);
  await expect(page.locator(".frames button")).toHaveCount(100);
  await expect(page.locator(".frames .omitted")).toContainText("99 more calls");
});
