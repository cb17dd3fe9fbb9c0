// Copies each listing from the page, runs it for real, and compares it with the engine.
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "../browser/support.js";
import { need, project, runIn } from "../hosts/support.js";
import { CASES } from "./cases.js";
import { copied, expected, settingsOf, words } from "./support.js";

/** Runs each of `programs` in a scope of its own, and prints END after it. */
const EACH_PYTHON = `import json
for program in json.load(open("programs.json")):
    try: exec(program, {"__name__": "__main__"})
    except SystemExit: pass
    print("END", end="")`;

function runJavaScript(program) {
  let output = "";
  runInNewContext(program, { console: { log: (line) => (output += `${line}\n`) } });
  return output;
}

/** Each takes programs, makes them print CALL on each call, and returns what each printed. */
const LANGUAGES = {
  python(programs) {
    const counted = programs.map((text) => text.replace(/def backtrack.*/, '$&\n    print("CALL")'));
    const folder = project({ "programs.json": JSON.stringify(counted) });
    return runIn(folder, need("python3"), "-X", "utf8", "-c", EACH_PYTHON).split("END");
  },
  javascript: (programs) =>
    programs.map((text) => runJavaScript(text.replace(/function backtrack.*/, '$& console.log("CALL");'))),
  // Compilers start slowly, so all programs go into one build, each in a namespace of its own.
  cpp(programs) {
    const includes = /#include.*/g;
    const parts = programs.map((text, index) => {
      const counted = text.replace(includes, "").replace(/void backtrack.*/, '$& cout << "CALL\\n";');
      return `namespace p${index} {\n${counted}}`;
    });
    const main = `int main(int, char** args) { int (*mains[])() = {${programs.map((_, index) => `p${index}::main`)}}; mains[atoi(args[1])](); }`;
    const folder = project({
      "all.cpp": [...new Set(programs.flatMap((text) => text.match(includes))), ...parts, main].join("\n"),
    });
    runIn(folder, need("g++"), "-std=c++17", "-w", "all.cpp", "-o", "all.exe");
    return programs.map((_, index) => runIn(folder, join(folder, "all.exe"), String(index)));
  },
  // So does Java, so its programs run one after the other, and end by an exception in place of an exit.
  java(programs) {
    const adapted = (text) =>
      text.replace(/void backtrack.*/, '$& System.out.println("CALL");').replace("System.exit(0)", "throw new Error()");
    const files = Object.fromEntries(
      programs.map((text, index) => [`p${index}/Main.java`, `package p${index};\n${adapted(text)}`]),
    );
    const runs = programs.map(
      (_, index) =>
        `try { p${index}.Main.main(args); } catch (Error end) { if (end.getClass() != Error.class) throw end; System.out.print("END"); }`,
    );
    files["All.java"] = `class All { public static void main(String[] args) { ${runs.join("\n")} } }`;
    const folder = project(files);
    runIn(folder, need("javac"), "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", ...Object.keys(files));
    const outputs = runIn(folder, need("java"), "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "All").split("END");
    return programs.map((_, index) => outputs[index]);
  },
};

for (const [code, runAll] of Object.entries(LANGUAGES)) {
  test(`each listing in ${code} makes the engine's calls and results`, async ({ page, host }) => {
    test.slow();
    await host("");
    const cases = Object.entries(CASES).flatMap(([problem, queries]) =>
      queries.map((query) => settingsOf(problem, query)),
    );
    const outputs = runAll(await copied(page, cases, code));
    for (const [index, settings] of cases.entries()) {
      const lines = outputs[index].split("\n").slice(0, -1);
      const results = lines.filter((line) => line !== "CALL").map(words);
      const found = { calls: lines.length - results.length, results };
      expect.soft(found, JSON.stringify(settings)).toEqual(await expected(settings));
    }
  });
}
