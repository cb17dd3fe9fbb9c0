// A JavaScript copy of the recorded part of a program's memory, indexed by address.
import { Foreign, Tuple } from "../../tracing/log";
import type { Blocks } from "./blocks";
import { isScalar, Kind, type Memory, type Part, type Type } from "./types";
import type { Usage } from "./usage";

/** Where the program keeps a value, and what the record has for it. */
export interface Place {
  type: Type;
  address: number;
  value: unknown;
  /** A list's items, a struct's fields or a map's values. A value that cannot change inside has none. */
  parts?: Place[];
  holder?: Place;
  /** Its index, field's name or key in the `holder`. */
  key?: unknown;
  /** Where a list's first item lies. A list keeps that when it is moved. */
  anchor?: number;
  /** Whether a pointer led to it. */
  isPointee?: boolean;
  isForgotten?: boolean;
}

/** A container with more cells than this is not looked into. */
const MAX_CELLS = 10_000;
const MAX_COPIED_CELLS = 1_000_000;
const MAX_POINTER_CHAIN = 500;
/** The record's own null stands for what a `void` function returns. */
export const NULL = new Foreign({ shown: "nullptr" });
const OPAQUE = new Foreign({ shown: "…" });

export const isList = ({ kind }: Type): boolean => kind >= Kind.Array && kind <= Kind.List;

export class Places {
  #byType = new Map<Type, Map<number, Place>>();
  #equals = new Map<string, Tuple | Foreign>();
  #chain = 0;

  constructor(
    private readonly memory: Memory,
    private readonly usage: Usage,
    private readonly blocks: Blocks,
  ) {}

  find(type: Type, address: number): Place | undefined {
    return this.#byType.get(type)?.get(address);
  }

  /** Whether a value is replaced whole when it changes. */
  isAtom(type: Type, address: number): boolean {
    return type.kind === Kind.Text
      ? !this.usage.spelled.has(address)
      : type.kind <= Kind.Pointer || type.kind === Kind.Tuple;
  }

  /** The place of a value that can change inside. */
  findOrOpen(type: Type, address: number): Place {
    return this.find(type, address) ?? this.open(type, address);
  }

  /** Copies a value, and follows it from now on. `lengths` are those of the array that it is a row of. */
  open(type: Type, address: number, holder?: Place, key?: unknown, lengths?: number[]): Place {
    const place: Place = { type, address, value: undefined, holder, key };
    this.index(place);
    this.#fill(place, true, lengths);
    return place;
  }

  /** A value as it is now. */
  copy(type: Type, address: number): unknown {
    if (isScalar(type)) return this.#scalar(type, address);
    const place: Place = { type, address, value: undefined };
    this.#fill(place, false);
    return place.value;
  }

  /** The same, as one JavaScript value for all that are equal, as a key or a member must be. */
  key(type: Type, address: number): unknown {
    const value = this.copy(type, address);
    return type.kind === Kind.Pointer ? value : this.#frozen(value);
  }

  index(place: Place): void {
    if (place.holder?.type.kind === Kind.Bits) return;
    const byAddress = this.#byType.get(place.type) ?? new Map<number, Place>();
    this.#byType.set(place.type, byAddress.set(place.address, place));
  }

  unindex(place: Place): void {
    if (this.find(place.type, place.address) === place) this.#byType.get(place.type)?.delete(place.address);
  }

  /** Forgets a value that has been destroyed, since its address may be reused. */
  forget(place: Place): void {
    this.unindex(place);
    place.isForgotten = true;
    for (const part of place.parts ?? []) this.forget(part);
  }

  forgetAt(address: number): void {
    for (const byAddress of this.#byType.values()) {
      const place = byAddress.get(address);
      if (place?.isPointee) this.forget(place);
    }
  }

  /** The type and address of each item of a list, from index `from`. */
  items(type: Type, address: number, from = 0): Part[] {
    const runs = this.memory.parts(type, address);
    const [run] = runs;
    if (!run || (type.kind !== Kind.Vector && type.kind !== Kind.Text)) return runs.slice(from);
    const items: Part[] = [];
    for (let index = from; index < run.count; index++)
      items.push({ ...run, address: run.address + index * run.type.size });
    return items;
  }

