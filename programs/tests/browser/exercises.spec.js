// Checking a program against a built-in problem, from a script and in the player.
import { expect as base, pickProblem, test } from "../../../tests/browser/support.js";
import { check, grade } from "./support.js";

const expect = base.configure({ timeout: 45_000 });

const COMBINE = {
  python: `results = []
def pick(n, k, start, path):
    if len(path) == k:
        results.append(path[:])
        return
    for i in range(start, n + 1):
        path.append(i)
        pick(n, k, i + 1, path)
        path.pop()
def combine(n, k):
    pick(n, k, 1, [])
    return results
print(combine(int(input()), 2))`,
  javascript: `const results = [];
function pick(n, k, start, path) {
  if (path.length === k) {
    results.push([...path]);
    return; }
  for (let i = start; i < n + 1; i++) {
    path.push(i);
    pick(n, k, i + 1, path);
    path.pop();
  }
}
const combine = (n, k) => { pick(n, k, 1, []); return results; };
console.log(combine(4, 2));`,
  cpp: `class Solution { vector<vector<int>> results; vector<int> path;
  void pick(int n, int k, int start) {
    if (path.size() == k) {
      results.push_back(path);
      return; }
    for (int i = start; i < n + 1; i++) {
      path.push_back(i);
      pick(n, k, i + 1);
      path.pop_back();
    }
  }
public:
  vector<vector<int>> combine(int n, int k) { pick(n, k, 1); return results; }
};`,
};

const QUEENS = `function solve(n) {
  const results = [], path = [];
  function place(row) {
    if (row === n) return results.push([...path]);
    for (let col = 0; col < n; col++) {
      if (path.some((c, r) => c === col || Math.abs(c - col) === row - r)) continue;
      path.push(col);
      place(row + 1);
      path.pop();
    }
  }
  place(0);
  return results;
}`;
const UNPRUNED = `function count(n, path = []) {
  if (path.length === n) return Number(path.every((c, r) => path.every((d, s) => s <= r || (c !== d && Math.abs(c - d) !== s - r))));
  let total = 0;
  for (let col = 0; col < n; col++) total += count(n, [...path, col]);
  return total;
}`;
const SUDOKU = `bool fits(vector<vector<int>>& g, int r, int c, int d) {
  for (int i = 0; i < 9; i++) if (g[r][i] == d || g[i][c] == d || g[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == d) return false;
  return true;
}
bool solve(vector<vector<int>>& g) {
  for (int r = 0; r < 9; r++) for (int c = 0; c < 9; c++) if (!g[r][c]) {
    for (int d = 1; d <= 9; d++) if (fits(g, r, c, d)) { g[r][c] = d; if (solve(g)) return true; g[r][c] = 0; }
    return false;
  }
  return true;
}`;

const query = (settings) => new URLSearchParams({ problem: "javascript", ...settings }).toString();

