// Results and the trace as CSV.
import { SLICE_MS, yieldToBrowser } from "../engine/slices";
import type { Value } from "../engine/types";
import type { Words } from "../locales";
import { list, show } from "../locales/format";
import type { Lane } from "../player/lane";

const MAX_RESULTS = 100_000;
const MAX_STEPS = 1_000_000;
const RESULTS_PER_BATCH = 16;

/** An apostrophe keeps a spreadsheet from reading text as a formula. */
function cell(value: Value): string {
  if (typeof value === "number" || value === "") return String(value);
  const text = show(value).replace(/^\s*[=+\-@＝＋－＠]/, "'$&");
  return `"${text.replaceAll('"', '""')}"`;
}

export async function csv(rows: Iterable<Value[]>): Promise<Blob> {
  // Without a byte order mark, Excel garbles Chinese.
  const parts: BlobPart[] = ["\uFEFF"];
  let text = "";
  let started = performance.now();
  for (const row of rows) {
    text += `${row.map(cell).join()}\r\n`;
    if (performance.now() - started < SLICE_MS) continue;
    parts.push(new Blob([text]));
    await yieldToBrowser();
    text = "";
    started = performance.now();
  }
  return new Blob([...parts, text], { type: "text/csv" });
}

function* resultRows(lane: Lane): Generator<Value[]> {
  yield ["solution", "step", "path", "stored", "flaw"];
  for (let skip = 0; skip < lane.run.known.solutions; skip += RESULTS_PER_BATCH) {
    const results = lane.run.results(skip, RESULTS_PER_BATCH);
    yield* results.map(({ number, step, path, shown, flaw }) => [
      number,
      step,
      list(path, Infinity),
      shown.text,
      flaw ?? "",
    ]);
  }
}

function* traceRows(lane: Lane): Generator<Value[]> {
  yield ["step", "kind", "depth", "choice", "reason", "path"];
  for (const event of lane.run.trace()) {
    const choice = "choice" in event ? event.choice : "";
    const reason = "reason" in event ? event.reason.kind : "";
    const path = "path" in event ? list(event.path, Infinity) : "";
    yield [event.step, event.kind, event.depth, choice, reason, path];
  }
}

export async function resultsTable(lane: Lane, t: Words): Promise<Blob> {
  if (lane.run.known.solutions > MAX_RESULTS) throw new Error(t.tooManyResults(MAX_RESULTS));
  if (!lane.run.isCounted) throw new Error(t.notCounted);
  return csv(resultRows(lane));
}

export async function traceTable(lane: Lane, t: Words): Promise<Blob> {
  if (lane.run.known.steps > MAX_STEPS) throw new Error(t.tooManySteps(MAX_STEPS));
  if (!lane.run.isCounted) throw new Error(t.notCounted);
  return csv(traceRows(lane));
}
