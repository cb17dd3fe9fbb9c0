// An add-on's own copy of the engine, which can read a program's record.
import init, { type Recorded, RecordReader } from "../../build/recording/engine.js";
import packed from "../../build/recording/engine.wasm.gz";
import { SLICE_MS, yieldToBrowser } from "./slices";
import { unpack } from "./unpack";

export type { Aside, Recorded, Stall, Variables } from "../../build/recording/engine.js";

let loading: Promise<unknown> | undefined;

export function loadReader(): Promise<unknown> {
  loading ??= unpack(packed).then((module_or_path) => init({ module_or_path }));
  return loading;
}

export async function read(log: Int32Array, about: string, hasFailed: boolean): Promise<Recorded> {
  await loadReader();
  const reader = new RecordReader(log, about, hasFailed);
  do await yieldToBrowser();
  while (!reader.read(SLICE_MS));
  return reader.finish();
}
