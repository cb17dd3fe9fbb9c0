// `npm run bench`: times the built files in Chromium, beside baselines that run in the same page.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { fileUrl } from "../tests/browser/support.js";
import { browserPath } from "../tools/browser.js";

const throttle = Number(process.env.THROTTLE ?? 1);
const browser = await chromium.launch({ executablePath: browserPath() });
console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}, CPU throttled ${throttle}x\n`);

/** Runs one measurement of bench/measures.js in a new page, so that each starts cold. */
async function measure(name, ...args) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: throttle });
  await page.goto(fileUrl("bench/index.html"));
  const result = await page.evaluate(([name, args]) => window.measures[name](...args), [name, args]);
  await page.close();
  return result;
}

const items = (count) => ({ problem: "permutations", items: "abcdefghijklmnop".slice(0, count) });
const WORK = [
  ["iterate 11 queens, sets", "iterateAgainstGenerator", 11],
  ["totals of 14 queens", "countAgainstBitMasks", 14],
  ["totals of 13 queens", "countAgainstBitMasks", 13],
  ["first frame", "firstFrame"],
  ["memory", "memory"],
  ...[
    items(12),
    items(16),
    { problem: "combinations", n: 40, k: 20 },
    { problem: "permutations-swap", items: "mississippiriver" },
  ].map((it) => [`cold seeks, ${Object.values(it).join(" ")}`, "coldSeeks", it]),
  ["counted seeks, 14 queens", "countedSeeks", { n: 14 }],
  ...[{ n: 10 }, { n: 10, check: "map" }, items(8), { ...items(9), problem: "permutations-swap" }].map((it) => [
    `iterate ${Object.values(it).join(" ")}`,
    "iterate",
    it,
  ]),
  ...[8, 12].flatMap((n) => [8, 1000, "max"].map((speed) => [`play ${n} queens at ${speed}`, "play", { n, speed }])),
  ["play 32 queens at 1000", "play", { n: 32, speed: 1000 }],
  ["play 16 items at max", "play", { ...items(16), speed: "max" }],
];

const wanted = new RegExp(process.argv[2] ?? "");
for (const [title, ...work] of WORK.filter(([title]) => wanted.test(title))) {
  console.log(`${title.padEnd(50)} ${await measure(...work)}`);
}
await browser.close();
