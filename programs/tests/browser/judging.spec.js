// The forms of program that a check takes, and exercises that come with their own cases.
import { expect as base, test, violations } from "../../../tests/browser/support.js";
import { check, grade, openProgram } from "./support.js";

const expect = base.configure({ timeout: 45_000 });

/** Right programs, by the form that they stand for. */
const FORMS = {
  "a whole program": {
    exercise: "queens",
    python: `import sys
n, ways, col = int(input("n? ")), 0, []
def place(row):
    global ways
    if row == n:
        ways += 1
        return
    for c in range(n):
        if all(c != q and abs(c - q) != row - r for r, q in enumerate(col)):
            col.append(c); place(row + 1); col.pop()
place(0)
print("done", file=sys.stderr)
print(ways)`,
    javascript: `const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
lines.question("n? ", (text) => {
  const n = Number(text), col = [];
  (function place(row) {
    if (row === n) return console.log(col.join(" "));
    for (let c = 0; c < n; c++)
      if (col.every((q, r) => c !== q && Math.abs(c - q) !== row - r)) { col.push(c); place(row + 1); col.pop(); }
  })(0);
  console.error("done");
});`,
    cpp: `#include <cstdio>
int n, ways, col[12];
void place(int row) {
    if (row > n) { ways++; return; }
    for (int c = 1; c <= n; c++) {
        bool ok = true;
        for (int r = 1; r < row; r++) if (col[r] == c || col[r] - c == row - r || c - col[r] == row - r) ok = false;
        if (ok) { col[row] = c; place(row + 1); }
    }
}
int main() { scanf("%d", &n); place(1); printf("%d", ways); }`,
  },
  "a sudoku of characters": {
    exercise: "sudoku",
    python: `def solve(board):
    for r, c in ((r, c) for r in range(9) for c in range(9) if board[r][c] == "."):
        seen = board[r] + [row[c] for row in board] + [board[r - r % 3 + i // 3][c - c % 3 + i % 3] for i in range(9)]
        for d in set("123456789") - set(seen):
            board[r][c] = d
            if solve(board): return True
        board[r][c] = "."
        return False
    return True`,
    javascript: `function solveSudoku(board) {
  const fits = (r, c, d) => board.every((line, i) => line[c] !== d && board[r][i] !== d && board[r - r % 3 + (i / 3 | 0)][c - c % 3 + i % 3] !== d);
  for (let r = 0; r < 9; r++) for (let c = 0; c < 9; c++) if (board[r][c] === ".") {
    for (const d of "123456789") if (fits(r, c, d)) { board[r][c] = d; if (solveSudoku(board)) return true; board[r][c] = "."; }
    return false;
  }
  return true;
}`,
    cpp: `bool go(vector<vector<char>>& b, int at) {
  if (at == 81) return true;
  int r = at / 9, c = at % 9;
  if (b[r][c] != '.') return go(b, at + 1);
  for (char d = '1'; d <= '9'; d++) {
    bool ok = true;
    for (int i = 0; i < 9; i++) ok &= b[r][i] != d && b[i][c] != d && b[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] != d;
    if (ok) { b[r][c] = d; if (go(b, at + 1)) return true; b[r][c] = '.'; }
  }
  return false;
}
void solveSudoku(vector<vector<char>>& board) { go(board, 0); }`,
  },
  "a graph as a matrix": {
    exercise: "coloring",
    python: `def paint(joined, m, done=()):
    if len(done) == len(joined): return 1
    free = [c for c in range(m) if all(not joined[len(done)][u] or c != d for u, d in enumerate(done))]
    return sum(paint(joined, m, done + (c,)) for c in free)`,
    javascript: `function paint(joined, m) {
  const colour = joined.map(() => 0), all = [];
  const go = (v) => {
    if (v === joined.length) return all.push([...colour]);
    for (let c = 1; c <= m; c++)
      if (joined[v].every((edge, u) => !edge || colour[u] !== c)) { colour[v] = c; go(v + 1); colour[v] = 0; }
  };
  go(0);
  return all;
}`,
    cpp: `int colour[9];
bool paint(vector<vector<int>>& joined, int m, int v = 0) {
  if (v == joined.size()) return true;
  for (int c = 1; c <= m; c++) {
    bool ok = true;
    for (int u = 0; u < v; u++) ok &= !joined[v][u] || colour[u] != c;
    colour[v] = c;
    if (ok && paint(joined, m, v + 1)) return true;
  }
  return false;
}`,
  },
  "results in a list that is passed in, beside a test": {
    exercise: "subsets",
    python: `def pick(nums, start, path, out):
    out.append(path[:])
    for i in range(start, len(nums)):
        pick(nums, i + 1, path + [nums[i]], out)
def test(nums):
    out = []
    pick(nums, 0, [], out)
    assert len(out) == 8
test([1, 2, 3])`,
    javascript: `function pick(nums, start, path, out) {
  out.push([...path]);
  for (let i = start; i < nums.length; i++) { path.push(nums[i]); pick(nums, i + 1, path, out); path.pop(); }
}
function test(nums) { const out = []; pick(nums, 0, [], out); console.assert(out.length === 8); }
test([1, 2, 3]);`,
    cpp: `void pick(vector<int>& nums, int start, vector<int>& path, vector<vector<int>>& out) {
  out.push_back(path);
  for (int i = start; i < nums.size(); i++) { path.push_back(nums[i]); pick(nums, i + 1, path, out); path.pop_back(); }
}
void test() { vector<int> nums{1, 2, 3}, path; vector<vector<int>> out; pick(nums, 0, path, out); assert(out.size() == 8); }
int main() { test(); }`,
  },
};

