// `npm run bench`: times the built files in Chromium, beside baselines that run in the same page.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { fileUrl } from "../tests/browser/support.js";
import { ADDONS } from "../tools/addons.js";
import { browserPath } from "../tools/browser.js";
import CATALOG_ROWS from "./catalog.js";
import { HOSTILE_SUDOKU } from "./inputs.js";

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

async function addonBenchmarks() {
  const modules = await Promise.all(ADDONS.map((addon) => import(`../${addon}/bench/benchmarks.js`)));
  return modules.flatMap((module) => module.default);
}

const BENCHMARKS = [
  ...CATALOG_ROWS,
  [
    "on screen: the hostile sudoku",
    "nextSolutionOnScreen",
    { problem: "sudoku", grid: HOSTILE_SUDOKU, propagate: "none" },
  ],
  ["on screen: Growth of queens, to 13", "growth", {}, 13],
  ["on screen: Growth of permutations, to 16", "growth", { problem: "permutations" }, 16],
  ["on screen: Growth of mazes, to 5", "growth", { problem: "maze" }, 5],
  ["on screen: Growth of subproblems, to 16", "growth", { problem: "subset-sum", subproblems: "" }, 16],
  ["on screen: comparison of 6 queens", "comparison", { n: 6 }, "propagate=forward"],
  ["on screen: comparison of 11 queens", "comparison", { n: 11 }, "propagate=forward"],
  ["on screen: export of 5 queens", "exportTree", { n: 5 }],
  ["on screen: export of 8 queens", "exportTree", { n: 8 }],
  ...Array(5).fill(["first frame", "firstFrame"]),
  ["memory", "memory"],
  ...[
    items(12),
    items(16),
    { problem: "combinations", n: 40, k: 20 },
    { problem: "permutations-swap", items: "mississippiriver" },
  ].map((settings) => [`cold seeks, ${Object.values(settings).join(" ")}`, "coldSeeks", settings]),
  ["counted seeks, 14 queens", "countedSeeks", { n: 14 }],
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
const ratios = {};
for (const [title, ...work] of BENCHMARKS.filter(([title]) => wanted.test(title))) {
  const result = await measure(...work);
  console.log(`${title.padEnd(50)} ${result}`);
  const [group, ratio] = [title.split(":")[0], /: ([\d.e+-]+)x$/.exec(result)?.[1]];
  if (ratio) ratios[group] = [...(ratios[group] ?? []), Number(ratio)];
}
for (const [group, list] of Object.entries(ratios)) {
  const mean = Math.exp(list.reduce((sum, ratio) => sum + Math.log(ratio), 0) / list.length);
  console.log(
    `${group}: geometric mean ${mean.toFixed(2)}x; ${list.filter((ratio) => ratio < 1).length} of ${list.length} slower`,
  );
}
await browser.close();
