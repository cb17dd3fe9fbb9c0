// For add-ons alone: their own copy of the engine, which can read a program's record.
import init, { RecordReader } from "../../build/python/engine.js";
import packed from "../../build/python/engine.wasm.gz";
import { refusing } from "./refusal";
import { EngineRun } from "./run";
import { SLICE_MS, yieldToBrowser } from "./slices";
import type { Texts } from "./types";
import { unpack } from "./unpack";

let loading: Promise<unknown> | undefined;

export function loadReader(): Promise<unknown> {
  loading ??= unpack(packed).then((module_or_path) => init({ module_or_path }));
  return loading;
}

/** The run that a record describes. `failure` is what cut the program short. */
export async function readRecord(
  log: Uint32Array,
  about: string,
  texts: Texts,
  failure: { line: number; message: string } | null,
): Promise<EngineRun> {
  await loadReader();
  const reader = new RecordReader(log, about);
  do await yieldToBrowser();
  while (!reader.build(SLICE_MS));
  const recorded = reader.finish();
  try {
    const handle = refusing(() => recorded.open(Object.entries(texts).flat()));
    return new EngineRun(handle, recorded.findings(), failure && { ...failure, step: recorded.lastStep() });
  } finally {
    recorded.free();
  }
}
