import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { search } from "../../dist/backtrack-viz.mjs";

test("the generator gives the expected events, results and totals", async () => {
  for (const { query, totals, results, events } of JSON.parse(readFileSync("tests/engine/expected.json"))) {
    const run = await search(Object.fromEntries(new URLSearchParams(query)));
    expect(Object.values(await run.totals()), query).toEqual(totals);
    if (!results) continue;
    const all = [...run];
    const notation = ({ kind, depth, choice, path }) =>
      `${kind}@${depth} ${JSON.stringify(choice ?? path) ?? ""}`.trim();
    expect(all.flatMap((event) => (event.path ? [event.path] : []))).toEqual(results);
    if (events) expect(all.map(notation).join("; ")).toBe(events);
  }
});

test("iteration, seeking and state agree on the step", async () => {
  const run = await search({ problem: "queens", n: 8 });
  for (const event of run) {
    expect(run.state.event).toEqual(event);
    if (event.step === 100) break;
  }
  expect(run.step).toBe(100);
  const [next] = run;
  expect(next.step).toBe(101);

  await run.seek(1200);
  const [solution] = run;
  expect(solution).toEqual({ kind: "solution", step: 1201, depth: 8, path: [0, 4, 7, 5, 2, 6, 1, 3] });
  await run.totals();
  expect(run.state).toMatchObject({ step: 1201, path: solution.path });
  await run.seek(3);
  const [reject] = run;
  expect(reject).toEqual({
    kind: "reject",
    step: 4,
    depth: 1,
    choice: 0,
    reason: { kind: "column", row: 0, column: 0 },
  });
  await run.seek(Infinity);
  expect([run.step, ...run]).toEqual([21982]);
  run.dispose();
  expect(() => run.state).toThrow("disposed");
});

test("a long seek reports progress, and gives way to a newer one or an abort", async () => {
  const run = await search({ n: 32 });
  await Promise.all([run.seek(1e15), run.seek(7)]);
  expect(run.step).toBe(7);
  for (const work of [(options) => run.seek(1e15, options), (options) => run.totals(options)]) {
    const stop = new AbortController();
    const onProgress = ({ steps }) => steps > 100_000 && stop.abort();
    await expect(work({ signal: stop.signal, onProgress })).rejects.toThrow(/abort/);
    expect(run.step).toBe(7);
  }
});

test("settings take text or natural values, and bad ones are named", async () => {
  const first = async (settings) => [...(await search({ limit: 1, ...settings }))].at(-1).path;
  expect(await first({ PROBLEM: "Permutations", items: "2, 3" })).toEqual([2, 3]);
  expect(await first({ problem: "permutations", items: ["a,b", 'c"', "👩‍🏫"] })).toEqual(["a,b", 'c"', "👩‍🏫"]);
  expect(await first({ problem: "permutations", items: [-1.5, 0.1] })).toEqual([-1.5, 0.1]);
  expect(await first({ problem: "combinations", n: 3, k: 3, prune: false, mistake: undefined })).toEqual([1, 2, 3]);
  await expect(search({ n: 4.5 })).rejects.toThrow('n = "4.5": it must be a whole number from 0 to 32');
  await expect(search({ size: 4 })).rejects.toThrow(/size = "4": there is no such setting/);
  await expect(search({ problem: "permutations", items: "1,".repeat(500_000) })).rejects.toThrow("at most 4096");
  await expect(search({ problem: "permutations", items: "1,".repeat(17) })).rejects.toThrow("at most 16 items");
});
