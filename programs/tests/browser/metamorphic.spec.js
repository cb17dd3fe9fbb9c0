// Renaming, rewording a message, negating a test with its arms swapped, or wrapping the search changes no count.
import { readFileSync } from "node:fs";
import { expect, test } from "../../../tests/browser/support.js";
import { sharedPython } from "./shared-python.js";
import { programsIn, record } from "./support.js";

const counts = ({ totals, refusal }) => refusal ?? [totals.calls, totals.rejects, totals.solutions].map(String);

test("every Python program keeps its counts in disguise", async () => {
  test.slow();
  const { python, runOf } = await sharedPython();
  const disguise = python.runPython(`${readFileSync("programs/tests/browser/disguise.py", "utf8")}\ndisguise`);
  for (const { title, source, totals } of programsIn("python"))
    expect.soft(counts(await runOf({ problem: "python", source: disguise(source) })), title).toEqual(totals);
});

/** The body of a search for the subsets of 2, 3, 4 and 5 that add up to 7, which is both JavaScript and C++. */
const PLAIN = `
  if (i == 4) {
    if (sum == 7) say("order:");
    else say("no");
    return;
  }
  if (sum + sizes[i] <= 7) pick(i + 1, sum + sizes[i]);
  pick(i + 1, sum);`;

const DISGUISED = `
  if (i != 4) {
    if (!(best + sizes[i] <= 7)) {} else fail(i + 1, best + sizes[i]);
    fail(i + 1, best);
  } else if (best - 7) say("Found");
  else say("Pruned, not a solution:");`;

const FORMS = {
  javascript: [
    `const sizes = [2, 3, 4, 5], say = console.log;\nfunction pick(i, sum) {${PLAIN}\n}\npick(0, 0);`,
    `(() => {\nconst sizes = [2, 3, 4, 5], say = console.log;\nfunction fail(i, best) {${DISGUISED}\n}\nfail(0, 0);\n})();`,
  ],
  cpp: [
    `#define say puts\nint sizes[] = {2, 3, 4, 5};\nvoid pick(int i, int sum) {${PLAIN}\n}\nint main() { pick(0, 0); }`,
    `#define say puts\nint main() {\nint sizes[] = {2, 3, 4, 5};\nfunction<void(int, int)> fail = [&](int i, int best) {${DISGUISED}\n};\nfail(0, 0);\n}`,
  ],
};

for (const [problem, sources] of Object.entries(FORMS)) {
  test(`a ${problem} program keeps its counts in disguise`, async ({ library }) => {
    for (const source of sources)
      expect(counts(await record(library, { problem, source })), source).toEqual(["23", "6", "2"]);
  });
}
