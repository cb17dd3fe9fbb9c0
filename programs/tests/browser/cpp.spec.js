import { readdirSync, statSync } from "node:fs";
import { expect, test } from "../../../tests/browser/support.js";
import { PROBLEMS } from "../../../tests/listings/cases.js";
import { programsIn, record } from "./support.js";

const PROGRAMS = programsIn("cpp");
const QUEENS = PROGRAMS[0];
const linkTo = ({ source, input }) => String(new URLSearchParams({ problem: "cpp", source, input }));
const recorded = (page, source, more) => record(page, { problem: "cpp", source, ...more });

test.slow();

test("a mistake stops at its line, and the run up to there can be stepped", async ({ library }) => {
  const source = `#include <bits/stdc++.h>
using namespace std;
struct Node { int value; } *none;
int table[3][4], kind, zero; vector<int> two(2), nothing; int* block = new int[2];
int huge(int i) { int local[5000000]; return local[i]; }
void through(int* row) { row[4] = 1; }
void f(int n) {
  if (n == 2) switch (kind) {
    case 1: two[n + 3] = 1;
    case 2: table[1][n - 3] = 1;
    case 3: n = n / zero;
    case 4: huge(n);
    case 5: n = none->value;
    case 6: nothing.pop_back();
    case 7: two.at(9);
    case 8: assert(n < 2);
    case 9: block[n]++;
    case 10: through(table[0]);
    case 11: for (;;) cout << string(999, 'x');
    case 12: for (;;) new char[100000000];
    case 13: while (true) {}
  }
  f(n + 1);
}
int main() { cin >> kind; puts("before"); f(0); }`;
  for (const [kind, message] of [
    [1, "Line 9: index 5 is out of range: two goes from 0 to 1."],
    [2, "Line 10: index -1 is out of range: table[1] goes from 0 to 3."],
    [3, "Line 11: division by zero."],
    [4, "Line 12: stack overflow."],
    [5, "Line 13: none is a null pointer"],
    [6, "Line 14: vector::pop_back called on an empty vector"],
    [7, "Line 15: std::out_of_range"],
    [8, "Line 16: Assertion failed: n < 2"],
    [9, "Line 17: index 2 is out of range: block goes from 0 to 1."],
    [10, "Line 6: index 4 is out of range: row goes from 0 to 3."],
    [11, "Line 19: stopped after 100,000 characters"],
    [12, "Line 20: stopped, because it needs over 512 MB"],
    [13, "Line 21: stopped after 3 seconds"],
    [14, "stopped 300 calls deep"],
  ]) {
    const { error, totals, output, refusal } = await recorded(library, source, { input: String(kind) });
    expect.soft(refusal ?? error?.message).toContain(message);
    expect.soft([totals?.calls >= 3, output?.slice(0, 7)], message).toEqual([true, "before\n"]);
  }
  expect((await recorded(library, source)).refusal).toMatch(/^Line 25: .*more input/);
});

