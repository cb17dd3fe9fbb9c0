// Starts Pythons: the first from its files, and the others quickly, from an image of the first.
import { Sandbox } from "../sandbox";
import type { Packed, Payload } from "./worker";

function start(payload: Payload): Sandbox {
  const ports = Object.values(payload).filter((it) => it instanceof MessagePort);
  return new Sandbox(payload, ports);
}

export class Nursery {
  readonly first: Sandbox;
  /** Settles when there is an image, and rejects if Python does not start. */
  readonly ready: Promise<unknown>;
  #keeper: Sandbox;
  #requests = new MessageChannel();

  constructor(packed: Packed) {
    const [files, image] = [new MessageChannel(), new MessageChannel()];
    files.port1.postMessage(packed);
    this.first = start({ role: "first", page: files.port2, keeper: image.port1 });
    this.#keeper = start({ role: "keeper", first: image.port2, requests: this.#requests.port2 });
    this.ready = Promise.all([this.first.ready, this.#keeper.ready]);
    this.ready.catch(() => this.#keeper.destroy());
  }

  /** False once it has failed to start, or the page has removed its frame. */
  get isUsable(): boolean {
    return this.#keeper.isUsable;
  }

  startSpare(): Sandbox {
    const { port1, port2 } = new MessageChannel();
    this.#requests.port1.postMessage(null, [port1]);
    return start({ role: "spare", keeper: port2 });
  }
}
