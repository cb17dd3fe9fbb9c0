import { readFileSync } from "node:fs";

/** The programs of a language, each with what its heading expects. */
export const programsIn = (language) =>
  readFileSync(`programs/tests/browser/${language}.txt`, "utf8")
    .split(/^## /m)
    .slice(1)
    .map((entry) => {
      const [heading, ...lines] = entry.split("\n");
      const [title, totals, findings = "", first, choices = ""] = heading.split("|").map((part) => part.trim());
      const source = lines.join("\n");
      const noted = (name) => new RegExp(`^// ${name}: (.*)`, "m").exec(source)?.[1].replaceAll("\\n", "\n");
      const [input, call, output] = ["input", "call", "output"].map(noted);
      return { title, totals: totals.split(" "), findings, first, choices, source, input, call, output };
    });

/** Runs a program through a `search`, and gives the whole run as data. */
export async function asData([settings, search = BacktrackViz.search]) {
  try {
    const run = await search(settings);
    const totals = await run.totals();
    const events = totals.steps < 5000 ? [...run] : [];
    await run.seek(Infinity);
    const { findings, error, output, state } = run;
    run.dispose();
    return { totals, events, findings, error, output, state };
  } catch (error) {
    return { refusal: error.message };
  }
}

export const record = (page, settings) => page.evaluate(asData, [settings]);

/** One small program in each language. Its run has 30 steps. */
export const COUNTDOWNS = {
  python: "def f(depth):\n  for x in range(depth): f(x)\nf(3)",
  javascript: "function f(depth) { for (let x = 0; x < depth; x++) f(x); }\nf(3)",
  cpp: "void f(int depth) { for (int x = 0; x < depth; x++) f(x); }\nint main() { f(3); }",
};

export const grade = (page, settings) => page.evaluate((settings) => BacktrackViz.grade(settings), settings);

/** Opens the page on a program, by default in JavaScript. */
export const openProgram = (open, settings) =>
  open(new URLSearchParams({ problem: "javascript", ...settings }).toString());

/** Presses Check, and gives the report. */
export async function check(page, name = "Check") {
  const verdict = page.evaluate(
    () => new Promise((resolve) => document.addEventListener("verdict", ({ detail }) => resolve(detail))),
  );
  await page.getByRole("button", { name, exact: true }).click();
  return verdict;
}