for (const problem of ["python", "javascript", "cpp"]) {
  test(`${problem}: the forms that people write pass`, async ({ library }) => {
    test.slow();
    for (const [form, { exercise, [problem]: source }] of Object.entries(FORMS))
      expect((await grade(library, { problem, source, exercise })).counterexample, form).toBeNull();
  });
}

test("Python 2's names and division are taken, as on a judge", async ({ library }) => {
  const source = "n = int(raw_input())\nprint(sum(i / 2 for i in xrange(n)))";
  const cases = [{ input: "4", output: "2" }];
  expect((await grade(library, { problem: "python", source, cases })).passed).toBe(true);
  const modern = source.replace("raw_", "").replace("xrange", "range");
  expect((await grade(library, { problem: "python", source: modern, cases })).counterexample.returned).toBe("3.0");
});

test("methods that are pasted without their class are called", async ({ library }) => {
  const source =
    "def subsets(self, nums):\n  return self.count(len(nums))\ndef count(self, n):\n  return 2 * self.count(n - 1) if n else 1";
  expect((await grade(library, { problem: "python", source, exercise: "subsets" })).passed).toBe(true);
});

test("one result will do where a function stops at the first", async ({ library }) => {
  const source = `function paint(joined, m) {
  const colour = joined.map(() => 0);
  const go = (v) => {
    if (v === joined.length) return true;
    for (let c = 1; c <= m; c++)
      if (joined[v].every((edge, u) => !edge || colour[u] !== c)) { colour[v] = c; if (go(v + 1)) return true; colour[v] = 0; }
    return false;
  };
  return go(0) ? colour : null;
}`;
  const passes = async (source) =>
    (await grade(library, { problem: "javascript", source, exercise: "coloring" })).passed;
  expect([await passes(source), await passes(source.replace("? colour", "? colour.fill(1)"))]).toEqual([true, false]);
});

test("a script is called wrong only if it has the exercise's format", async ({ page, open }) => {
  const script = FORMS["a whole program"].javascript;
  await openProgram(open, { exercise: "queens", source: script.replace("col.join", '"Found:", col.join') });
  await expect(page.locator(".statement")).toContainText(/Input\s*4\s*Output\s*1 3 0 2\s*2 0 3 1/);
  expect((await check(page)).counterexample).toMatchObject({ input: { n: 1 }, mayNotFit: true });
  await expect(page.locator(".ruling")).toHaveText(
    /^Its answer is not.*Input\s*1\s*Expected\s*0\s*It printed\s*Found: 0/s,
  );
  expect(await violations(page)).toEqual([]);

  await openProgram(open, { exercise: "queens", source: script.replace("let c = 0", "let c = row === 1 ? 1 : 0") });
  await check(page);
  await expect(page.locator(".hints")).toHaveText(/Wrong for n = 4.*Missing \[2, 0, 3, 1\].*Line 6: /s);
});

const STRINGS = `function strings(n, path = "") {
  if (path.length === n) return [path];
  const all = [];
  for (const bit of "01") {
    if (bit === "1" && path.endsWith("1")) continue;
    all.push(...strings(n, path + bit));
  }
  return all;
}`;
const PRINTS = `${STRINGS}\nconsole.log(strings(Number(readline())).reverse().join("\\n"));`;

test("own cases take a script or a function, in any order unless they say otherwise", async ({ library }) => {
  const report = (source, cases) => grade(library, { problem: "javascript", source, cases });
  const both = [
    { input: "2", output: "00\n01\n10" },
    { call: "n = 1", output: '["0", "1"]' },
  ];
  for (const source of [STRINGS, PRINTS]) expect((await report(source, both)).passed).toBe(true);
  expect((await report(PRINTS, [{ ...both[0], order: "fixed" }])).counterexample).toMatchObject({
    input: "2",
    misordered: true,
  });
  await expect(report(STRINGS, [both[1], { call: "n = 2" }])).rejects.toThrow("Case 2 must have an output");
});

test("a failure on own cases opens the smallest, and its cause", async ({ page, open, player }) => {
  const cases = JSON.stringify([
    { call: "n = 3", output: ["000", "001", "010", "100", "101"] },
    { call: "n = 2", output: ["00", "01", "10"] },
    { call: "n = 1", output: ["0", "1"] },
  ]);
  const statement = "No <b>two</b> ones in a row.";
  await openProgram(open, { cases, statement, source: STRINGS.replace('endsWith("1")', 'endsWith("0")') });
  await expect(page.locator(".statement")).toContainText(statement);
  expect((await check(page)).counterexample).toMatchObject({ input: { n: 2 }, missing: ["01"], extra: ["11"] });
  await expect(page.locator(".hints")).toHaveText(/Wrong for n = 2.*Line \d/s);
  expect(await player.evaluate((it) => it.state.step)).toBeGreaterThan(0);
});
