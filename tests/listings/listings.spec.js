// Copies each listing from the page, runs it for real, and compares it with the engine.
import { join } from "node:path";
import { search } from "../../dist/backtrack-viz.mjs";
import { expect, test } from "../browser/support.js";
import { need, project, runIn } from "../hosts/support.js";
import { record } from "../programs/support.js";
import { CASES } from "./cases.js";

/** Each takes programs, makes them print CALL on each call, and returns what each printed. */
const LANGUAGES = {
  python: (programs) =>
    programs.map((text) =>
      runIn(".", need("python3"), "-X", "utf8", "-c", text.replace(/def backtrack.*/, '$&\n    print("CALL")')),
    ),
  javascript: (programs) =>
    programs.map((text) =>
      runIn(".", process.execPath, "-e", text.replace(/function backtrack.*/, '$& console.log("CALL");')),
    ),
  // Compilers start slowly, so all programs go into one build, each in a namespace of its own.
  cpp(programs) {
    const includes = /#include.*/g;
    const parts = programs.map((text, index) => {
      const counted = text.replace(includes, "").replace(/void backtrack.*/, '$& cout << "CALL\\n";');
      return `namespace p${index} {\n${counted}}`;
    });
    const main = `int main(int, char** args) { int (*mains[])() = {${programs.map((_, index) => `p${index}::main`)}}; mains[atoi(args[1])](); }`;
    const folder = project({ "all.cpp": [...programs[0].match(includes), ...parts, main].join("\n") });
    runIn(folder, need("g++"), "-std=c++17", "-w", "all.cpp", "-o", "all.exe");
    return programs.map((_, index) => runIn(folder, join(folder, "all.exe"), String(index)));
  },
  java(programs) {
    const counted = (text) => text.replace(/void backtrack.*/, '$& System.out.println("CALL");');
    const files = Object.fromEntries(
      programs.map((text, index) => [`p${index}/Main.java`, `package p${index};\n${counted(text)}`]),
    );
    const folder = project(files);
    runIn(folder, need("javac"), "-encoding", "UTF-8", ...Object.keys(files));
    const flags = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-XX:TieredStopAtLevel=1"];
    return programs.map((_, index) => runIn(folder, need("java"), ...flags, `p${index}.Main`));
  },
};

/** Languages differ in how they print pairs and whole doubles. */
const words = (text) =>
  text
    .replace(/\.0\b/g, "")
    .replace(/(?<=\d)[,)\]]|[([](?=\d)/g, " ")
    .split(/\s+/)
    .filter(Boolean);

async function expected(settings) {
  const run = await search(settings);
  const events = [...run];
  let results = events.flatMap((event) => (event.path ? [event.path] : []));
  // Results that alias the path all end up as the path does.
  if (settings.mistake === "no-copy") results = results.map(() => run.state.result);
  return { calls: run.state.counts.calls, results: results.map((path) => words(path.flat().join(" "))) };
}

for (const [problem, queries] of Object.entries(CASES)) {
  for (const [code, runAll] of Object.entries(LANGUAGES)) {
    test(`${problem} in ${code}`, async ({ page, host, context }) => {
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      await host("");
      const cases = queries.map((query) => ({ problem, ...Object.fromEntries(new URLSearchParams(query)) }));
      const programs = await page.evaluate(
        async ([cases, code]) => {
          const programs = [];
          for (const settings of cases) {
            const player = document.createElement("backtrack-viz");
            for (const [name, text] of Object.entries({ ...settings, code, panels: "code" }))
              player.setAttribute(name, text);
            document.body.replaceChildren(player);
            await player.ready;
            await navigator.clipboard.writeText("");
            player.shadowRoot.querySelector(".code button").click();
            let text = "";
            while (!text) text = await navigator.clipboard.readText();
            programs.push(text);
          }
          return programs;
        },
        [cases, code],
      );
      // The browser's own Clang runs the first few listings too, and its record has the engine's calls.
      for (const [index, source] of code === "cpp" ? programs.slice(0, 2).entries() : []) {
        if (cases[index].mistake) continue;
        test.slow();
        const { refusal, totals, output } = await record(page, { problem: "cpp", source });
        const run = refusal ?? { calls: totals.calls, results: output.split("\n").slice(0, -1).map(words) };
        expect.soft(run, queries[index]).toEqual(await expected(cases[index]));
      }
      for (const [index, output] of runAll(programs).entries()) {
        const lines = output.split("\n").slice(0, -1);
        const results = lines.filter((line) => line !== "CALL").map(words);
        expect({ calls: lines.length - results.length, results }, queries[index]).toEqual(await expected(cases[index]));
      }
    });
  }
}