for (const [problem, source] of Object.entries(COMBINE)) {
  test(`${problem}: a right program passes, and a wrong start fails on the smallest input`, async ({ library }) => {
    test.slow();
    const report = (source) => grade(library, { problem, source, exercise: "combinations" });
    expect(await report(source)).toEqual({ passed: true, cases: 24, counterexample: null });
    expect((await report(source.replace("i + 1", "start + 1"))).counterexample).toEqual({
      input: { n: 2, k: 2 },
      missing: [],
      extra: [[2, 2]],
      duplicates: [],
      error: null,
      line: 8,
    });
    const swapped = source.replace(/(combine(?: = )?\((?:int )?)n(, (?:int )?)k/, "$1k$2n");
    expect([swapped === source, (await report(swapped)).passed]).toEqual([false, true]);
    expect((await report(`${source}\n)(`)).counterexample.error).toMatch(/^Line \d+/);
  });
}

test("a grid may be filled in place, and each signature is called and fails", async ({ page, open, player }) => {
  test.slow();
  await open();
  const sudoku = (source) => grade(page, { problem: "cpp", source, exercise: "sudoku" });
  expect((await sudoku(SUDOKU)).passed).toBe(true);
  expect((await sudoku(SUDOKU.replace("d <= 9", "d < 9"))).passed).toBe(false);
  for (const exercise of ["maze", "word-search", "knapsack"]) {
    await player.evaluate((it, exercise) => it.setAttribute("exercise", exercise), exercise);
    await player.evaluate((it) => it.setAttribute("problem", "cpp"));
    await expect(page.locator(".cm-content")).toContainText(
      exercise === "knapsack" ? "int capacity" : exercise === "maze" ? "grid)" : "string word",
    );
    expect((await check(page)).counterexample.error, exercise).toBeNull();
  }
});

test("the line that waits for the current call is lit too", async ({ page, open, player }) => {
  await open(query({ exercise: "combinations", source: COMBINE.javascript.replace("i + 1", "i + 2") }));
  await check(page);
  await player.evaluate((it) => it.seek(3));
  await expect(page.locator(".cm-line.caller")).toHaveText("pick(n, k, i + 2, path);");
  await player.evaluate((it) => it.seek(1));
  await expect(page.locator(".cm-line.caller")).toHaveCount(0);
});

test("numbers that are sorted as text fail, and a function that does not fit is shown the sample", async ({
  page,
  open,
}) => {
  await open(query({ exercise: "queens", source: "function f(row) { if (row < 1) f(row + 1); }" }));
  await check(page);
  await expect(page.locator(".hints")).toHaveText(
    /not the expected one.*Input\s*n = 1\s*Expected\s*\[\[0\]\]\s*It returned\s*nothing.*calls one function with \(n\)/s,
  );
  const source = (order) => `function sums(items, target) {
    if (target === 0) return 1;
    const sorted = items.toSorted(${order});
    let total = 0;
    for (let i = 0; sorted[i] <= target; i++) total += sums(sorted.slice(i + 1), target - sorted[i]);
    return total;
  }`;
  const passes = async (order) =>
    (await grade(page, { problem: "javascript", source: source(order), exercise: "subset-sum" })).passed;
  expect([await passes("(a, b) => a - b"), await passes("")]).toEqual([true, false]);
});

test("a double click checks, pasted line numbers go, and an example gives the code back", async ({
  page,
  open,
  player,
  button,
}) => {
  await open(query({}));
  const numbered = QUEENS.split("\n").map((line, index) => `${String(index + 1).padEnd(3)}${line}`);
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, numbered.join("\n"));
  await expect(player).toHaveAttribute("source", `${QUEENS}\n`);
  await page.getByLabel("Start from…").selectOption({ index: 2 });
  await expect(page).toHaveURL(/results|packed/);
  await expect(page).not.toHaveURL(/solve/);
  await page.reload();
  await page.getByLabel("Start from…").selectOption({ index: 3 });
  await button("Bring my code back").click();
  await expect(player).toHaveAttribute("source", `${QUEENS}\n`);
  await page.getByLabel("Check against…").selectOption("queens");
  await button("Check").dblclick();
  await expect(page.locator(".hints")).toContainText("Right on all 8 cases");
});

test("a pass sets the calls beside ours, and a slow program is not a wrong one", async ({ page, open }) => {
  await open(query({ exercise: "queens", source: UNPRUNED }));
  expect(await check(page)).toMatchObject({ passed: true, cases: 6 });
  await expect(page.locator(".hints")).toContainText("For n = 5, it makes 3,906 calls where 54 will do.");
  await expect(page.locator(".hints")).toContainText("the first 6 of 8 cases");
});

test("a slow program is still checked on the cases that it can finish", async ({ library }) => {
  const slow = (answer) => `const waste = (depth) => depth && waste(depth - 1) + waste(depth - 1);
function solve(n) { waste(13); return ${answer}; }`;
  const check = (source) => grade(library, { problem: "javascript", exercise: "queens", source });
  expect(await check(slow("[1, 0, 0, 2, 10, 4, 40, 92][n - 1]"))).toMatchObject({ passed: true, cases: 8 });
  expect(await check(slow("[1, 0, 0, 2, 10, 4, 41, 92][n - 1]"))).toMatchObject({ passed: false, cases: 6 });
  expect(await check(slow("1"))).toMatchObject({ passed: false, cases: 1 });
});

test("code outlasts its tab, is only offered to the next reader, and can be forgotten", async ({ page, host }) => {
  const { url } = await host(`<backtrack-viz problem="javascript" exercise="queens"></backtrack-viz>`);
  async function visit() {
    const tab = await page.context().newPage();
    await tab.goto(url);
    await expect(tab.locator(".cm-content")).toContainText("function solve(n)");
    return { tab, editor: tab.locator(".cm-content"), link: (name) => tab.getByRole("button", { name }) };
  }
  const [older, newer] = [await visit(), await visit()];
  await older.editor.fill("// older");
  await expect(older.tab.locator("backtrack-viz")).toHaveAttribute("source", "// older");
  await older.tab.close();
  await newer.editor.fill("// newer");
  await expect(newer.tab.locator("backtrack-viz")).toHaveAttribute("source", "// newer");
  await newer.tab.close();

  const next = await visit();
  await next.link("Open code from an earlier visit").click();
  await expect(next.editor).toHaveText("// newer");
  await next.link("Bring my code back").click();
  await expect(next.editor).toHaveText("// older");

  await (await visit()).link("Forget it").click();
  const last = await visit();
  await expect(last.link("Hand in")).toBeVisible();
  await expect(last.link("Open code from an earlier visit")).toHaveCount(0);
});

