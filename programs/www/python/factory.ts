// Starts Python interpreters. The first loads from Pyodide's files, and the others start quickly from its memory image.
import { Sandbox } from "../sandbox";
import type { Packed, Payload } from "./worker";

function start(payload: Payload): Sandbox {
  const ports = Object.values(payload).filter((it) => it instanceof MessagePort);
  return new Sandbox(payload, ports);
}

export class InterpreterFactory {
  readonly first: Sandbox;
  /** Settles when there is an image, and rejects if Python does not start. */
  readonly ready: Promise<unknown>;
  #cache: Sandbox;
  #requests = new MessageChannel();

  constructor(packed: Packed) {
    const [files, image] = [new MessageChannel(), new MessageChannel()];
    files.port1.postMessage(packed);
    this.first = start({ role: "first", page: files.port2, cache: image.port1 });
    this.#cache = start({ role: "cache", first: image.port2, requests: this.#requests.port2 });
    this.ready = Promise.all([this.first.ready, this.#cache.ready]);
    this.ready.catch(() => this.#cache.destroy());
  }

  /** False once it has failed to start, or the page has removed its frame. */
  get isUsable(): boolean {
    return this.#cache.isUsable;
  }

  startSpare(): Sandbox {
    const { port1, port2 } = new MessageChannel();
    this.#requests.port1.postMessage(null, [port1]);
    return start({ role: "spare", cache: port2 });
  }
}
