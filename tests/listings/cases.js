// Settings whose listings are run: each variant of each problem, with each of its mistakes.
import { readFileSync } from "node:fs";

/** The name of each built-in problem, in the order of the catalog. */
export const PROBLEMS = JSON.parse(readFileSync("build/names.json")).problems;
const casesOf = async (problem) => [problem, (await import(`../../www/problems/${problem}/test-cases.js`)).default];

/** In the order of the catalog. */
export const CASES = Object.fromEntries(await Promise.all(PROBLEMS.map(casesOf)));