test("full-width punctuation is named where it breaks the code, and not inside a string", async ({
  page,
  open,
  button,
}) => {
  await open(query({ source: 'console.log("好，"）;', lang: "zh" }));
  await button("运行").click();
  await expect(page.locator(".hint.advice")).toHaveText("代码里不能用全角的「）」，请改成半角的「)」。");
});

test("an exercise opens with a signature and no listing, and stays in another language", async ({ page, open }) => {
  await open(query({ exercise: "problem=subset-sum;reuse", lang: "zh" }));
  await expect(page.locator(".statement")).toContainText("可以使用任意多次");
  await expect(page.locator(".cm-content")).toContainText("function solve(items, target)");
  await expect(page.locator(".starters, .start")).toHaveCount(0);
  expect((await check(page, "检查")).passed).toBe(false);
  await expect(page.locator(".hints")).toContainText("实际返回无");
  await pickProblem(page, "python");
  await expect(page.locator(".cm-content")).toContainText("def solve(items, target):");
});

test("a paste replaces a signature that arrived after the reader had turned to the editor", async ({
  page,
  open,
  player,
}) => {
  const editor = page.locator(".cm-content");
  await open(query({}));
  await editor.focus();
  await player.evaluate((element) => element.setAttribute("exercise", "queens"));
  await expect(editor).toContainText("function solve(n)");
  await page.keyboard.insertText(QUEENS);
  await expect(player).toHaveAttribute("source", QUEENS);
});

test("typing adds to a signature that was there before the reader turned to the editor", async ({
  page,
  open,
  player,
}) => {
  const editor = page.locator(".cm-content");
  await open(query({ exercise: "queens" }));
  await expect(editor).toContainText("function solve(n)");
  await editor.press("x");
  await expect(player).toHaveAttribute("source", /^xfunction solve\(n\)/);
});

test("a learner picks what to check against, and can stop a check", async ({ page, open, button }) => {
  await open(query({ source: QUEENS.replace("place(0)", "while (true);") }));
  await page.getByLabel("Check against…").selectOption("queens");
  await button("Check").click();
  await button("Stop").click();
  await expect(page.locator(".hints")).toHaveText("Stopped.");
  expect((await check(page)).counterexample.error).toContain("without a step");
});

test("a bad exercise is named, and the program stays", async ({ page, open }) => {
  await open(query({ exercise: "chess", source: QUEENS }));
  await expect(page.locator(".statement")).toContainText('exercise = "chess": it must be one of queens');
  await expect(page.locator(".cm-content")).toContainText("function place(row)");
  await expect(grade(page, { problem: "queens" })).rejects.toThrow("grade needs an exercise");
});

test("undo does not empty a program that the page has opened with", async ({ page, open, player }) => {
  await open(query({ source: QUEENS }));
  await page.locator(".cm-content").press("ControlOrMeta+z");
  await page.keyboard.type(" ");
  await expect(player).toHaveAttribute("source", ` ${QUEENS}`);
});

test("a count that is passed down is blamed at its line", async ({ page, open }) => {
  const source = `function count(n) {
  const place = (row, found) => {
    if (row === n) found++;
    else for (let col = 0; col < n; col++) place(row + 1, found);
  };
  let found = 0;
  place(0, found);
  return found;
}`;
  await open(query({ exercise: "queens", source }));
  await check(page);
  await expect(page.locator(".hint")).toContainText(
    "Line 3: this change is lost when the call returns. found becomes 1",
  );
});

test("an undo that leaves a change in place does not claim to take all back", async ({
  page,
  open,
  player,
  button,
}) => {
  const source = `const path = [], used = [false, false];
function order() {
  for (let i = 0; i < 2; i++) if (!used[i]) { used[i] = true; path.push(i); order(); path.pop(); }
}
order();`;
  for (const [text, said] of [
    [source, "takes back some of what it changed"],
    [source.replace("path.pop();", "path.pop(); used[i] = false;"), "takes back what it changed"],
  ]) {
    await open(query({ source: text }));
    await button("Run").click();
    await expect(page.locator(".hints")).not.toBeEmpty();
    await player.evaluate((it) => it.seek(10));
    await expect(page.locator(".sentence")).toContainText(said);
  }
});