test("a compile error is in Clang's words, at the program's own line", async ({ library }) => {
  const withLine = (line) =>
    `#include <bits/stdc++.h>\n#define TWICE(x) \\\n  x; x\nusing namespace std;\nvoid f(int n) {\n  ${line}\n  f(n);\n}\nint main() { f(0); }`;
  for (const [line, message] of [
    ["int a = 1", "Line 6: expected ';' at end of declaration"],
    ["TWICE(cuont++);", /^Line 6: use of undeclared identifier 'cuont'/],
    ["struct P {} p[2]; sort(p, p + 2);", /^Line 6: invalid operands to binary expression \('(const )?P'/],
    ["try { throw 1; } catch (int) {}", /^Line 6: cannot use .* Exceptions do not work here\.$/],
    ["void missing(); missing();", "Line 6: undefined symbol: missing()"],
    ['\n#include "mine.h"', "Line 7: 'mine.h' file not found"],
  ])
    expect.soft((await recorded(library, withLine(line))).refusal).toMatch(message);

  const inC = "#include <stdio.h>\nvoid try(int new) {\n  try(nwe);\n}";
  expect((await recorded(library, inC)).refusal).toMatch(/^Line 3: use of undeclared identifier 'nwe'/);

  const { source } = PROGRAMS.find(({ call }) => call);
  expect((await recorded(library, source)).refusal).toContain("Solution().permute(nums)");
  expect((await recorded(library, source, { call: 'nums = "abc"' })).refusal).toMatch(/^In the call: expected a list/);
  expect((await recorded(library, source, { call: "permute(nums)" })).refusal).toMatch(
    /^In the call: use of undeclared/,
  );
  const call = "vector<int> one{7}; Solution().permute(one)";
  expect((await recorded(library, source, { call })).output).toBe("[[7]]\n");
});

test("a program that cannot be instrumented runs as it is, and says so", async ({ open, player, button }) => {
  const source = `#include <cstdio>
int f(int n) { if (n == 0) goto end; int m; m = f(n - 1); { int k; for (k = 0; k < 1; k++) { if (!n) { end: return 0; } f(0); } } return m + 1; }
int main() { printf("%d", f(3)); }`;
  await open(linkTo({ source, input: "" }));
  await button("Run").click();
  await expect(player.locator(".hint")).toContainText("could not be recorded", { timeout: 120_000 });
  await expect(player.locator(".printed pre")).toHaveText("3");
});

test("only the used part of a large array is drawn, and numbered as the program does", async ({ library }) => {
  const pictureOf = async ({ source, input }) => (await recorded(library, source, { input })).state.picture;
  expect(await pictureOf(QUEENS)).toMatchObject({ checkered: true, rows: 4, first: 1 });
  const wall = { spot: 4, mark: "wall", text: "" };
  expect(await pictureOf(PROGRAMS[1])).toMatchObject({ rows: 3, columns: 3, first: 1, cells: [wall] });
  const sudoku = PROGRAMS.find(({ title }) => title === "a sudoku from 1");
  expect(await pictureOf(sudoku)).toMatchObject({ rows: 4, columns: 4, first: 1, block: 2 });

  const island = `g = [[0,0,0],[0,1,1],[0,1,1]]
def sink(r, c):
    if not (0 <= r < 3 and 0 <= c < 3) or not g[r][c]: return
    g[r][c] = 0
    for a, b in ((0,1),(1,0),(0,-1),(-1,0)): sink(r + a, c + b)
sink(1, 1)`;
  const { state } = await record(library, { problem: "python", source: island });
  expect(state.picture).toMatchObject({ rows: 3, columns: 3, first: 0 });
});

test("the compiler is fetched on Run, says its size, and can be tried again", async ({
  page,
  host,
  player,
  button,
  problems,
}) => {
  const server = await host("");
  const parts = () => server.requests.filter((url) => url.includes("/cpp/part-"));
  await page.goto(`${server.url}/backtrack-viz.html#${linkTo(QUEENS)}`);
  await player.locator(".cm-content").click();
  await expect(player.getByRole("status").filter({ hasText: /Run downloads the compiler: \d\d MB/ })).toBeVisible();
  expect(parts()).toEqual([]);

  await page.route("**/part-20.js", (route) => route.abort(), { times: 1 });
  await button("Run").click();
  await expect(player.locator(".hint")).toContainText("part-20.js did not load", { timeout: 120_000 });
  await button("Run").click();
  await expect(player.locator(".position")).toContainText("/ 112", { timeout: 120_000 });
  expect(parts().length).toBe(new Set(parts()).size);
  problems.splice(0, Infinity, ...problems.filter((problem) => !/part-20|ERR_FAILED/.test(problem)));

  // Another input needs no compiler.
  await page.locator("iframe").evaluateAll((frames) => frames.map((frame) => frame.remove()));
  await page.getByLabel("Input", { exact: true }).fill("5");
  const fetched = parts().length;
  await button("Run").click();
  await expect(player.locator(".position")).toContainText("/ 391");
  expect(parts()).toHaveLength(fetched);
});

test("Stop ends a compile that is stuck, and the next program compiles", async ({ page, open, player, button }) => {
  const stuck =
    "template<int N, class T> struct A { A<N - 1, T*> a; A<N - 1, T[1]> b; }; template<class T> struct A<0, T> {}; A<28, int> a;";
  await open(linkTo({ source: stuck, input: "" }));
  await button("Run").click();
  await expect(player.locator(".workbench")).toContainText("Compiling", { timeout: 120_000 });
  await button("Stop").click();
  await expect(player.locator(".hints")).toHaveText("Stopped.");
  expect((await recorded(page, QUEENS.source, { input: "4" })).totals.solutions).toBe(2);
});

test("a program has no file, and nothing to import but its input and output", async ({ library }) => {
  const down = "void f(int n) { if (n) f(n - 1); }";
  const files = `#include <cstdio>\n${down} int main() { f(1); printf("%d", !fopen("/prelude.pch", "r") + !fopen("a", "w")); }`;
  expect((await recorded(library, files)).output).toBe("2");
  const reaching = `[[clang::import_module("recorder"), clang::import_name("constructor")]] void out(); ${down} int main() { f(1); out(); }`;
  expect((await recorded(library, reaching)).refusal).toMatch(/LinkError/);
});

test("each starting point runs, and gives the built-in problem's tree", async ({ page, open, player, button }) => {
  await open("problem=cpp");
  const examples = page.getByLabel("Start from…");
  for (const [index, problem] of PROBLEMS.entries()) {
    await examples.selectOption({ index: index + 1 });
    await button("Run").click();
    await expect(player.locator(".hints"), problem).toContainText("No hint was found", { timeout: 120_000 });
    const [own, builtIn] = await player.evaluate(async (element, problem) => {
      await element.seek(Infinity);
      return [element.state.counts, await (await BacktrackViz.search({ problem })).totals()];
    }, problem);
    expect(own, problem).toEqual(builtIn);
  }
});

test("no file is too large for a static host", () => {
  const sizes = readdirSync("dist/cpp").map((name) => statSync(`dist/cpp/${name}`).size);
  expect(Math.max(...sizes)).toBeLessThan(5_000_000);
});
