// The words of a record, and the values and objects that they stand for. docs/record.md describes them.

import { ObjectKind, Opcode } from "../../../build/programs/opcodes";
import { LIMITS } from "../job";

type Constant = null | boolean | string | { number: string } | { shown: string };

/** A list that cannot change. */
export class Tuple extends Array<unknown> {}

/** A value of another language that JavaScript has no match for. */
export class Foreign {
  constructor(readonly constant: Constant) {}
}

/**
 * An object with more slots than this is logged as a constant. The second limit is for variables outside the search.
 */
const HUGE = 1_000_000;
const HUGE_TABLE = 10_000;
const MAX_TEXT = 60_000_000;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const tagOf = (object: object): string => Object.prototype.toString.call(object).slice(8, -1);
export const isList = (value: unknown): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));

/** `memo[3]` has the key "3", but its author thinks of a number. */
export function keyOf(key: string | number | symbol): string | number | symbol {
  if (typeof key === "symbol" || Number.isInteger(key)) return key;
  return /^(0|-?[1-9]\d{0,8})$/.test(String(key)) ? Number(key) : String(key);
}

/** Estimated from the first row. */
function slotsIn(value: unknown, depth = 4): number {
  return depth > 0 && isList(value) ? value.length * Math.max(1, slotsIn(value[0], depth - 1)) : 1;
}

export class Log {
  length = 0;
  readonly constants: Constant[] = [];
  /** Arrays with a key that is no index, such as `diagonal[-2]`. They are logged as maps. */
  readonly keyed = new WeakSet<object>();
  /** Copies of `#private` fields, which cannot be listed from outside. */
  readonly privates = new WeakMap<object, Map<string, unknown>>();
  /** The buffer is large, but memory pages that are never written cost nothing. */
  #words = new Int32Array(LIMITS.records);
  /** The word of each value that has been met, small whole numbers aside. */
  #met = new Map<unknown, number>();
  #objects = 0;
  #text = 0;

  constructor(readonly overflow: () => never) {}

  /** The first `length` words. */
  words(length: number): Int32Array {
    return this.#words.slice(0, length);
  }

  /** Both `null` and `undefined` are logged as null, which is spelled as the one that the run has. */
  get spelling(): object {
    return { true: "true", false: "false", null: this.#met.has(null) ? "null" : "undefined" };
  }

  #reserve(size: number): void {
    if (this.length + size > LIMITS.records || this.#text > MAX_TEXT) this.overflow();
  }

  add(op: Opcode, site: number, first?: number, second?: number, third?: number): void {
    this.#reserve(4);
    this.#words[this.length++] = (site << 4) | op;
    if (first !== undefined) this.#words[this.length++] = first;
    if (second !== undefined) this.#words[this.length++] = second;
    if (third !== undefined) this.#words[this.length++] = third;
  }

  /** An entry of up to three words, and then any number of values. Their objects are filled before it starts. */
  addValues(op: Opcode, site: number, values: unknown[], first?: number, second?: number, third?: number): void {
    // This is the recorder's hottest code, and a short run ends before iterators have been optimized.
    for (let index = 0; index < values.length; index++) if (isObject(values[index])) this.value(values[index]);
    this.#reserve(4 + values.length);
    this.add(op, site, first, second, third);
    for (let index = 0; index < values.length; index++) this.#words[this.length++] = this.value(values[index]);
  }

  /** An object's number, if it is known. */
  numberOf(object: unknown): number | undefined {
    const word = this.#met.get(object) ?? 0;
    return (word & 3) === 2 ? word >> 2 : undefined;
  }

  kindOf(object: object): ObjectKind | undefined {
    if (object instanceof Tuple) return ObjectKind.Tuple;
    if (isList(object)) return this.keyed.has(object) ? ObjectKind.Map : ObjectKind.List;
    if (object instanceof Set) return ObjectKind.Set;
    if (object instanceof Map) return ObjectKind.Map;
    if (object === globalThis || object instanceof Foreign || tagOf(object) !== "Object") return undefined;
    return [null, Object.prototype].includes(Object.getPrototypeOf(object)) ? ObjectKind.Map : ObjectKind.Instance;
  }

  value(value: unknown): number {
    if (typeof value === "number" && (value << 2) >> 2 === value) return value << 2;
    return this.#met.get(value) ?? (this.#isStructured(value) ? this.#meet(value) : this.#constant(value));
  }

  /** The value of a variable outside the search. */
  outsideValue(value: unknown): number {
    return slotsIn(value) > HUGE_TABLE && !this.#met.has(value) ? this.#constant(value) : this.value(value);
  }

  /** Logs all that an object holds, if it is known. */
  fill(site: number, object: object, items?: unknown[]): void {
    const number = this.numberOf(object);
    if (number === undefined) return;
    if (isList(object) && !this.keyed.has(object) && object.length > LIMITS.records) this.overflow();
    const values = items ?? this.#itemsOf(object);
    this.addValues(Opcode.Fill, site, values, number, this.kindOf(object) ?? ObjectKind.Instance, values.length);
  }

  #isStructured(value: unknown): value is object {
    return isObject(value) && this.kindOf(value) !== undefined && slotsIn(value) <= HUGE;
  }

  /** Numbers and fills an object, after those inside it. It keeps its own stack, since a linked list may be long. */
  #meet(root: object): number {
    const open = (object: object) => {
      this.#met.set(object, (this.#objects++ << 2) | 2);
      return { object, items: this.#itemsOf(object), next: 0 };
    };
    const stack = [open(root)];
    for (let top = stack[0]; top; top = stack.at(-1)) {
      if (top.next < top.items.length) {
        const item = top.items[top.next++];
        if (isObject(item) && !this.#met.has(item) && this.#isStructured(item)) stack.push(open(item));
      } else {
        this.fill(0, top.object, top.items);
        stack.pop();
      }
    }
    return this.value(root);
  }

  #itemsOf(object: object): unknown[] {
    const kind = this.kindOf(object);
    if (kind === ObjectKind.List || kind === ObjectKind.Tuple || kind === ObjectKind.Set)
      return [...(object as Iterable<unknown>)];
    if (object instanceof Map) return [...object].flat();
    const items: unknown[] = kind === ObjectKind.Instance ? [null, object.constructor?.name ?? ""] : [];
    for (const key of Object.keys(object)) {
      // A getter is the program's own code, and must not be run.
      const field = Object.getOwnPropertyDescriptor(object, key);
      if (field && "value" in field) items.push(keyOf(key), field.value);
    }
    return [...items, ...[...(this.privates.get(object) ?? [])].flat()];
  }

  #constant(value: unknown): number {
    if (typeof value === "string") this.#text += value.length;
    const twin = value == null ? this.#met.get(value === null ? undefined : null) : undefined;
    const word = twin ?? ((this.constants.push(describe(value)) - 1) << 2) | 1;
    this.#met.set(value, word);
    return word;
  }
}

function describe(value: unknown): Constant {
  if (value == null) return null;
  if (value instanceof Foreign) return value.constant;
  if (typeof value === "boolean") return value;
  // Half of a surrogate pair is not valid in the JSON that Rust reads.
  if (typeof value === "string") return value.replace(/\p{Surrogate}/gu, "\ufffd");
  if (typeof value === "number") return { number: String(value) };
  if (typeof value === "bigint") return { number: `${value}n` };
  if (typeof value === "function") return { shown: `[Function ${value.name || "(anonymous)"}]` };
  if (isList(value)) return { shown: `[… ${value.length} items]` };
  return { shown: isObject(value) && !(value instanceof RegExp) ? `[${tagOf(value)}]` : String(value) };
}
