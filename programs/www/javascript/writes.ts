// What an instrumented program calls to change an object. The change is made, and logged if the object is known.
import { ObjectKind, Opcode } from "../../../build/programs/opcodes";
import { isList, keyOf, type Log } from "../tracing/log";
import type { Tracer } from "../tracing/tracer";

const NAMES = "push pop shift unshift splice sort reverse fill copyWithin add set delete clear";
/** The methods by which arrays, sets and maps change. */
export const MUTATORS = new Set(NAMES.split(" "));
/** Callees that change their first argument. */
export const INDIRECT_MUTATOR = new RegExp(
  `\\.(${NAMES.replaceAll(" ", "|")})\\.(call|apply)$|^(Object|Reflect)\\.(assign|set|(define|delete)Propert(y|ies))$`,
);

type Key = string | number | symbol;
type Fields = Record<Key, unknown>;
type Method = (...values: unknown[]) => unknown;

/** Without this limit, a loop that pushes forever would exhaust the tab's memory first. */
const MAX_LIST = 10_000_000;
/** A list that is this long grows by PUSH, since a FILL for each new index would be too much to log. */
const LONG_LIST = 256;
/** An array that is written to this far beyond its end is being used as a map. */
const MAX_GAP = 10_000;

const isIndex = (key: Key): key is number => typeof key === "number" && key >= 0;
const fitsList = (list: unknown[], key: Key): boolean =>
  key === "length" || (isIndex(key) && key < list.length + MAX_GAP);
const asKey = (key: unknown): Key => (typeof key === "number" || typeof key === "symbol" ? key : String(key));

/** A proxy for `object[key]`, so that every kind of assignment reaches `Writes.assign`. */
class Slot {
  constructor(
    readonly writes: Writes,
    readonly site: number,
    readonly object: Fields,
    readonly key: Key,
    readonly isStrict: boolean,
    readonly appends: boolean,
  ) {}

  get value(): unknown {
    return this.object[this.key];
  }

  set value(value: unknown) {
    this.writes.assign(this, value);
  }

  delete(): boolean {
    return this.writes.delete(this);
  }

  /** Outside strict mode, a write that is refused is no error. */
  store(value: unknown): void {
    if (this.isStrict || this.object == null) this.object[this.key] = value;
    else Reflect.set(Object(this.object), this.key, value, this.object);
  }
}

export class Writes {
  #log: Log;
  #undone: Set<number>;

  constructor(
    readonly tracer: Tracer,
    undo: number[],
  ) {
    this.#log = tracer.log;
    this.#undone = new Set(undo);
  }

  // Indexes, keys and fields

  /** `appends` is true of `list[list.length]`. */
  slot(site: number, object: Fields, key: unknown, isStrict: boolean, appends: boolean): Slot {
    return new Slot(this, site, object, asKey(key), isStrict, appends);
  }

  assign(slot: Slot, value: unknown): void {
    const { site, object, key } = slot;
    if (Array.isArray(object) && !fitsList(object, keyOf(key)) && !this.#log.keyed.has(object)) {
      this.#log.keyed.add(object);
      this.#log.fill(0, object);
    }
    const number = this.#log.numberOf(object);
    if (number === undefined) slot.store(value);
    else if (this.#log.kindOf(object) === ObjectKind.List) this.#assignItem(slot, number, value);
    else this.#assignField(slot, number, value);
    if (key === "length" && this.#log.keyed.has(object)) this.#log.fill(site, object);
  }

  #assignItem(slot: Slot, number: number, value: unknown): void {
    const { site, object } = slot;
    const list = object as unknown as unknown[];
    const index = keyOf(slot.key);
    const before = list.length;
    const old = object[index];
    slot.store(value);
    if (index === "length") {
      if (list.length > before) this.#log.fill(site, list);
      for (let length = before; length > list.length; length--) this.#log.add(Opcode.Pop, site, number);
    } else if (isIndex(index) && index < list.length) {
      if (index === before && (slot.appends || before >= LONG_LIST)) {
        this.#log.add(Opcode.Push, site, number, this.#log.value(list[index]));
        return;
      }
      // `used[i] = true` on an empty array is a mark like any other, so the array first grows to hold it.
      if (index >= before) this.#log.fill(0, list, [...list.slice(0, index), undefined]);
      this.#log.add(Opcode.Put, site, number, index << 2, this.#log.value(list[index]));
      if (this.#undone.has(site)) this.tracer.undoLater(() => this.#restoreItem(list, index, old));
    }
  }

  #restoreItem(list: unknown[], index: number, old: unknown): void {
    if (index < list.length) this.slot(0, list as never, index, false, false).value = old;
  }

  #assignField(slot: Slot, number: number, value: unknown): void {
    const { site, object, key } = slot;
    if (this.#undone.has(site)) this.#restoreFieldLater(object, key);
    slot.store(value);
    const field = this.#fieldOf(object, key);
    if (field) this.#log.add(Opcode.Put, site, number, this.#log.value(keyOf(key)), this.#log.value(field.value));
  }

  /** Only what a FILL would list: no accessor, and no property of a `Set` or a `Map`. */
  #fieldOf(object: object, key: Key): PropertyDescriptor | undefined {
    if (typeof key === "symbol" || object instanceof Set || object instanceof Map) return undefined;
    const field = Object.getOwnPropertyDescriptor(object, key);
    return field?.enumerable && "value" in field ? field : undefined;
  }

