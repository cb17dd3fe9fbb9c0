// Clang, in a sandbox of its own that stays from one program to the next. It runs none of them.
import { names } from "../../../build/cpp/parts.json";
import { loadPart, MissingPart } from "../parts";
import type { Progress } from "../recorder";
import { Sandbox, unlessAborted } from "../sandbox";
import type { Words } from "../words";
import type { Compiled, Request } from "./compile";
import type { Message, Reply } from "./service";

const DOWNLOADS_AT_ONCE = 6;
/** The first program also waits for Clang itself to be compiled. */
const RUN_TIMEOUT_MS = 90_000;

export class Compiler {
  #channel = new MessageChannel();
  #sandbox = new Sandbox({ port: this.#channel.port2 }, [this.#channel.port2]);
  /** The parts that have not been sent yet. A failed or stopped download resumes from here. */
  #missing = new Set(names.keys());

  get isUsable(): boolean {
    return this.#sandbox.isUsable;
  }

  get isLoaded(): boolean {
    return this.isUsable && this.#missing.size === 0;
  }

  /** Only one compile may run at a time. */
  async compile(request: Request, t: Words, progress?: Progress, signal?: AbortSignal): Promise<Compiled> {
    try {
      await unlessAborted(this.#sandbox.ready, signal);
      await this.#download(progress, signal);
    } catch (error) {
      signal?.throwIfAborted();
      const { message } = error as Error;
      throw new Error(error instanceof MissingPart ? t.missing(message) : t.noStart(message));
    }
    progress?.("compiling");
    try {
      return await unlessAborted(this.#ask(request, t), signal);
    } catch (error) {
      // Destroying the sandbox is the only way to stop a compile.
      this.#sandbox.destroy();
      throw error;
    }
  }

  #send(message: Message): void {
    this.#channel.port1.postMessage(message);
  }

  async #download(progress?: Progress, signal?: AbortSignal): Promise<void> {
    const queue = [...this.#missing];
    const work = async (): Promise<void> => {
      for (let index = queue.shift(); index !== undefined && !signal?.aborted; index = queue.shift()) {
        progress?.(1 - this.#missing.size / names.length);
        this.#send({ name: names[index] ?? "", index, piece: await loadPart("cpp", index) });
        this.#missing.delete(index);
      }
    };
    // A retry must not begin while a part is still on its way.
    for (const outcome of await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, work)))
      if (outcome.status === "rejected") throw outcome.reason;
    signal?.throwIfAborted();
  }

  #ask(request: Request, t: Words): Promise<Compiled> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(t.slowCompile)), RUN_TIMEOUT_MS);
      this.#channel.port1.onmessage = ({ data }: MessageEvent<Reply>) => {
        clearTimeout(timer);
        if ("crash" in data) reject(new Error(t.compilerCrashed(data.crash)));
        else resolve(data.compiled);
      };
      this.#send({ request });
    });
  }
}