  #fill(place: Place, isLive: boolean, given?: number[]): void {
    const { type, address } = place;
    const part = (type: Type, address: number, key: unknown, lengths?: number[]): Place => {
      if (isLive) return this.open(type, address, place, key, lengths);
      const copy: Place = { type, address, value: undefined };
      this.#fill(copy, false, lengths);
      return copy;
    };
    if (isScalar(type)) place.value = this.#scalar(type, address);
    else if (type.kind === Kind.Opaque) place.value = OPAQUE;
    else if (type.kind === Kind.Pointer) place.value = this.#pointee(type, this.memory.pointer(address));
    else if (type.kind === Kind.Text && !(isLive && this.usage.spelled.has(address)))
      place.value = this.#text(type, address);
    else if (type.kind === Kind.Tuple) {
      const parts = this.memory.parts(type, address);
      place.value = this.#frozen(parts.map((part) => this.key(part.type, part.address)));
      // These only lead from a write in the tuple to the tuple.
      if (isLive) place.parts = parts.map((it) => part(it.type, it.address, 0));
    } else if (type.kind === Kind.Struct) {
      const [title, ...fields] = this.memory.parts(type, address);
      const instance = Object.create({ constructor: { name: title?.name } });
      place.value = instance;
      place.parts = fields.map((it) => part(it.type, it.address, it.name));
      for (const [index, { name }] of fields.entries()) instance[name] = place.parts[index]?.value;
    } else {
      const lengths = type.kind === Kind.Array ? (given ?? this.usage.lengths(type, address, this.memory)) : undefined;
      const cells = given || place.holder?.type.kind === Kind.Vector ? 0 : this.#cells(type, address, lengths);
      if (cells > (isLive ? MAX_CELLS : MAX_COPIED_CELLS)) place.value = this.#foreign({ shown: `[… ${cells} items]` });
      else this.#fillContainer(place, part, lengths);
    }
  }

  #fillContainer(
    place: Place,
    part: (type: Type, address: number, key: unknown, lengths?: number[]) => Place,
    lengths?: number[],
  ): void {
    const { type, address } = place;
    if (type.kind === Kind.Set) {
      place.value = new Set(this.memory.parts(type, address).map((it) => this.key(it.type, it.address)));
      place.parts = [];
    } else if (type.kind === Kind.Map) {
      const entries = this.entries(type, address);
      place.parts = entries.map(([key, it]) => part(it.type, it.address, key));
      place.value = new Map(entries.map(([key], index) => [key, place.parts?.[index]?.value]));
    } else {
      const { item = type } = type;
      const [length, ...inner] = lengths ?? [];
      const items =
        length === undefined
          ? this.items(type, address)
          : Array.from({ length }, (_, index) => ({ type: item, address: address + index * item.size }));
      // The rows of a board are all drawn alike.
      if (item.kind === Kind.Text && items.some((item) => this.usage.spelled.has(item.address)))
        for (const it of items) this.usage.spelled.add(it.address);
      place.anchor = items[0]?.address;
      place.parts = items.map((it, index) => part(it.type, it.address, index, inner.length > 0 ? inner : undefined));
      place.value = place.parts.map(({ value }) => value);
    }
  }

  entries(type: Type, address: number): [key: unknown, value: Part][] {
    const parts = this.memory.parts(type, address);
    return parts.flatMap((it, index) => {
      const key = parts[index - 1];
      return index % 2 && key ? [[this.key(key.type, key.address), it]] : [];
    });
  }

  /** Estimated from the first row. */
  #cells(type: Type, address: number, lengths?: number[]): number {
    if (lengths) return lengths.reduce((product, length) => product * length, 1);
    if (!isList(type) || type.kind === Kind.Array) return 1;
    const runs = this.memory.parts(type, address);
    const [first] = runs;
    return first?.count ? runs.length * first.count * Math.max(1, this.#cells(first.type, first.address)) : 0;
  }

  #scalar(type: Type, address: number): unknown {
    const value = this.memory.scalar(type, address);
    return typeof value === "bigint" ? this.#foreign({ number: String(value) }) : value;
  }

  #text(type: Type, address: number): string {
    const [run] = this.memory.parts(type, address);
    return run ? this.memory.text(run.address, run.count) : "";
  }

  #pointee({ item }: Type, address: number): unknown {
    if (address === 0) return NULL;
    if (!item?.size || address + item.size > this.memory.view.byteLength || this.#chain > MAX_POINTER_CHAIN)
      return OPAQUE;
    const length = this.blocks.length(item, address) ?? 0;
    const isArray = length > 1 || (length === 1 && this.isAtom(item, address));
    if (!isArray && item.kind === Kind.Letter) return this.memory.text(address);
    if (!isArray && (this.isAtom(item, address) || item.kind === Kind.Array)) return OPAQUE;
    this.#chain++;
    const place = this.findOrOpen(isArray ? this.memory.arrayOf(item, length) : item, address);
    this.#chain--;
    place.isPointee = true;
    return place.value ?? OPAQUE;
  }

  #frozen(value: unknown): unknown {
    if (typeof value !== "object" || value === null || value instanceof Foreign || value instanceof Tuple) return value;
    const items = Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.values(value);
    if (
      items.some(
        (item) => typeof item === "object" && item !== null && !(Symbol.iterator in item || item instanceof Foreign),
      )
    )
      return OPAQUE;
    const tuple = Tuple.from(items, (item) => this.#frozen(item));
    return this.#oneOf(JSON.stringify(tuple), tuple);
  }

  #foreign(constant: Foreign["constant"]): unknown {
    return this.#oneOf(JSON.stringify(constant), new Foreign(constant));
  }

  #oneOf(text: string, value: Tuple | Foreign): unknown {
    if (!this.#equals.has(text)) this.#equals.set(text, value);
    return this.#equals.get(text);
  }
}
