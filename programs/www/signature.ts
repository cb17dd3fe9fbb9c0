// The empty function that an exercise opens with.
import type { ExerciseSpec } from "./engine";
import type { Language } from "./language";

const TABLE = "vector<vector<int>>";
const CPP_RESULTS: Record<string, string> = {
  parentheses: "vector<string>",
  palindromes: "vector<vector<string>>",
  maze: "vector<vector<pair<int, int>>>",
  "word-search": "bool",
  knapsack: "int",
  tsp: "int",
};

/** `isItem` tells a letter in a grid from a word. */
function cppType(value: unknown, isItem = false): string {
  if (Array.isArray(value)) return `vector<${cppType(value[0], true)}>`;
  return typeof value === "number" ? "int" : isItem ? "char" : "string";
}

export function signature({ problem, parameters, cases }: ExerciseSpec, language: Language["name"]): string {
  const names = parameters.join(", ");
  if (language === "python") return `def solve(${names}):\n    pass\n`;
  if (language === "javascript") return `function solve(${names}) {\n    \n}\n`;
  const result = CPP_RESULTS[problem] ?? TABLE;
  const typed = parameters.map((name, index) => `${cppType(cases[0]?.[index])} ${name}`).join(", ");
  return `class Solution {\npublic:\n    ${result} solve(${typed}) {\n\n        return {};\n    }\n};\n`;
}