  #restoreFieldLater(object: Fields, key: Key): void {
    const [old, slot] = [this.#fieldOf(object, key), this.slot(0, object, key, false, false)];
    this.tracer.undoLater(() => (old ? this.assign(slot, old.value) : slot.delete()));
  }

  delete({ site, object, key, isStrict }: Slot): boolean {
    const number = this.#log.numberOf(object);
    if (number !== undefined && this.#undone.has(site)) this.#restoreFieldLater(object, key);
    const isGone = isStrict || object == null ? delete object[key] : Reflect.deleteProperty(Object(object), key);
    if (number === undefined || !isGone || object instanceof Map) return isGone;
    const [kind, name] = [this.#log.kindOf(object), keyOf(key)];
    if (kind === ObjectKind.Map) this.#log.add(Opcode.Drop, site, number, this.#log.value(name));
    else if (isList(object) && isIndex(name) && name < object.length) this.#put(site, object, name, undefined);
    else this.#log.fill(site, object);
    return isGone;
  }

  privateSlot(site: number, object: object, name: string, read: Method, write: Method): { value: unknown } {
    const store = (at: number, value: unknown): void => {
      const old = read(object);
      write(object, value);
      this.define(at, object, name, value);
      if (this.#undone.has(at)) this.tracer.undoLater(() => store(0, old));
    };
    return {
      get value() {
        return read(object);
      },
      set value(value) {
        store(site, value);
      },
    };
  }

  /** Notes the value of a class's field, and returns it. */
  define(site: number, object: object, name: string, value: unknown): unknown {
    const { privates } = this.#log;
    if (name.startsWith("#")) privates.set(object, (privates.get(object) ?? new Map()).set(name, value));
    this.#put(site, object, name, value);
    return value;
  }

  #put(site: number, object: object, key: unknown, value: unknown): void {
    const number = this.#log.numberOf(object);
    if (number !== undefined) this.#log.add(Opcode.Put, site, number, this.#log.value(key), this.#log.value(value));
  }

  // Methods. `text` is the callee's source, or null in an optional chain.

  method(site: number, object: Fields, name: string, text: string | null): Method | undefined {
    const method = this.#find(object, name, text);
    return method && ((...values) => this.#call(site, object, method, values));
  }

  indirect(site: number, object: Fields, name: string, text: string | null): Method | undefined {
    const method = this.#find(object, name, text);
    if (!method) return undefined;
    return (...values) => {
      const [target, ...rest] = values as [object, ...unknown[]];
      if (name === "call") return this.#call(site, target, object as never, rest);
      if (name === "apply") return this.#call(site, target, object as never, Array.from((rest[0] ?? []) as unknown[]));
      const result = method.apply(object, values);
      this.#log.fill(site, target);
      return result;
    };
  }

  #find(object: Fields, name: string, text: string | null): Method | undefined {
    const method = text === null ? object?.[name] : object[name];
    if (typeof method === "function") return method as Method;
    if (text === null) return undefined;
    throw new TypeError(`${text} is not a function`);
  }

  #call(site: number, object: object, method: Method, values: unknown[]): unknown {
    if (Array.isArray(object) && object.length > MAX_LIST && method === Array.prototype.push)
      this.tracer.stop("records");
    const log = this.#log;
    const number = log.numberOf(object);
    if (number === undefined) return method.apply(object, values);

    const isPlainList = Array.isArray(object) && !log.keyed.has(object);
    const wasEmpty = isPlainList && object.length === 0;
    const key = values[0];
    if (this.#undone.has(site) && !isPlainList) this.#restoreEntryLater(object, method, key);
    const result = method.apply(object, values);

    if (isPlainList && method === Array.prototype.push) {
      for (const item of values) log.add(Opcode.Push, site, number, log.value(item));
    } else if (isPlainList && method === Array.prototype.pop) {
      if (!wasEmpty) log.add(Opcode.Pop, site, number);
    } else if (method === Set.prototype.add) {
      log.add(Opcode.Push, site, number, log.value(key));
    } else if (method === Map.prototype.set) {
      log.add(Opcode.Put, site, number, log.value(key), log.value(values[1]));
    } else if (method === Set.prototype.delete || method === Map.prototype.delete) {
      log.add(Opcode.Drop, site, number, log.value(key));
    } else if (isList(object) || object instanceof Set || object instanceof Map) {
      // A method of any other object is the program's own, and logs its own writes.
      log.fill(site, object);
    }
    return result;
  }

  #restoreEntryLater(object: object, method: Method, key: unknown): void {
    if (!(object instanceof Set || object instanceof Map) || !/^(add|set|delete)$/.test(method.name)) return;
    const putBack = object instanceof Map ? object.set : object.add;
    const undo = (object.has(key) ? putBack : object.delete) as Method;
    const values = [key, object instanceof Map ? object.get(key) : undefined];
    this.tracer.undoLater(() => this.#call(0, object, undo, values));
  }
}
