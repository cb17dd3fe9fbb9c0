// Finding the line of a bug by trying small edits.
import { expect as base, test, violations } from "../../../tests/browser/support.js";
import { check, grade, openProgram } from "./support.js";

const expect = base.configure({ timeout: 45_000 });

/** Distinct orders, line for line the same in each language. */
const ORDERS = {
  python: `def orders(a):
    a.sort()
    out, path, used = [], [], [False] * len(a)
    def go(depth):
        if depth == len(a): out.append(path[:])
        for i in range(len(a)):
            if used[i]: continue
            if i > 0 and a[i] == a[i - 1] and not used[i - 1]: continue
            used[i] = True
            path.append(a[i])
            go(depth + 1)
            path.pop()
            used[i] = False
    go(0)
    return out
print(orders([int(it) for it in "12"]))`,
  javascript: `function orders(a) {
  a.sort((a, b) => a - b);
  const out = [], path = [], used = [];
  function go(depth) {
    if (depth == a.length) out.push([...path]);
    for (let i = 0; i < a.length; i++) {
      if (used[i]) continue;
      if (i > 0 && a[i] == a[i - 1] && !used[i - 1]) continue;
      used[i] = true;
      path.push(a[i]);
      go(depth + 1);
      path.pop();
      used[i] = false; } }
  go(0);
  return out; }`,
  cpp: `vector<vector<int>> orders(vector<int> a) {
  sort(a.begin(), a.end());
  vector<vector<int>> out; vector<int> path; vector<bool> used(a.size());
  function<void(int)> go = [&](int depth) {
    if (depth == a.size()) out.push_back(path);
    for (int i = 0; i < a.size(); i++) {
      if (used[i]) continue;
      if (i > 0 && a[i] == a[i - 1] && !used[i - 1]) continue;
      used[i] = true;
      path.push_back(a[i]);
      go(depth + 1);
      path.pop_back();
      used[i] = false; } };
  go(0);
  return out; }`,
};

/** Whole programs that print the strings of n bits with no two ones in a row. Line 4 goes one level too deep. */
const BITS = {
  python: `n = int(input())
def go(bits):
    # One string a line.
    if len(bits) > n: return print(bits)
    go(bits + "0")
    if not bits.endswith("1"): go(bits + "1")
go("")`,
  javascript: `const n = Number(require("fs").readFileSync(0, "utf8"));
function go(bits) {
  // One string a line.
  if (bits.length > n) return console.log(bits);
  go(bits + "0");
  if (!bits.endsWith("1")) go(bits + "1");
}
go("");`,
  cpp: `#include <stdio.h>
int n; char bits[9];
void try(int k) {
  if (k > n) { puts(bits); return; }
  bits[k] = '0'; try(k + 1);
  if (k == 0 || bits[k - 1] != '1') { bits[k] = '1'; try(k + 1); }
}
main() { scanf("%d", &n); try(0); }`,
};
const BIT_CASES = [
  { input: "1", output: "0\n1" },
  { input: "2", output: "00\n01\n10" },
  { input: "3", output: "000\n001\n010\n100\n101" },
];

for (const [problem, source] of Object.entries(ORDERS)) {
  test(`${problem}: a skip that lacks a clause is named, and so is a bug in a whole program`, async ({ library }) => {
    test.slow();
    const lineOf = async (settings) => (await grade(library, { problem, ...settings })).counterexample.line;
    const lacking = source.replace(/ (and not |&& !)used\[i - 1\]/, "");
    expect(await lineOf({ source: lacking, exercise: "permutations;items=1,1,2" })).toBe(8);
    expect(await lineOf({ source: BITS[problem], cases: BIT_CASES })).toBe(4);
  });
}

test("cpp: edits whose types clash do not take the others with them", async ({ library }) => {
  const source = `void spell(string word, int at, map<char, string>& twins, string& held, vector<string>& out) {
  if (at == word.size()) { out.push_back(held); return; }
  string options = twins[word[at]];
  for (int i = 0; i <= options.size(); i++) {
    held.push_back(options[i]);
    spell(word, at + 1, twins, held, out);
    held.pop_back();
  }
}
vector<string> spellings(string word) {
  map<char, string> twins = {{'a', "aA"}, {'b', "bB"}};
  string held; vector<string> out;
  spell(word, 0, twins, held, out);
  return out;
}`;
  const cases = [
    { call: 'word = "a"', output: '["a", "A"]' },
    { call: 'word = "ab"', output: '["ab", "aB", "Ab", "AB"]' },
  ];
  expect((await grade(library, { problem: "cpp", source, cases })).counterexample.line).toBe(4);
});

