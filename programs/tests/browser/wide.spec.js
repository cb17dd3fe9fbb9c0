// Programs with very long choice lists, and those at the limits of a program.
import { expectBounded, sweep, watchMemory } from "../../../tests/browser/bounded.js";
import { expect as base, test, violations } from "../../../tests/browser/support.js";
import { record } from "./support.js";

const expect = base.configure({ timeout: 120_000 });
test.describe.configure({ timeout: 240_000 });

/** In each, the loop on line 4 forgets to move `i` on before `continue`. */
const STUCK = {
  python: `path = []
def go():
    i = 0
    while i < 2:
        if i in path: continue
        path.append(i); go(); path.pop()
        i += 1
go()`,
  javascript: `const path = [];
function go() {
  let i = 0;
  while (i < 2) {
    if (path.includes(i)) continue;
    path.push(i); go(); path.pop();
    i++;
  }
}
go();`,
  cpp: `vector<int> path;
void go() {
  int i = 0;
  while (i < 2) {
    if (count(path.begin(), path.end(), i)) continue;
    path.push_back(i); go(); path.pop_back();
    i++;
  }
}
int main() { go(); }`,
};
const NEVER_MOVES_ON = { en: "The loop at line 4 never moves on", zh: "第 4 行的循环停在原地" };

const FACTORS = `const results = [], path = [];
function split(n, start) {
  if (n === 1) return results.push([...path]);
  for (let d = start; d <= n; d++) {
    if (n % d !== 0) continue;
    path.push(d);
    split(n / d, d);
    path.pop();
  }
}
split(30030, 2);`;

const query = (settings) => new URLSearchParams({ problem: "javascript", ...settings }).toString();

async function run(page, player) {
  await page.locator(".workbench .primary").click();
  await expect.poll(() => player.evaluate((element) => element.state !== null)).toBe(true);
}

for (const [problem, source] of Object.entries(STUCK)) {
  test(`a ${problem} loop that never moves on is named, and its run ends there`, async ({ library }) => {
    for (const [lang, words] of Object.entries(NEVER_MOVES_ON)) {
      const { error, totals } = await record(library, { problem, source, lang });
      expect(error).toMatchObject({ line: 4, step: totals.steps, message: expect.stringContaining(words) });
      expect(totals).toMatchObject({ calls: 2, rejects: 3 });
    }
  });
}

test("a stuck loop is named inside a class, and while it keeps storing results", async ({ library }) => {
  const source = `class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        self.results = []
        def go(i, path):
            self.results.append(path[:])
            while i < len(nums):
                go(i + 1, path + [nums[i]])
        go(0, [])
        return self.results`;
  const { error } = await record(library, { problem: "python", source, call: "nums = [1,2]" });
  expect(error.message).toContain("The loop at line 6 never moves on");
});

test("a loop is not called stuck if anything has changed, or may have changed unseen", async ({ library }) => {
  const loops = {
    "the end of a long list": ["const a = Array(500).fill(0);", "a[499]++ < 1e6"],
    "an iterator": ["const a = Array(1e6).keys();", "!a.next().done"],
    "a second field": ["const a = new (class { name = 1; count = 0; })();", "a.count++ < 1e6"],
  };
  for (const [name, [setup, condition]] of Object.entries(loops)) {
    const source = `${setup}\nfunction go(depth) { while (${condition}) if (depth > 0) go(depth); }\ngo(0);`;
    const { error } = await record(library, { problem: "javascript", source });
    expect(error.message, name).toContain("stopped after 600,000 steps");
  }
});

test("the factors of 30030 open and play, with every candidate counted", async ({ page, open, player, button }) => {
  await watchMemory(page);
  await open(query({ source: FACTORS, future: "" }));
  await run(page, player);
  await player.evaluate((element) => element.seek(1));
  await expect(page.locator(".choices .chip")).toHaveCount(12);
  await expect(page.locator(".choices")).toContainText("30,017 more");
  await expect(page.locator(".siblings")).toHaveText("+30k");
  await expect(page.locator(".legend")).toContainText("more candidates");
  expect(await violations(page)).toEqual([]);
  await sweep(page, player);
  expect(await player.evaluate((element) => element.state.counts.solutions)).toBe(203);
  await expect(page.locator(".choices")).toContainText("30,017 earlier");
  await player.evaluate((element) => element.setAttribute("speed", "max"));
  await button("Play").click();
  await expect.poll(() => player.evaluate((element) => element.state.finished)).toBe(true);
  await expectBounded(page, player);
});

test("practice on a long list offers the move that is due", async ({ page, open, player }) => {
  const source = "function go(top) { for (let d = 0; d < top; d++) if (d === 4321) go(0); }\ngo(9000);";
  await open(query({ source, practice: "" }));
  await run(page, player);
  await expect(page.locator(".moves button")).toHaveCount(12);
  await expect(page.locator(".moves .untried").first()).not.toHaveText("4321");
  await player.evaluate((element) => element.addEventListener("answer", ({ detail }) => (window.given = detail)));
  await page.locator(".moves button", { hasText: "4321" }).click();
  expect(await page.evaluate(() => window.given)).toMatchObject({ choice: 4321, correct: true });
});

const AT_THE_LIMITS = {
  "600,000 steps in one call": [
    "function go(n) { for (let i = 0; i < n; i++) if (i < 0) go(0); }\ngo(1e6);",
    "600,000 steps",
  ],
  "150,000 calls from one": ["function go(n) { for (let i = 0; i < n; i++) go(0); }\ngo(1e6);", "600,000 steps"],
  "300 wide calls deep": [
    "function go(d) { for (let i = 0; i < 2000; i++) if (i === 1500) go(d + 1); }\ngo(0);",
    "300 calls deep",
  ],
  "100,000 characters of output": [
    "function go(n) { for (let i = 0; i < n; i++) { console.log(i); go(0); } }\ngo(1e6);",
    "100,000 characters",
  ],
  "20,000 characters of source": [
    "function go(n) { if (n) go(n - 1); }\ngo(3);\n".padEnd(20_000, "// note\n"),
    "No hint",
  ],
};

for (const [name, [source, message]] of Object.entries(AT_THE_LIMITS)) {
  test(`a program with ${name} is drawn within bounds`, async ({ page, host, player }) => {
    await watchMemory(page);
    await host(`<backtrack-viz problem="javascript" future></backtrack-viz>`);
    await player.evaluate((element, code) => element.setAttribute("source", code), source);
    await run(page, player);
    await expect(page.locator(".hints")).toContainText(message);
    await sweep(page, player);
  });
}
