// Records the JavaScript test programs for the Rust tests of `programs/src/recording`. Run it after a build,
// when those programs or the format of the record have changed.
import { readFileSync, writeFileSync } from "node:fs";
import { initSync, RecordReader } from "../../build/programs/engine.js";
import { programsIn } from "../tests/browser/support.js";
import { bundle } from "./bundle.js";

const { code } = await bundle("programs/www/javascript/run.ts", { globalName: "api" });
const recorder = new Function(`${code};return api`)();
initSync({ module: readFileSync("build/programs/engine_bg.wasm") });

/** A program's run, and then each rerun that tests a suspected missing undo. */
async function runsOf(source) {
  const runs = [];
  const record = async (undo) => {
    const { log, about, failure } = await recorder.run({ source, input: "", call: "", undo: [...undo] }, () => {});
    runs.push({ log: [...log], about, hasFailed: failure !== null });
    return new RecordReader(log, about, failure !== null).finish();
  };
  const recorded = await record([]);
  while (recorded.sitesToUndo()) recorded.compareWithUndone(await record(recorded.sitesToUndo()));
  return runs;
}

const lines = [];
for (const { title, source } of programsIn("javascript"))
  lines.push(JSON.stringify({ title, runs: await runsOf(source) }));
writeFileSync("programs/tests/engine/records.jsonl", `${lines.join("\n")}\n`);