test("an undo that is missing between two calls is named at its change", async ({ library }) => {
  const source = `def sums(items, target):
    out = []
    def go(i, held, total):
        if total == target:
            out.append(held.copy())
            return
        if i >= len(items) or total > target:
            return
        held.append(items[i])
        go(i, held, total + items[i])
        go(i + 1, held, total)
    go(0, [], 0)
    return out`;
  const { counterexample } = await grade(library, { problem: "python", source, exercise: "subset-sum;reuse" });
  expect(counterexample.line).toBe(9);
});

const SWAPS = `function orders(a) {
  const out = [];
  function go(start) {
    if (start === a.length) { out.push([...a]); return; }
    for (let i = start; i < a.length; i++) {
      [a[i], a[start]] = [a[start], a[i]];
      go(i + 1);
      [a[i], a[start]] = [a[start], a[i]];
    }
  }
  go(0);
  return out;
}`;
const UNSORTED = `function subsets(a) {
  const out = [];
  (function go(from, held) {
    out.push(held);
    for (let i = from; i < a.length; i++) {
      if (i > from && a[i] === a[i - 1]) continue;
      go(i + 1, [...held, a[i]]);
    }
  })(0, []);
  return out;
}`;
const PACK = `function pack(weights, values, capacity) {
  let best = 0;
  function go(i, room, value, rest) {
    best = Math.max(best, value);
    if (i === weights.length) return;
    if (value + rest <= best) return;
    if (weights[i] <= room) go(i + 1, room - weights[i], value + values[i], rest - values[i]);
    go(i + 1, room, value, rest - values[i]);
  }
  go(0, capacity, 0, values.reduce((a, b) => a + b));
  return best;
}`;

test("only the line that an edit repairs is underlined, and the edit is shown on request", async ({
  page,
  open,
  button,
}) => {
  await openProgram(open, { exercise: "permutations", source: SWAPS });
  expect((await check(page)).counterexample.line).toBe(7);
  await expect(page.locator(".repair")).toContainText("Line 7: one small edit here makes the program pass the check.");
  await expect(page.locator(".cm-line.fault")).toHaveText(["go(i + 1);"]);
  await expect(page.locator(".hints")).not.toContainText("start + 1");
  await button("Show the edit").click();
  await expect(page.locator(".edit :is(del, ins)")).toHaveText(["go(i + 1);", "go(start + 1);"]);
  expect(await violations(page)).toEqual([]);

  await openProgram(open, { exercise: "subsets;items=1,1,2", source: UNSORTED, lang: "zh" });
  await check(page, "检查");
  await expect(page.locator(".repair")).toContainText("排序");
  await expect(page.locator(".fact")).toContainText("你的搜索在第");
});

test("a wrong bound and an endless recursion are named", async ({ library }) => {
  const report = (source) => grade(library, { problem: "javascript", source, exercise: "knapsack" });
  expect((await report(PACK.replace("value + rest <=", "rest <="))).counterexample.line).toBe(6);
  const endless = await report(PACK.replace("go(i + 1, room,", "go(i, room,").replace("value + rest <= best", "false"));
  expect(endless.counterexample).toMatchObject({ line: 8, error: expect.stringContaining("300 calls deep") });
});

test("if no edit works, nothing is underlined, and the tree is only described", async ({ page, open, player }) => {
  const source = "function all(n, s = '') { return s.length < n ? all(n, s + 'x') : [s, 'y']; }";
  const cases = JSON.stringify([{ call: "n = 1", output: ["a", "y"] }]);
  await openProgram(open, { cases, source });
  expect((await check(page)).counterexample.line).toBeNull();
  await expect(page.locator(".inquiry")).toContainText("None of the small edits");
  await expect(page.locator(".fact")).toContainText(/your search/i);
  await expect(player.locator(".cm-line.fault")).toHaveCount(0);
});

test("the verdict comes first, and the search for the line can be stopped", async ({ page, open, button }) => {
  // This keeps the first edit busy, so that there is time to press Stop.
  const busy = "if ((globalThis.runs = (globalThis.runs ?? 0) + 1) > 30) /(a+)+b/.test('a'.repeat(60));";
  await openProgram(open, { exercise: "permutations", source: SWAPS.replace("go(0);", `${busy} go(0);`) });
  const report = check(page);
  await expect(page.locator(".ruling")).toContainText("Wrong for items");
  await expect(page.locator(".inquiry progress")).toBeVisible();
  await button("Stop").click();
  expect((await report).counterexample.line).toBeNull();
  await expect(page.locator(".inquiry")).toHaveText("The search for the line was stopped.");
});
