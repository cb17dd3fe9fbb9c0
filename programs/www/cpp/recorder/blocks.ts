// Tracks how many items each pointer points to. That is known from an allocation, or from an array passed as an
// argument.
import { STACK_BYTES } from "../sizes";
import type { Type } from "./types";

/** The item size of memory from `malloc`, which may hold anything. */
const ANY = 0;

export class Blocks {
  /** Bytes, by address and then by the size of an item: a table and its first row begin at one address. */
  #bytes = new Map<number, Map<number, number>>();
  /** Those on the stack, with how many functions were open when each was noted. */
  #onStack: { address: number; itemSize: number; depth: number }[] = [];

  note(address: number, bytes: number, depth: number, itemSize = ANY): void {
    const bySize = this.#bytes.get(address) ?? new Map<number, number>();
    if (address < STACK_BYTES && !bySize.has(itemSize)) this.#onStack.push({ address, itemSize, depth });
    this.#bytes.set(address, bySize.set(itemSize, bytes));
  }

  length({ size }: Type, address: number): number | undefined {
    const bySize = this.#bytes.get(address);
    const bytes = bySize?.get(size) ?? bySize?.get(ANY);
    return bytes === undefined ? undefined : Math.floor(bytes / size);
  }

  release(address: number): void {
    this.#bytes.delete(address);
  }

  /** A function has ended, and `depth` are still open. */
  unwind(depth: number): void {
    for (let last = this.#onStack.at(-1); last && last.depth > depth; last = this.#onStack.at(-1)) {
      this.#bytes.get(last.address)?.delete(last.itemSize);
      this.#onStack.pop();
    }
  }
}
