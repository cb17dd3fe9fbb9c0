// Inside the sandbox: starts Pyodide from the files that it is handed, and records one program.
import type { loadPyodide, PyodideInterface } from "pyodide";
import { unpack } from "../../../www/engine/unpack";
import type { Job } from "../job";
import { type Runtime, serve } from "../serve";
import { install, record } from "./interpreter";

/** Pyodide's files by name. Blobs would spare some copying, but without an origin WebKit cannot read one. */
type Files = Record<string, ArrayBuffer>;
/** The same as they were downloaded: gzipped, in base64 and in pieces. */
export type Packed = Record<string, string[]>;

interface Image {
  files: Files;
  /** Python's memory, with the recorder imported and no program run. */
  snapshot: Uint8Array<ArrayBuffer>;
}

/** Large data comes through a port, since the frame would copy it on the page's thread. An image is over 40 MB. */
export type Payload =
  /** Starts Python from the `Packed` files that the page sends, and sends its memory image to the cache. */
  | { role: "first"; page: MessagePort; cache: MessagePort }
  /** Runs no program. It sends the image through each port that arrives in `requests`. */
  | { role: "cache"; first: MessagePort; requests: MessagePort }
  /** Starts Python from the image. */
  | { role: "spare"; cache: MessagePort };

const MAX_MEMORY = 512 * 2 ** 20;
const PAGE = 2 ** 16;
const WARM_UP: Job = {
  source: "def f(n, path):\n  for i in range(n):\n    if i: f(i, path + [i])\n  return path",
  input: "",
  call: "n = 3, path = []",
  undo: [],
};

/** Caps the wasm memory. Python reports a refused growth as a MemoryError, on the line that allocated. */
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

/**
 * Warms the interpreter up with a small job. A browser compiles each wasm function on its first call, which would slow
 * the real run.
 */
function runtime(python: PyodideInterface): Runtime {
  record(python, WARM_UP);
  return { record: (job) => record(python, job) };
}

/** Receives one message, and closes the port so that a program cannot use it to leave the sandbox. */
async function receive<Message>(port: MessagePort): Promise<Message> {
  const { data } = await new Promise<MessageEvent<Message>>((resolve) => {
    port.onmessage = resolve;
  });
  port.close();
  return data;
}

/** Frees the image's buffers. Pyodide has copied them, but still refers to them. */
function free({ files, snapshot }: Image): void {
  for (const buffer of [snapshot.buffer, ...Object.values(files)]) buffer.transfer(0);
}

async function startFirst(page: MessagePort, cache: MessagePort): Promise<Runtime> {
  const files = await unpackAll(await receive<Packed>(page));
  const python = await load(files);
  install(python);
  const image = { files, snapshot: python.makeMemorySnapshot() } as Image;
  cache.postMessage(image);
  free(image);
  return runtime(python);
}

async function startCache(first: MessagePort, requests: MessagePort): Promise<Runtime> {
  const image = await receive<Image>(first);
  requests.onmessage = ({ ports: [spare] }) => spare?.postMessage(image);
  return { record: () => Promise.reject(new Error("the cache has no Python")) };
}

async function startSpare(cache: MessagePort): Promise<Runtime> {
  const image = await receive<Image>(cache);
  const python = await load(image.files, image.snapshot);
  free(image);
  return runtime(python);
}

serve((payload: Payload) => {
  limitMemory();
  if (payload.role === "first") return startFirst(payload.page, payload.cache);
  return payload.role === "cache" ? startCache(payload.first, payload.requests) : startSpare(payload.cache);
});
