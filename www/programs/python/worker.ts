// Inside the sandbox: starts Pyodide from the files that it is handed, and records one program.
import type { loadPyodide, PyodideInterface } from "pyodide";
import { unpack } from "../../engine/unpack";
import type { Job } from "../job";
import { type Runtime, serve } from "../serve";
import { install, record } from "./interpreter";

/** Pyodide's files by name. Blobs would spare some copying, but without an origin WebKit cannot read one. */
type Files = Record<string, ArrayBuffer>;
/** The same as they were downloaded: gzipped, in base64 and in pieces. */
export type Packed = Record<string, string[]>;

/** The first worker gets the files as they were downloaded. It greets the page with an `Image` for the later ones. */
export type Payload = { packed: Packed } | Image;

export interface Image {
  files: Files;
  /** Python's memory, with the recorder imported and no program run. */
  snapshot: Uint8Array;
}

const MAX_MEMORY = 512 * 2 ** 20;
const PAGE = 2 ** 16;
const WARM_UP: Job = {
  source: "def f(n, path):\n  for i in range(n):\n    if i: f(i, path + [i])\n  return path",
  input: "",
  call: "n = 3, path = []",
  undo: [],
};

/** Python takes a refusal as a MemoryError, at the line that asked. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE > MAX_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

async function unpackAll(packed: Packed): Promise<Files> {
  const unpackOne = async ([name, pieces]: [string, string[]]) => [name, await unpack(pieces.join(""))];
  return Object.fromEntries(await Promise.all(Object.entries(packed).map(unpackOne)));
}

async function load(files: Files, snapshot?: Uint8Array): Promise<PyodideInterface> {
  const text = (name: string): Promise<string> => new Response(files[name]).text();
  // Without an origin, WebKit refuses to import a blob.
  const module = async (name: string) => import(`data:text/javascript,${encodeURIComponent(await text(name))}`);
  globalThis.fetch = async (url) =>
    new Response(files[String(url).split("/").at(-1) ?? ""], { headers: { "content-type": "application/wasm" } });
  return ((await module("pyodide.mjs")).loadPyodide as typeof loadPyodide)({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: (await module("pyodide.asm.mjs")).default,
    lockFileContents: await text("pyodide-lock.json"),
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
    // Snapshots are not stable API, so a new version of Pyodide may need a change here.
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  } as Parameters<typeof loadPyodide>[0]);
}

/** A browser compiles each wasm function when it is first called, which a spare has time for and a run has not. */
function runtime(python: PyodideInterface): Runtime {
  record(python, WARM_UP);
  return { record: (job) => record(python, job) };
}

serve(async (payload: Payload) => {
  limitMemory();
  if ("snapshot" in payload) return runtime(await load(payload.files, payload.snapshot));
  const files = await unpackAll(payload.packed);
  const python = await load(files);
  install(python);
  const image: Image = { files, snapshot: python.makeMemorySnapshot() };
  return { ...runtime(python), greeting: image };
});
