import type { Handle } from "../../build/engine.js";
import type { Reason, SearchEvent, Value } from "./types";

const FIRST_BATCH = 16;
const FULL_BATCH = 4096;

const decodeValue = (packed: number, values: Value[]): Value =>
  packed & 1 ? (values[packed >>> 1] as Value) : packed >>> 1;

/** Unpacks events from the batches that `src/wasm/batch.rs` writes. */
export class EventReader {
  #words: Uint32Array = new Uint32Array();
  /** How many of the words belong to this batch. */
  #length = 0;
  #offset = 0;
  /** The step of the last event unpacked. */
  #step = 0;
  #batchSize = FIRST_BATCH;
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
    const word = this.#nextWord();
    const depth = (word >>> 3) & 0xfff;
    switch (word & 7) {
      case 2:
        return { kind: "reject", step, depth, choice: this.#nextValue(), reason: this.#reasons[word >>> 15] as Reason };
      case 3:
        return { kind: "choose", step, depth, choice: this.#nextValue() };
      case 5:
        return { kind: "undo", step, depth, choice: this.#nextValue() };
      case 0:
        return { kind: "recurse", step, depth };
      case 4:
        return { kind: "return", step, depth };
      default:
        return word >>> 15
          ? { kind: "solution", step, depth, path: this.#nextPath(), value: this.#nextValue() as number }
          : { kind: "solution", step, depth, path: this.#nextPath() };
    }
  }

  /** Fetches the next batch. Batches start small and double, so that reading only a few events is cheap. */
  #refill(step: number): boolean {
    this.#batchSize = step === this.#step ? Math.min(2 * this.#batchSize, FULL_BATCH) : FIRST_BATCH;
    const batch = this.#handle.read(step, this.#batchSize, this.#words);
    this.#handle.verify();
    [this.#words, this.#length, this.#values, this.#reasons] = batch;
    this.#step = step;
    this.#offset = 0;
    return this.#length > 0;
  }

  #nextWord(): number {
    return this.#words[this.#offset++] as number;
  }

  #nextValue(): Value {
    return decodeValue(this.#nextWord(), this.#values);
  }

  #nextPath(): Value[] {
    const path = new Array<Value>(this.#nextWord());
    const words = this.#words;
    const values = this.#values;
    const first = this.#offset;
    for (let index = 0; index < path.length; index++) path[index] = decodeValue(words[first + index] as number, values);
    this.#offset += path.length;
    return path;
  }
}
