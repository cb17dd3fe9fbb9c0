import { expect, test } from "../../../tests/browser/support.js";
import { CASES } from "../../../tests/listings/cases.js";
import { copied, expected, settingsOf, words } from "../../../tests/listings/support.js";
import { record } from "./support.js";

test("the browser's own Clang runs the first listings of each problem, and records the engine's calls", async ({
  library,
}) => {
  test.slow();
  const cases = Object.entries(CASES)
    .flatMap(([problem, queries]) => queries.slice(0, 2).map((query) => settingsOf(problem, query)))
    .filter(({ mistake }) => !mistake);
  const sources = await copied(library, cases, "cpp");
  for (const [index, settings] of cases.entries()) {
    const { refusal, totals, output } = await record(library, { problem: "cpp", source: sources[index] });
    const run = refusal ?? { calls: totals.calls, results: output.split("\n").slice(0, -1).map(words) };
    expect.soft(run, JSON.stringify(settings)).toEqual(await expected(settings));
  }
});
