// `npm run bench`: times the built files in Chromium, beside baselines that run in the same page.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { fileUrl } from "../tests/browser/support.js";
import { ADDONS } from "../tools/addons.js";
import { browserPath } from "../tools/browser.js";

const throttle = Number(process.env.THROTTLE ?? 1);
const args = ["--js-flags=--expose-gc", "--enable-precise-memory-info"];
const browser = await chromium.launch({ executablePath: browserPath(), args });
console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}, CPU throttled ${throttle}x\n`);

/** Runs one measurement of bench/measures.js in a new page, so that each starts cold. */
async function measure(name, ...args) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: throttle });
  await page.goto(fileUrl("bench/index.html"));
  for (const addon of ADDONS) await page.addScriptTag({ path: `${addon}/bench/measures.js` });
  // A new tab is still starting its processes, and they would share the cores with the work.
  await page.waitForTimeout(700);
  const result = await page.evaluate(([name, args]) => window.measures[name](...args), [name, args]);
  await page.close();
  return result;
}

const items = (count) => ({ problem: "permutations", items: "abcdefghijklmnop".slice(0, count) });
const SUDOKU = {
  problem: "sudoku",
  grid: ".53...... ...1..9.7 89..4265. .....7... 7.....8.4 5........ 98..1..6. .....85.. .4..9..8.",
};
const PETERSEN = "0-1-2-3-4-0-5-7-9-6-8-5, 1-6, 2-7, 3-8, 4-9";
const COMPLETE = [..."abcdefghijk"].flatMap((a, index, all) => all.slice(0, index).map((b) => `${b}-${a}`)).join();
/** Seeded pseudo-random numbers from 1 to 99. */
function numbers(count, seed) {
  return Array.from({ length: count }, () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return 1 + (seed % 99);
  });
}

/** Each value is its weight plus 10, and half of the weight fits. Unrelated values would take only microseconds. */
function knapsack(seed) {
  const weights = numbers(30, seed);
  const capacity = Math.floor(weights.reduce((sum, weight) => sum + weight) / 2);
  return { problem: "knapsack", weights, values: weights.map((weight) => weight + 10), capacity };
}

/** Cities at random points of a square. */
function tour(seed) {
  const [xs, ys] = [numbers(12, seed), numbers(12, seed + 100)];
  const distance = (a, b) => Math.ceil(Math.hypot(xs[a] - xs[b], ys[a] - ys[b]));
  return { problem: "tsp", edges: xs.map((_, a) => xs.map((_, b) => distance(a, b))) };
}

async function addonBenchmarks() {
  const modules = await Promise.all(ADDONS.map((addon) => import(`../${addon}/bench/benchmarks.js`)));
  return modules.flatMap((module) => module.default);
}

const BENCHMARKS = [
  ["iterate 11 queens, sets", "iterateAgainstGenerator", 11],
  ["totals of 14 queens", "countAgainstBitMasks", 14],
  ["totals of 13 queens", "countAgainstBitMasks", 13],
  ...[knapsack, tour].flatMap((make) =>
    [1, 2, 3].flatMap((seed) => [
      [`bounds: totals of ${make.name} ${seed}`, "countAgainstSolver", make(seed)],
      [`bounds: counted seeks, ${make.name} ${seed}`, "countedSeeks", make(seed)],
    ]),
  ),
  ...Array(5).fill(["first frame", "firstFrame"]),
  ["memory", "memory"],
  ...[
    items(12),
    items(16),
    { problem: "combinations", n: 40, k: 20 },
    { problem: "permutations-swap", items: "mississippiriver" },
  ].map((settings) => [`cold seeks, ${Object.values(settings).join(" ")}`, "coldSeeks", settings]),
  ["counted seeks, 14 queens", "countedSeeks", { n: 14 }],
  ...[{ n: 10 }, { n: 10, check: "map" }, items(8), { ...items(9), problem: "permutations-swap" }].map((settings) => [
    `iterate ${Object.values(settings).join(" ")}`,
    "iterate",
    settings,
  ]),
  ...[8, 12].flatMap((n) =>
    [2, 8, 16, 50, 1000, "max"].map((speed) => [`play ${n} queens at ${speed}`, "play", { n, speed }]),
  ),
  ["play 32 queens at 1000", "play", { n: 32, speed: 1000 }],
  ...[
    SUDOKU,
    { ...SUDOKU, order: "fewest" },
    { problem: "knight", n: 5 },
    { problem: "coloring", edges: PETERSEN, colors: 5 },
    { problem: "hamiltonian", edges: COMPLETE },
  ].map((settings) => [`counted seeks, ${settings.problem} ${settings.order ?? ""}`, "countedSeeks", settings]),
  ...[
    { ...items(16), problem: "subsets" },
    { problem: "parentheses", n: 20 },
    { problem: "subset-sum", items: "1 5 10 25 50", target: 200, reuse: true },
  ].map((settings) => [`cold seeks, ${settings.problem}`, "coldSeeks", settings]),
  ["play a hard sudoku at 1000", "play", { ...SUDOKU, speed: 1000 }],
  ["play a 6x6 knight's tour at 1000", "play", { problem: "knight", n: 6, speed: 1000 }],
  ["play a 6x6 knight's tour at 8", "play", { problem: "knight", n: 6, speed: 8, step: 100000 }],
  ["play a hard sudoku at 8", "play", { ...SUDOKU, speed: 8, step: 900 }],
  ["play two runs of 10 queens at 1000", "play", { n: 10, compare: "check=sets", speed: 1000 }],
  ["play 16 items at max", "play", { ...items(16), speed: "max" }],
  ...(await addonBenchmarks()),
  ["soak", "soak", 10],
];

// The soak takes ten minutes, so it has to be named.
const wanted = new RegExp(process.argv[2] ?? "^(?!soak)");
for (const [title, ...work] of BENCHMARKS.filter(([title]) => wanted.test(title))) {
  console.log(`${title.padEnd(50)} ${await measure(...work)}`);
}
await browser.close();
