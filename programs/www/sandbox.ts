// Runs one program in a worker, inside a frame that has no origin and may make no request.
// The frame is the sandbox.html beside the add-on's script, and its worker calls `serve`.
import type { Job, JobResult } from "./job";
import type { Progress } from "./recorder";
import type { Words } from "./words";

/** The timeout for a run. The recorder stops a program sooner, unless the program is stuck inside one operation. */
const RUN_TIMEOUT_MS = 25_000;
/** The jobs of a session have little fuel, so one that takes this long is stuck. */
const SESSION_TIMEOUT_MS = 6000;
const START_TIMEOUT_MS = 60_000;
const HANDSHAKE_TIMEOUT_MS = 8000;

/** The address of the add-on's script, against which its other files are found. */
export const ADDON_URL = (document.currentScript as HTMLScriptElement).src;

class SandboxTimeout extends Error {}

/** A sandbox that runs many jobs of one learner's program, one at a time. */
export interface Session {
  run(job: Job): Promise<JobResult>;
  close(): void;
}

export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  #hasFailed = false;
  /** Settles once the worker has started. */
  readonly ready: Promise<void>;

  /** Starts a worker at once, and hands it `payload`, with the `ports` that are in it. */
  constructor(payload?: unknown, ports: MessagePort[] = []) {
    this.ready = this.#start(payload, ports);
    this.ready.catch(() => {
      this.#hasFailed = true;
      this.destroy();
    });
  }

  /** False once it has run, failed to start, or been removed by the page. */
  get isUsable(): boolean {
    return this.#frame.isConnected;
  }

  /** Runs a job, and then destroys the sandbox. */
  async run(job: Job, t: Words, progress?: Progress, signal?: AbortSignal): Promise<JobResult> {
    try {
      await unlessAborted(this.ready, signal);
      progress?.("running");
      this.#channel.port1.postMessage(job);
      return await unlessAborted(this.#reply<JobResult>(RUN_TIMEOUT_MS), signal);
    } catch (error) {
      signal?.throwIfAborted();
      const { message } = error as Error;
      if (this.#hasFailed) throw new Error(t.noStart(message));
      throw new Error(error instanceof SandboxTimeout ? t.stuck : t.crashed(message));
    } finally {
      this.destroy();
    }
  }

  async session(): Promise<Session> {
    await this.ready;
    const run = (job: Job): Promise<JobResult> => {
      this.#channel.port1.postMessage(job);
      return this.#reply(SESSION_TIMEOUT_MS);
    };
    return { run, close: () => this.destroy() };
  }

  destroy(): void {
    this.#frame.remove();
    this.#channel.port1.close();
  }

  async #start(payload: unknown, ports: MessagePort[]): Promise<void> {
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.style.setProperty("display", "none", "important");
    if (inlineParts) frame.srcdoc = inlineParts.sandbox ?? "";
    else frame.src = new URL("sandbox.html", ADDON_URL).href;
    await new Promise((resolve, reject) => {
      frame.onload = resolve;
      setTimeout(() => reject(new SandboxTimeout(frame.src)), START_TIMEOUT_MS);
      document.documentElement.append(frame);
    });
    frame.contentWindow?.postMessage(payload, "*", [this.#channel.port2, ...ports]);
    // A frame that was refused also loads, as an error page that never answers.
    await this.#reply(HANDSHAKE_TIMEOUT_MS);
    await this.#reply(START_TIMEOUT_MS);
  }

  #reply<Reply>(timeoutMs: number): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new SandboxTimeout(this.#frame.src)), timeoutMs);
      this.#channel.port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        if ("crash" in data) reject(new Error(data.crash));
        else resolve(data);
      };
    });
  }
}

/** A sandbox that is started while the learner types, for a language that needs no payload. */
export class WarmSandbox {
  #sandbox: Sandbox | undefined;

  prepare(): Sandbox {
    if (!this.#sandbox?.isUsable) this.#sandbox = new Sandbox();
    return this.#sandbox;
  }

  async run(job: Job, t: Words, progress?: Progress, signal?: AbortSignal): Promise<JobResult> {
    const sandbox = this.prepare();
    this.#sandbox = undefined;
    try {
      return await sandbox.run(job, t, progress, signal);
    } finally {
      this.prepare();
    }
  }

  session(): Promise<Session> {
    const sandbox = this.prepare();
    this.#sandbox = undefined;
    this.prepare();
    return sandbox.session();
  }
}

export function unlessAborted<Value>(promise: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
  });
}
