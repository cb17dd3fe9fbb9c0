// An add-on's own copy of the engine, which can read a program's record.
import init, { allowSettings, areStars, type Recorded, RecordReader } from "../../build/programs/engine.js";
import packed from "../../build/programs/engine.wasm.gz";
import { SLICE_MS, yieldToBrowser } from "../../www/engine/slices";
import { unpack } from "../../www/engine/unpack";
import { SETTINGS } from "./registration/settings";

export type {
  BadCases,
  Convention,
  Counterexample,
  ExerciseSpec,
  Finding,
  PosedCase,
  Recorded,
  Repair,
  Runaway,
  Stall,
  Stars,
  StepDetails,
  TestReport,
  Variables,
} from "../../build/programs/engine.js";

let loading: Promise<unknown> | undefined;

export function loadReader(): Promise<unknown> {
  loading ??= unpack(packed)
    .then((module_or_path) => init({ module_or_path }))
    .then(() => allowSettings(SETTINGS));
  return loading;
}

/** `result` is the setting of that name. Without it, the starred lines are proposed. */
export async function read(log: Int32Array, about: string, hasFailed: boolean, result = ""): Promise<Recorded> {
  await loadReader();
  const reader = new RecordReader(log, about, hasFailed, result);
  do await yieldToBrowser();
  while (!reader.read(SLICE_MS));
  return reader.finish();
}

/** Whether a text is a valid `result` setting. */
export async function isResultSetting(text: string): Promise<boolean> {
  await loadReader();
  return areStars(text);
}
