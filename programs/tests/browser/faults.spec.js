// Programs that once did not run, or were told something false.
import { expect, test } from "../../../tests/browser/support.js";
import { record } from "./support.js";

test.slow();

test("C++ takes the forms of main and the old library that other compilers take", async ({ library }) => {
  const search = 'void go(int k) { if (k == 2) { puts("leaf"); return; } go(k + 1); go(k + 1); }';
  for (const main of [
    "int main(int argc, const char *argv[], char **environment) { go(argc - 1); return 0; }",
    "main() { char line[9]; gets(line); go(strlen(line) - 3); }",
    "start(int k) { go(k); }\nvoid main() { clrscr(); start(0); getch(); return; }",
  ]) {
    const source = `#include <stdio.h>\n#include <conio.h>\n${search}\n${main}`;
    const { refusal, output, totals } = await record(library, { problem: "cpp", source, input: "a b\n" });
    expect.soft(refusal ?? [output, totals.calls], main).toEqual(["leaf\n".repeat(4), 7]);
  }
});

test("a call that returns before the search is not told that it is missing", async ({ library }) => {
  for (const [problem, source] of Object.entries({
    python: "def go(s): return s and go(s[1:])\ndef all(digits): return go(digits) if digits else 0",
    javascript: "const go = (s) => s && go(s.slice(1));\nconst all = (digits) => (digits ? go(digits) : 0);",
    cpp: "int go(int n) { return n ? go(n - 1) : 0; }\nint all(string digits) { return digits.size() ? go(1) : 0; }",
  })) {
    const { refusal } = await record(library, { problem, source, call: 'digits = ""' });
    expect.soft(refusal, problem).toContain("reached no recursive function");
  }
});

test("a function that fills its argument in place shows it, and one that leaves it alone does not", async ({
  library,
}) => {
  for (const [problem, source, filled] of [
    ["python", "def fill(board, k=0):\n  if k < 2:\n    board[k] *= k + 1\n    fill(board, k + 1)", "[3, 8]\n"],
    [
      "javascript",
      "function fill(board, k = 0) { if (k < 2) { board[k] *= k + 1; fill(board, k + 1); } }",
      "[ 3, 8 ]\n",
    ],
  ]) {
    const output = async (call) => (await record(library, { problem, source, call })).output;
    expect([await output("board = [3, 4]"), await output("fill([3, 4])"), await output("fill([3, 0])")]).toEqual([
      filled,
      filled,
      "",
    ]);
  }
});

test("endless recursion is stopped on the line that makes the call", async ({ library }) => {
  for (const [problem, source] of Object.entries({
    python: "def go(k):\n  if k < 0: return\n  go(k + 1)\n  print(k)\ngo(0)",
    javascript: "function go(k) {\n  if (k < 0) return;\n  go(k + 1);\n  console.log(k); }\ngo(0);",
    cpp: 'void go(int k) {\n  if (k < 0) return;\n  go(k + 1);\n  puts(""); }\nint main() { go(0); }',
  }))
    expect.soft((await record(library, { problem, source })).error.line, problem).toBe(3);
});

test("a cell that the next try overwrites, and that is cleared after the last, needs no undo", async ({ library }) => {
  const programs = {
    javascript: `const cell = [0, 0, 0];
const options = (k) => [1, 2, 3].filter((v) => !cell.includes(v) && (k < 2 || v === 1));
function fill(k) {
  if (k === 3) return cell;
  if (cell[k]) return fill(k + 1);
  const ok = options(k).some((v) => { cell[k] = v;
    return fill(k); });
  if (ok) return cell;
  cell[k] = 0;
}
console.log(fill(0));`,
    python: `cell = [0, 0, 0]
def fill(k):
    if k == 3: return cell
    if cell[k]: return fill(k + 1)
    for v in [v for v in (1, 2, 3) if v not in cell and (k < 2 or v == 1)]:
        cell[k] = v
        if fill(k): return cell
    cell[k] = 0
print(fill(0))`,
  };
  for (const [problem, source] of Object.entries(programs)) {
    const findings = async (source) => (await record(library, { problem, source })).findings;
    expect.soft(await findings(source), problem).toEqual([]);
    expect
      .soft(await findings(source.replace("cell[k] = 0", "")), problem)
      .toMatchObject([{ kind: "no-undo", line: 6 }]);
  }
});

test("a path that is kept, returned or yielded needs a copy, unless it is used at once", async ({ library }) => {
  const python = (result, call, ending) => `best, path = None, []
def go(k):
    global best
    if k == 2: ${result}
    found = []
    for bit in range(2 * (k < 2)):
        path.append(bit); ${call}; path.pop()
    return found
${ending}`;
  const javascript = (star, result, call, ending) => `let best; const path = [];
function${star} go(k) {
  const found = [];
  if (k === 2) ${result};
  else for (const bit of [0, 1]) { path.push(bit); ${call}; path.pop(); }
  return found; }
${ending}`;
  const kinds = async (problem, source) =>
    (await record(library, { problem, source })).findings.map(({ kind, line }) => `${kind}@${line}`);
  for (const [problem, source, copy] of [
    ["python", python("best = PATH", "go(k + 1)", "go(0); print(best)"), "path[:]"],
    ["python", python("return [PATH]", "found += go(k + 1)", "print(go(0))"), "path[:]"],
    ["python", python("yield PATH", "yield from go(k + 1)", "print(list(go(0)))"), "path[:]"],
    ["javascript", javascript("", "best = PATH", "go(k + 1)", "go(0); console.log(best)"), "[...path]"],
    ["javascript", javascript("", "return [PATH]", "found.push(...go(k + 1))", "console.log(go(0))"), "[...path]"],
    ["javascript", javascript("*", "yield PATH", "yield* go(k + 1)", "console.log([...go(0)])"), "[...path]"],
  ]) {
    expect.soft(await kinds(problem, source.replace("PATH", "path")), source).toContain("no-copy@4");
    expect.soft(await kinds(problem, source.replace("PATH", copy)), source).toEqual([]);
  }
  expect(await kinds("python", python("yield path", "yield from go(k + 1)", "for it in go(0): print(it)"))).toEqual([]);
});
