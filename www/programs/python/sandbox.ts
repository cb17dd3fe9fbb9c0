// Runs programs in a worker, inside a frame that has no origin and may make no request.
import parts from "../../../build/python/parts.json";
import type { Progress } from "../recorder";
import type { Words } from "../words";

/** The recorder stops a program sooner, unless it is stuck inside one operation. */
const GIVE_UP_MS = 25_000;
const START_MS = 60_000;
const FOLDER = (document.currentScript as HTMLScriptElement).src;

export interface Answer {
  log: Uint32Array;
  /** JSON, for Rust. */
  about: string;
  summary: {
    error: { line: number; message: string; limit: string | null } | null;
    call: string;
    isRecursive: boolean;
    hasRun: boolean;
  };
}

declare global {
  /** Where each `part-*.js` leaves its piece of a file. Scripts load where `fetch` cannot, such as from disk. */
  var BacktrackVizPythonParts: string[];
}

globalThis.BacktrackVizPythonParts ??= [];

async function loadParts(t: Words, progress?: Progress): Promise<void> {
  let loaded = 0;
  const load = async (_: string, index: number): Promise<void> => {
    if (!BacktrackVizPythonParts[index]) {
      const script = Object.assign(document.createElement("script"), { src: new URL(`part-${index}.js`, FOLDER).href });
      await new Promise((settle) =>
        Object.assign(document.head.appendChild(script), { onload: settle, onerror: settle }),
      );
      script.remove();
      if (!BacktrackVizPythonParts[index]) throw new Error(t.missing(script.src));
    }
    progress?.((0.8 * ++loaded) / parts.length);
  };
  await Promise.all(parts.map(load));
}

class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();

  async start(t: Words, signal?: AbortSignal): Promise<void> {
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.style.setProperty("display", "none", "important");
    frame.src = new URL("sandbox.html", FOLDER).href;
    const { port1, port2 } = this.#channel;
    let greeting: number | undefined;
    frame.onload = () => {
      frame.contentWindow?.postMessage({ names: parts, pieces: BacktrackVizPythonParts }, "*", [port2]);
      // A frame that was refused also loads, as an error page that never answers.
      greeting = setTimeout(
        () => port1.dispatchEvent(new MessageEvent("message", { data: { failure: frame.src } })),
        8000,
      );
    };
    document.documentElement.append(frame);
    try {
      await this.#reply(START_MS, t.noStart(frame.src), t.noStart, signal);
    } finally {
      clearTimeout(greeting);
    }
    await this.#reply(START_MS, t.noStart(frame.src), t.noStart, signal);
  }

  run(source: string, t: Words, signal?: AbortSignal): Promise<Answer> {
    this.#channel.port1.postMessage(source);
    return this.#reply(GIVE_UP_MS, t.stuck, t.crashed, signal) as Promise<Answer>;
  }

  get isAlive(): boolean {
    return this.#frame.isConnected;
  }

  destroy(): void {
    this.#frame.remove();
    this.#channel.port1.close();
  }

  #reply(
    patience: number,
    silence: string,
    explain: (failure: string) => string,
    signal?: AbortSignal,
  ): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const timer = setTimeout(() => reject(new Error(silence)), patience);
      signal?.addEventListener("abort", () => reject(signal.reason));
      this.#channel.port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (data.failure) reject(new Error(explain(data.failure)));
        else resolve(data);
      };
    });
  }
}

/** Players share one Python, and take turns. */
let sandbox: Sandbox | undefined;
let queue: Promise<unknown> = Promise.resolve();

export function runInSandbox(source: string, t: Words, progress?: Progress, signal?: AbortSignal): Promise<Answer> {
  const run = async (): Promise<Answer> => {
    signal?.throwIfAborted();
    try {
      if (!sandbox?.isAlive) {
        await loadParts(t, progress);
        sandbox = new Sandbox();
        await sandbox.start(t, signal);
      }
      progress?.(1);
      const answer = await sandbox.run(source, t, signal);
      // Only a new Python gives that memory back.
      if (answer.summary.error?.limit === "memory") sandbox.destroy();
      return answer;
    } catch (error) {
      sandbox?.destroy();
      throw error;
    }
  };
  const turn = queue.then(run, run);
  queue = turn.then(
    () => undefined,
    () => undefined,
  );
  return turn;
}
