// Listings have to read like a slide, fit the code column, and agree with the other panels.
import { expect, test } from "@playwright/test";
import { bundle } from "../../tools/bundle.js";
import { startEngine } from "../../tools/declarations.js";
import { CASES } from "./cases.js";

const MAX_WIDTH = 56;
/** A role's name has to fit beside its line. */
const MAX_ROLE_WIDTH = 44;
const MAX_LINES = 31;
const CODES = ["python", "cpp", "java", "javascript", "template"];
const INPUT_LITERAL = /\b(items|vertices|edges|grid|previous|weights|values|order|distances|exits|text|word) = /;

const engine = await startEngine();
const contents = 'export * from "./listings/listing"; export { load } from "./engine/load";';
const { code: script } = await bundle("", {
  entryPoints: [],
  stdin: { contents, resolveDir: "www" },
  globalName: "api",
});
const { listing, endCondition, load } = new Function(`${script}; return api`)();
await load();

const open = (problem, query = "") => engine.Handle.builtIn(["problem", problem, ...new URLSearchParams(query)].flat());
const shown = (run, code) => listing(run.summary(), code).filter((line) => !line.hidden);
const recordsEveryCall = (run) => run.state().end.kind === "always";

/** Calls `check` with the shown lines of every case, in every language. */
function forEachListing(check) {
  for (const [problem, queries] of Object.entries(CASES)) {
    for (const query of queries) {
      const run = open(problem, query);
      for (const code of CODES) check(shown(run, code), { problem, code, run, name: `${problem}?${query} in ${code}` });
    }
  }
}

function hasTwoStatements(text, code) {
  const bare = text.replace(/"(\\.|[^"\\])*"|'.'/g, "_").replace(/^(\s*)(#|\/\/) /, "$1");
  if (code === "python" || code === "template") return /;|^\s*(if|else|for|while|def)\b.*: \w/.test(bare);
  let outer = bare.replace(/ \/\/.*/, "");
  while (/\([^()]*\)/.test(outer)) outer = outer.replace(/\([^()]*\)/g, "_");
  return /;.|\{.*;.*\}|^\s*((if|for|while) _|else) [^{]/.test(outer);
}

test("the cases cover every problem, mistake and flag of the catalog", () => {
  for (const { name, mistakes } of engine.catalog()) {
    const summaries = (CASES[name] ?? []).map((query) => open(name, query).summary());
    const covered = summaries.flatMap(({ flags, mistake }) => [...flags, mistake]);
    const { flags, offFlags } = open(name).summary();
    // Only the problems that regroup their items ever raise that flag, and no listing depends on it.
    const wanted = [...mistakes, ...flags, ...offFlags].filter((flag) => flag !== "regrouped");
    expect(summaries.length, name).toBeGreaterThan(0);
    expect(covered, name).toEqual(expect.arrayContaining(wanted));
  }
});

test("a line has one statement", () => {
  for (const text of ["a(); b();", "if (f(x)) return;", "else f();"]) expect(hasTwoStatements(text, "cpp")).toBe(true);
  for (const text of ["a(); b()", "if x: continue"]) expect(hasTwoStatements(text, "python")).toBe(true);
  forEachListing((lines, { code, name }) => {
    const crowded = lines.filter(({ text }) => hasTwoStatements(text, code));
    expect(crowded, name).toEqual([]);
  });
});

test("lines fit the column", () => {
  forEachListing((lines, { name }) => {
    const isWide = ({ text, role, isFunction }) =>
      text.length > (role ? MAX_ROLE_WIDTH : MAX_WIDTH) && (isFunction || !INPUT_LITERAL.test(text));
    expect(lines.filter(isWide), name).toEqual([]);
  });
});

test("the functions of each problem fit the column's height", () => {
  for (const { name } of engine.catalog()) {
    for (const code of CODES) {
      const lines = shown(open(name), code);
      const first = lines.findIndex((line) => line.isFunction);
      const last = lines.findLastIndex(({ text }) => /^[ }]/.test(text));
      expect(lines[first + 1].text, `${name} in ${code}`).toMatch(/^ /);
      expect(last - first + 1, `${name} in ${code}`).toBeLessThanOrEqual(MAX_LINES);
    }
  }
});

test("backtrack is the first function", () => {
  forEachListing((lines, { name }) => {
    expect(lines.find(({ text }) => /^def |^\w.*\) \{$/.test(text)).text, name).toContain(" backtrack(");
    expect(lines.find(({ isFunction }) => isFunction).text, name).toContain(" backtrack(");
  });
});

test("each part of the template is named once, in order", () => {
  forEachListing((lines, { problem, code, run, name }) => {
    const end = recordsEveryCall(run) ? [] : ["end"];
    const calls = problem === "parentheses" && code !== "template" ? ["recurse", "recurse"] : ["recurse"];
    const skip = run.summary().flags.includes("binary") && code !== "template" ? ["recurse"] : [];
    const roles = lines.flatMap(({ role }) => role ?? []);
    expect(roles, name).toEqual([...end, "choices", "choose", ...calls, "undo", ...skip]);
    const lit = lines.filter(({ role, cues }) => /end|choices|recurse/.test(role) && cues.length > 0);
    expect(lit, name).toHaveLength(skip.length);
  });
});

test("a rejection lights its test and the line that gives up", () => {
  forEachListing((lines, { name }) => {
    const lit = lines.filter(({ cues }) => cues[0]?.startsWith("reject:")).map(({ text }) => text.trim());
    expect(lit.map((text) => `${text}\n`).join(""), name).toMatch(
      /^(if \(?can_?[tT]ake.*\n|if .*\n((and|&&) .*\n)?(continue|break|return( [Ff]alse)?);?( +(#|\/\/) .*)?\n)*$/,
    );
  });
});

test("the end condition has the shape of its values, in each language", () => {
  const operators = (text) => text.split(/&&|\band\b/).map((term) => /[=>]=/.exec(term)?.[0]);
  const OPERATORS = { equal: "==", atLeast: ">=" };
  forEachListing((lines, { code, run, name }) => {
    const [written, { terms }] = [endCondition(lines), run.state().end];
    if (recordsEveryCall(run)) expect(written, name).toBeUndefined();
    else if (code !== "template") expect(operators(written), name).toEqual(terms.map(({ kind }) => OPERATORS[kind]));
  });
  expect(endCondition(shown(open("hamiltonian"), "cpp"))).toBe("path.size() == n && closes(here)");
});
