// What is said of a learner's program, in each language.
import { expect, test } from "../../../tests/browser/support.js";
import { need, project, runIn } from "../../../tests/hosts/support.js";
import { sharedPython } from "./shared-python.js";
import { programsIn, record } from "./support.js";

/** What a whole C or C++ program prints when the machine's own compiler has built it. */
function nativeOutput({ source, input }) {
  const [compiler, file] = source.includes("<stdio.h>") ? ["gcc", "program.c"] : ["g++", "program.cpp"];
  const folder = project({ [file]: source, input });
  runIn(folder, need(compiler), "-w", file, "-o", "program");
  return runIn(folder, "sh", "-c", "./program < input");
}

for (const problem of ["python", "javascript", "cpp"]) {
  test(`${problem} programs give their trees, and only real bugs are reported`, async ({ library }) => {
    test.slow();
    const runOf = problem === "python" ? (await sharedPython()).runOf : (settings) => record(library, settings);
    const compiled = [];
    const programs = programsIn(problem).filter(({ title }) => title !== "a crash");
    for (const { title, source, input = "", call = "", output, totals, findings, first, choices } of programs) {
      const run = await runOf({ problem, source, input, call });
      const { calls, rejects, solutions } = run.totals ?? {};
      const tried = run.events?.filter(({ kind }) => kind === "choose" || kind === "reject") ?? [];
      const found = {
        error: run.refusal ?? run.error,
        output: output && run.output?.trim(),
        totals: [calls, rejects, solutions].map(String),
        findings: run.findings?.map(({ kind, line }) => `${kind}@${line}`).join(" "),
        first: first && JSON.stringify(run.events?.find((event) => event.kind === "solution")?.path),
        choices:
          choices &&
          tried
            .slice(0, choices.split(" ").length)
            .map(({ choice }) => String(choice))
            .join(" "),
      };
      expect.soft(found, title).toEqual({ error: null, output, totals, findings, first, choices });
      if (problem === "cpp" && !call) compiled.push({ title, source, input, output: run.output });
    }
    // Last, so that a machine without g++ still makes every check above.
    for (const program of compiled) expect.soft(program.output, program.title).toBe(nativeOutput(program));
  });
}

const BITS = {
  python: (read) =>
    `import sys, threading\ndef f(s, n):\n    if len(s) == n: return print(s)\n    for c in "01": f(s + c, n)\n${read}`,
  javascript: (read) =>
    `function f(s, n) {\n  if (s.length === n) return console.log(s);\n  for (const c of "01") f(s + c, n);\n}\n${read}`,
};

test("standard input is read in each of its spellings", async ({ library }) => {
  for (const [problem, read] of [
    ["python", 'f("", int(input()))'],
    ["python", 'f("", int(sys.stdin.readline()))'],
    ["python", 'f("", int(sys.stdin.buffer.read()))'],
    ["python", 'f("", int(open(0).read()))'],
    ["python", 'for line in sys.stdin: f("", int(line))'],
    ["python", 'threading.Thread(target=lambda: f("", int(input()))).start()'],
    ["javascript", 'f("", Number(require("fs").readFileSync(0, "utf8")));'],
    ["javascript", 'require("readline").createInterface({ input: process.stdin }).on("line", (it) => f("", +it));'],
  ]) {
    const run = await record(library, { problem, source: BITS[problem](read), input: "2" });
    expect(run.refusal ?? run.output, read).toBe("00\n01\n10\n11\n");
  }
});

test("a run ends where its program crashed, with the output up to there", async ({ library }) => {
  const python = "def down(n):\n    print(n)\n    if n == 2: [][n]\n    down(n + 1)\ndown(0)";
  const javascript = programsIn("javascript").find(({ title }) => title === "a crash").source;
  for (const [problem, source, cause] of [
    ["python", python, /^Line 3: IndexError/],
    ["javascript", javascript, /^Line 3: TypeError/],
  ]) {
    const { events, error, output, state } = await record(library, { problem, source });
    expect(events.map(({ kind }) => kind)).toEqual(["recurse", "choose", "recurse", "choose", "recurse"]);
    expect(error).toEqual({ line: 3, step: 5, message: expect.stringMatching(cause) });
    expect([output, state.output, state.finished]).toEqual(["0\n1\n2\n", "0\n1\n2\n", true]);
  }
});

test("a program that would never end is told why", async ({ library }) => {
  const cause = async (source) => (await record(library, { problem: "python", source })).error.message;
  expect(await cause("def f(start, path):\n    for i in range(start, 3): f(i, path + [i])\nf(0, [])")).toMatch(
    /300 calls deep.* start = 0 again and again/,
  );
  expect(await cause("def f(i):\n    j = 0\n    while i < 1 and j < 2:\n        f(i + 1)\nf(0)")).toMatch(
    /^The loop at line 3 never moves on/,
  );
});

test("a set is walked in the same order in every tab", async ({ page, host, library }) => {
  const source = 'def f(left):\n    for c in left: f(left - {c})\nf(set("abcde"))';
  await host("");
  const orders = [];
  for (const tab of [page, library]) orders.push((await record(tab, { problem: "python", source })).events);
  expect(orders[0]).toHaveLength(1302);
  expect(orders[1]).toEqual(orders[0]);
});

test("recursion that is no search shows what it returns, and counts no solutions", async ({ open, player, button }) => {
  const source = "@cache\ndef fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(4)";
  await open(`problem=python&step=99&source=${encodeURIComponent(source)}`);
  await button("Run").click();
  await expect(player.locator(".sentence")).toHaveText("fib(n=4) returns 3. The program has finished.", {
    timeout: 60_000,
  });
  await expect(player.locator(".node .note")).toHaveText(["→ 3", "→ 2", "→ 1", "→ 1", "→ 0", "cached 1", "cached 1"]);
  await expect(player.locator(".counter")).toHaveText(["7 calls"]);
  await player.evaluate((it) => it.previous());
  await expect(player.locator(".node .note")).toHaveText(["→ 2", "→ 1", "→ 1", "→ 0", "cached 1", "cached 1"]);
});

test("a walk that falls through its test is cut there too", async ({ open, player, button }) => {
  const { source } = programsIn("python").find(({ title }) => title.startsWith("a walk inside its test"));
  await open(`problem=python&step=10&source=${encodeURIComponent(source)}`);
  await button("Run").click();
  await expect(player.locator(".legend")).toContainText("is_open(r, c) → False", { timeout: 60_000 });
  await player.evaluate((it) => it.seek(4));
  await expect(player.locator(".sentence")).toHaveText(
    "is_open(r, c) is false, so this call goes no further and returns False.",
  );
  await expect(player.locator(".parts")).not.toContainText("maze =");
});

test("a call that gives up at its top is a cut, with its test in the legend", async ({ open, player, button }) => {
  const { source } = programsIn("javascript").find(({ title }) => title.startsWith("a maze whose"));
  await open(`problem=javascript&step=99&source=${encodeURIComponent(source)}`);
  await button("Run").click();
  await expect(player.locator(".node .cut")).toHaveCount(8);
  await expect(player.locator(".tree")).toContainText("r < 0 || c < 0");
  await expect(player.locator(".picture svg")).toHaveAttribute("aria-label", /2.*2.*S.*E/);
});
