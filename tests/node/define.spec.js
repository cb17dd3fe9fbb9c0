import { expect, test } from "@playwright/test";
import { define, search } from "../../dist/backtrack-viz.mjs";

const BITS = { choices: () => [0, 1], isSolution: (path) => path.length === 3 };

test("a built-in problem keeps its name however it is spelt, and the author is told", async () => {
  const [warnings, { warn }] = [[], console];
  console.warn = (message) => warnings.push(message);
  for (const name of ["subset_sum", "Subset Sum", "bits"]) define(name, BITS);
  const run = await search({ problem: "subset_sum" });
  console.warn = warn;
  expect([...run].flatMap(({ path }) => (path ? [path.join("+")] : []))).toEqual(["2+6", "3+5"]);
  expect(warnings).toEqual([expect.stringContaining(`"subset_sum"`), expect.stringContaining(`"Subset Sum"`)]);
});

test("every reason keeps its words, however many there are", async () => {
  define("picky", {
    choices: (path) => (path.length < 2 ? Array.from({ length: 200 }, (_, index) => index) : []),
    check: (path, choice) => path.length === 0 || `not ${path[0]} and ${choice}`,
    isSolution: () => false,
  });
  const reasons = [...(await search({ problem: "picky" }))].flatMap(({ reason }) => reason?.kind ?? []);
  expect([new Set(reasons).size, reasons.at(-1)]).toEqual([40_000, "not 199 and 199"]);
});

test("an async function is refused by name", async () => {
  for (const part of ["choices", "check", "isSolution"]) {
    define("late", { ...BITS, [part]: async () => true });
    const totals = search({ problem: "late" }).then((run) => run.totals());
    await expect(totals).rejects.toThrow(new RegExp(`${part}\\(\\).*cannot be async`));
  }
});

test("a function that keeps a best so far is found out", async () => {
  let best = -1;
  const isSolution = (path) => {
    const value = Number.parseInt(path.join(""), 2);
    if (path.length < 3 || value <= best) return false;
    best = value;
    return true;
  };
  define("greedy", { choices: (path) => (path.length < 3 ? [0, 1] : []), isSolution });
  const useBoth = async () => {
    const run = await search({ problem: "greedy" });
    return [[...run], await run.totals()];
  };
  await expect(useBoth()).rejects.toThrow("another answer for the same path");
});

test("a defined problem records only improvements, and its bound saves calls", async () => {
  const sum = (path) => path.reduce((total, it) => total + it, 0);
  const digits = { choices: () => [2, 3, 1], isSolution: (path) => path.length === 2 };
  define("most", { ...digits, maximize: sum });
  define("least", { ...digits, minimize: sum });
  define("bounded", { ...digits, maximize: sum, bound: (path, it) => sum(path) + it + 3 * (1 - path.length) });
  const outcome = async (problem) => {
    const events = [...(await search({ problem }))];
    return [events.flatMap(({ value }) => value ?? []), events.filter(({ kind }) => kind === "recurse").length];
  };
  expect(await outcome("most")).toEqual([[4, 5, 6], 13]);
  expect(await outcome("least")).toEqual([[4, 3, 2], 13]);
  expect(await outcome("bounded")).toEqual([[4, 5, 6], 6]);
});
