// The empty function or program that an exercise opens with.
import type { Convention } from "./engine";
import type { Grader } from "./grader";
import type { LanguageName } from "./language";
import { parametersOf } from "./posing";

const PROGRAMS: Record<LanguageName, string> = {
  python: "import sys\n\ntokens = sys.stdin.read().split()\n",
  javascript: 'const tokens = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);\n',
  cpp: "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n}\n",
};

/** A type that holds each of these values. Single letters in a table are characters, as a judge has them. */
function cppType(values: unknown[], depth = 0): string {
  if (values.some(Array.isArray)) return `vector<${cppType(values.flat(), depth + 1)}>`;
  if (values.some((it) => typeof it === "boolean")) return "bool";
  if (values.some((it) => typeof it === "string"))
    return depth === 2 && values.every((it) => String(it).length === 1) ? "char" : "string";
  if (!values.every((it) => it === null || Number.isInteger(it))) return "double";
  return values.every((it) => Math.abs(Number(it)) < 2 ** 31) ? "int" : "long long";
}

export function signature(grader: Grader, { readsInput, cases }: Convention, language: LanguageName): string {
  if (readsInput || !cases[0]) return PROGRAMS[language];
  const parameters = parametersOf(cases[0]);
  const names = parameters.join(", ");
  if (language === "python") return `def solve(${names}):\n    pass\n`;
  if (language === "javascript") return `function solve(${names}) {\n    \n}\n`;
  const result = cppType(cases.map((_, index) => JSON.parse(grader.expected(0, index))));
  const given: unknown[][] = cases.map((it) => JSON.parse(it.arguments));
  const typed = parameters.map((name, index) => `${cppType(given.map((it) => it[index]))} ${name}`).join(", ");
  return `class Solution {\npublic:\n    ${result} solve(${typed}) {\n\n        return {};\n    }\n};\n`;
}
