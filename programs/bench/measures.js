// Runs in the page after bench/measures.js, and uses its helpers.
const samples = {
  /** A Python program that mostly writes to lists, which is the most costly thing to record. */
  permutationsProgram: (n) => `
results, path, used = [], [], [False] * ${n}
def extend():
    if len(path) == ${n}:
        results.append(path[:])
        return
    for item in range(${n}):
        if used[item]:
            continue
        used[item] = True; path.append(item)
        extend()
        used[item] = False; path.pop()
extend()`,

  /** Queens with three sets, as a learner would write it. */
  queensProgram: {
    python: (n) => `
cols, sums, gaps, path, results = set(), set(), set(), [], []
def place(row):
    if row == ${n}:
        results.append(path[:])
        return
    for col in range(${n}):
        if col in cols or row + col in sums or row - col in gaps:
            continue
        cols.add(col); sums.add(row + col); gaps.add(row - col); path.append(col)
        place(row + 1)
        cols.remove(col); sums.remove(row + col); gaps.remove(row - col); path.pop()
place(0)`,
    javascript: (n) => `
const cols = new Set(), sums = new Set(), gaps = new Set(), path = [], results = [];
function place(row) {
  if (row === ${n}) return results.push([...path]);
  for (let col = 0; col < ${n}; col++) {
    if (cols.has(col) || sums.has(row + col) || gaps.has(row - col)) continue;
    cols.add(col); sums.add(row + col); gaps.add(row - col); path.push(col);
    place(row + 1);
    cols.delete(col); sums.delete(row + col); gaps.delete(row - col); path.pop();
  }
}
place(0);`,
    cpp: (n) => `
#include <bits/stdc++.h>
using namespace std;
int n = ${n};
set<int> cols, sums, gaps;
vector<int> path;
vector<vector<int>> results;
void place(int row) {
  if (row == n) return results.push_back(path);
  for (int col = 0; col < n; col++) {
    if (cols.count(col) || sums.count(row + col) || gaps.count(row - col)) continue;
    cols.insert(col); sums.insert(row + col); gaps.insert(row - col); path.push_back(col);
    place(row + 1);
    cols.erase(col); sums.erase(row + col); gaps.erase(row - col); path.pop_back();
  }
}
int main() { if (!n) cin >> n; place(0); }`,
  },

  /** The queens program, wrapped as the answer to an exercise. */
  queensSolution(language) {
    const search = this.queensProgram[language]("size").replace(/\n.*place\(0\).*$/, "\n");
    return {
      python: `${search}def solve(n):\n    global size\n    size = n\n    place(0)\n    return results`,
      javascript: `let size;${search}function solve(n) { size = n; place(0); return results; }`,
      cpp: `${search.replace("= size", "")}auto solve(int size) { n = size; place(0); return results; }`,
    }[language];
  },
};

Object.assign(window.measures, {
  /** From Run to the frame that shows the tree, once the language has loaded. */
  async program(problem, n, isInput) {
    await loadScript();
    const player = addPlayer({ problem, input: "1", source: samples.queensProgram[problem](isInput ? 0 : 1) });
    const until = async (find) => {
      while (!find()) await nextFrame();
      return find();
    };
    const run = async () => {
      (await until(() => player.shadowRoot.querySelector(".workbench .primary"))).click();
      await until(() => player.state && player.shadowRoot.querySelector(".node"));
      await nextFrame();
    };
    const [loading] = await time(run);
    if (isInput) player.setAttribute("input", n);
    else player.setAttribute("source", samples.queensProgram[problem](n));
    // A learner takes longer than this to edit, and a spare interpreter starts meanwhile.
    await new Promise((resolve) => setTimeout(resolve, 3000));
    const longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
    const [elapsed] = await time(run);
    await nextFrame();
    const tasks = longTasks.map(({ duration }) => ms(duration)).join(", ") || "none";
    await player.seek(Infinity);
    const { steps } = await (await search({ n })).totals();
    if (player.step !== steps && player.step < 500_000) throw new Error(`${player.step} is not ${steps}`);
    return `${player.step} steps in ${ms(elapsed)}, after ${ms(loading)} to load; tasks over 50 ms: ${tasks}`;
  },

  /** From Check to the verdict on screen, for a right program and for one with a bug that no small edit repairs. */
  async verdict(problem) {
    await loadScript();
    const right = samples.queensSolution(problem);
    const player = addPlayer({ problem, exercise: "queens" });
    const check = async (source) => {
      player.setAttribute("source", source);
      await new Promise((resolve) => setTimeout(resolve, 4000));
      const reported = time(() => new Promise((resolve) => player.addEventListener("verdict", resolve)));
      const [shown] = await time(async () => {
        player.shadowRoot.querySelector(".workbench .primary").click();
        while (!player.shadowRoot.querySelector(".ruling")) await nextFrame();
        await nextFrame();
      });
      return [shown, (await reported)[0]].map(ms);
    };
    const [first] = await check(right);
    const [passed] = await check(`${right}\n`);
    const [failed, searched] = await check(right.replaceAll("row + col", "row - col"));
    return `${passed} right, ${failed} wrong, ${searched} to try every edit; ${first} with loading`;
  },

  /**
   * The program times itself five times with recording, and five times without. Code that is passed to `exec` is not
   * recorded.
   */
  async pythonOverhead(problem, n) {
    const program = { queens: samples.queensProgram.python, permutations: samples.permutationsProgram }[problem](n);
    const timed = (code) => `start = time.perf_counter()\n${code}\nprint(time.perf_counter() - start)\n`;
    const round = timed(`exec(${JSON.stringify(program)}, {})`) + timed(program);
    const { output, error } = await search({ problem: "python", source: `import time\n${round.repeat(5)}` });
    if (error) throw new Error(error.message);
    const times = output.trim().split("\n");
    const fastest = (side) => 1000 * Math.min(...times.filter((_, index) => index % 2 === side));
    const plain = fastest(0);
    const recorded = fastest(1);
    return `${ms(recorded)} recorded, ${ms(plain)} plain: ${(recorded / plain).toFixed(1)} times`;
  },

  async javascriptRate(n) {
    const source = `const start = Date.now();${samples.queensProgram.javascript(n)}console.log(Date.now() - start);`;
    const run = await search({ problem: "javascript", source });
    return `${((await run.totals()).steps / run.output / 1000).toFixed(1)} million steps a second`;
  },
});
