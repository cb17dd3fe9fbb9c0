import type { Handle } from "../../build/engine.js";
import type { Reason, SearchEvent, Value } from "./types";

const FIRST_BATCH = 16;
const FULL_BATCH = 4096;

const unpack = (packed: number, values: Value[]): Value =>
  packed & 1 ? (values[packed >>> 1] as Value) : packed >>> 1;

/** Unpacks events from the batches that `src/wasm/batch.rs` writes. */
export class EventReader {
  #words: Uint32Array = new Uint32Array();
  /** How many of the words belong to this batch. */
  #length = 0;
  #offset = 0;
  /** The step of the last event unpacked. */
  #step = 0;
  #batch = FIRST_BATCH;
  #values: Value[] = [];
  #reasons: Reason[] = [];
  #handle: Handle;

  constructor(handle: Handle) {
    this.#handle = handle;
  }

  /** The event that follows step `previous`. */
  after(previous: number): SearchEvent | undefined {
    if ((previous !== this.#step || this.#offset === this.#length) && !this.#refill(previous)) return undefined;
    const step = ++this.#step;
    const word = this.#word();
    const depth = (word >>> 3) & 0xfff;
    switch (word & 7) {
      case 2:
        return { kind: "reject", step, depth, choice: this.#value(), reason: this.#reasons[word >>> 15] as Reason };
      case 3:
        return { kind: "choose", step, depth, choice: this.#value() };
      case 5:
        return { kind: "undo", step, depth, choice: this.#value() };
      case 0:
        return { kind: "recurse", step, depth };
      case 4:
        return { kind: "return", step, depth };
      default:
        return word >>> 15
          ? { kind: "solution", step, depth, path: this.#path(), value: this.#value() as number }
          : { kind: "solution", step, depth, path: this.#path() };
    }
  }

  /** Batches start small and grow, so that a short look costs little. */
  #refill(step: number): boolean {
    this.#batch = step === this.#step ? Math.min(2 * this.#batch, FULL_BATCH) : FIRST_BATCH;
    const batch = this.#handle.read(step, this.#batch, this.#words);
    this.#handle.verify();
    [this.#words, this.#length, this.#values, this.#reasons] = batch;
    this.#step = step;
    this.#offset = 0;
    return this.#length > 0;
  }

  #word(): number {
    return this.#words[this.#offset++] as number;
  }

  #value(): Value {
    return unpack(this.#word(), this.#values);
  }

  #path(): Value[] {
    const path = new Array<Value>(this.#word());
    const words = this.#words;
    const values = this.#values;
    const first = this.#offset;
    for (let index = 0; index < path.length; index++) path[index] = unpack(words[first + index] as number, values);
    this.#offset += path.length;
    return path;
  }
}
