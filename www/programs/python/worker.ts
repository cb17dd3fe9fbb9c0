// Inside the sandbox: starts Pyodide from the bytes that it is handed, then records each program.
import type { loadPyodide, PyodideInterface } from "pyodide";
import { unpack } from "../../engine/unpack";
import instrument from "./instrument.py";
import recorder from "./recorder.py";
import type { Answer } from "./sandbox";

const MAX_MEMORY = 512 * 2 ** 20;
const PAGE = 2 ** 16;

async function start({ names, pieces }: { names: string[]; pieces: string[] }): Promise<PyodideInterface> {
  const file = (name: string): Promise<ArrayBuffer> =>
    unpack(pieces.filter((_, index) => names[index] === name).join(""));
  const text = async (name: string): Promise<string> => new TextDecoder().decode(await file(name));
  // Without an origin, WebKit refuses to import a blob.
  const module = async (name: string) => import(`data:text/javascript,${encodeURIComponent(await text(name))}`);
  globalThis.fetch = async (url) =>
    new Response(await file(String(url).split("/").at(-1) ?? ""), { headers: { "content-type": "application/wasm" } });
  // Python takes a refusal as a MemoryError, at the line that asked.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE > MAX_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };

  const python = await ((await module("pyodide.mjs")).loadPyodide as typeof loadPyodide)({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: (await module("pyodide.asm.mjs")).default,
    lockFileContents: await text("pyodide-lock.json"),
    jsglobals: {},
  } as Parameters<typeof loadPyodide>[0]);
  python.FS.writeFile("instrument.py", instrument);
  python.FS.writeFile("recorder.py", recorder);
  python.runPython("from recorder import record");
  return python;
}

function record(python: PyodideInterface, source: string): Answer {
  const outputs = python.globals.get("record")(source);
  const [bytes, about]: [Uint8Array, string] = outputs.toJs();
  outputs.destroy();
  const { error, call, sites = [] } = JSON.parse(about);
  const log = new Uint32Array(bytes.slice().buffer);
  const hasRun = log.some((operation, index) => index % 3 === 0 && operation === 0);
  return {
    log,
    about,
    summary: { error, call, hasRun, isRecursive: sites.some(({ kind }: { kind: string }) => kind === "enter") },
  };
}

let python: PyodideInterface | undefined;

self.onmessage = async ({ data }) => {
  try {
    if (python) {
      const answer = record(python, data);
      postMessage(answer, { transfer: [answer.log.buffer] });
    } else {
      python = await start(data);
      postMessage({});
    }
  } catch (error) {
    postMessage({ failure: String(error).slice(0, 200) });
  }
};
