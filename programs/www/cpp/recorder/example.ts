// The other side of include/judge.h: hands the values of a judge's example to a program, and prints its answer.
import { Foreign, Tuple } from "../../tracing/log";
import { NULL } from "./places";

/** The example does not suit the function's parameters. */
export class ExampleError extends Error {}

export class Example {
  /** What is still to be read, last first. */
  #unread: unknown[];

  constructor(values: unknown[]) {
    this.#unread = values.toReversed();
  }

  #take<Value>(isFit: (value: unknown) => value is Value, expected: string): Value {
    const value = this.#unread.pop();
    if (!isFit(value))
      throw new ExampleError(`expected ${expected}, but the example has ${JSON.stringify(value) ?? "no more values"}`);
    return value;
  }

  #unpack(items: unknown[]): number {
    this.#unread = this.#unread.concat(items.toReversed());
    return items.length;
  }

  nextLength(): number {
    return this.#unpack(this.#take(Array.isArray, "a list"));
  }

  nextText(): number {
    const bytes = new TextEncoder().encode(this.#take((it) => typeof it === "string", "a string"));
    return this.#unpack(Array.from(bytes, (byte) => String.fromCharCode(byte)));
  }

  nextLetter(): number {
    return this.#take((it): it is string => typeof it === "string" && it.length === 1, "one character").charCodeAt(0);
  }

  nextReal(): number {
    return this.#take((it) => typeof it === "number", "a number");
  }

  nextWhole(): bigint {
    return BigInt(this.#take((it): it is number => Number.isInteger(it) || typeof it === "boolean", "a whole number"));
  }

  nextIsNull(): boolean {
    return this.#unread.at(-1) === null && this.#unread.pop() === null;
  }

  unreadable(): never {
    throw new ExampleError("a parameter has a type that an example cannot give; write the call as C++");
  }
}

/** A value as a judge prints it. */
export function printed(value: unknown, depth = 0): string {
  if (value === NULL) return "null";
  if (value instanceof Foreign) return Object.values(value.constant ?? {}).join();
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "";
  const inner = (item: unknown): string => (depth > 20 ? "…" : printed(item, depth + 1));
  if (value instanceof Tuple || value instanceof Set || Array.isArray(value)) return `[${Array.from(value, inner)}]`;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return `{${entries.map(([key, item]) => `${inner(key)}:${inner(item)}`)}}`;
}
