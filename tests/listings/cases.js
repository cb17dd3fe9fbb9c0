// Settings whose listings are run: each variant of each problem, with each of its mistakes.
import { readFileSync } from "node:fs";

const { problems } = JSON.parse(readFileSync("build/names.json"));
const casesOf = async (problem) => [problem, (await import(`../../www/problems/${problem}/test-cases.js`)).default];

/** In the order of the catalog. */
export const CASES = Object.fromEntries(await Promise.all(problems.map(casesOf)));
