// Compares a place with the program's memory, and logs what has changed.
import { Opcode } from "../../../../build/programs/opcodes";
import type { Tracer } from "../../tracing/tracer";
import type { Place, Places } from "./places";
import { isScalar, Kind, type Memory, type Part, type Scalar } from "./types";

/** What may have been done to a value. */
export enum Change {
  Assigned,
  /** A list has gained or lost items at its end, and nothing else. */
  Appended,
  /** Anything. The items of a list may have moved. */
  Reordered,
}

export class Mirror {
  #undone: Set<number>;

  constructor(
    private readonly tracer: Tracer,
    private readonly memory: Memory,
    private readonly places: Places,
    undo: number[],
  ) {
    this.#undone = new Set(undo);
  }

  /** The program has written to a place. An assignment is logged even if it changes nothing. */
  written(place: Place, site: number, change: Change): void {
    const whole = place.holder?.type.kind === Kind.Tuple ? place.holder : place;
    if (whole !== place) this.written(whole, site, change);
    else if (change === Change.Assigned && isScalar(place.type))
      this.#store(place, this.places.copy(place.type, place.address), site);
    else this.#refresh(place, site, change);
  }

  /** A set has a member, or a map a new key whose value is at `value`. */
  added(
    container: Place,
    site: number,
    key: unknown,
    keyAddress: number,
    value?: Pick<Part, "type" | "address">,
  ): void {
    const { parts, value: held } = container;
    if (held instanceof Map && value) {
      const part = this.places.open(value.type, value.address, container, key);
      parts?.push(part);
      held.set(key, part.value);
      this.#log(Opcode.Put, site, container, key, part.value);
    } else if (held instanceof Set) {
      if (this.#undone.has(site) && !held.has(key) && keyAddress)
        this.tracer.undoLater(() => {
          if (container.isForgotten || !held.has(key)) return;
          this.memory.revert(container.type, container.address, keyAddress);
          this.dropped(container, 0, key);
        });
      held.add(key);
      this.#log(Opcode.Push, site, container, key);
    }
  }

  dropped(container: Place, site: number, key: unknown): void {
    const { parts = [], value: held } = container;
    const index = parts.findLastIndex((part) => part.key === key);
    if (index >= 0) for (const part of parts.splice(index, 1)) this.places.forget(part);
    if (held instanceof Map || held instanceof Set) held.delete(key);
    this.#log(Opcode.Drop, site, container, key);
  }

  #log(op: Opcode, site: number, { value }: Place, ...values: unknown[]): void {
    const { log } = this.tracer;
    const number = log.numberOf(value);
    if (number !== undefined) log.addValues(op, site, values, number);
  }

  #refresh(place: Place, site: number, change: Change): void {
    const { type, address, parts } = place;
    if (!parts || type.kind === Kind.Tuple) {
      const value = this.places.isAtom(type, address) ? this.places.copy(type, address) : place.value;
      if (value !== place.value) this.#store(place, value, site);
    } else if (type.kind === Kind.Set || type.kind === Kind.Map) this.#refreshKeyed(place, parts, site);
    else if (type.kind === Kind.Array || type.kind === Kind.Struct)
      for (const part of parts) this.#refresh(part, site, Change.Assigned);
    else this.#refreshList(place, parts, site, change);
  }

  #store(place: Place, value: unknown, site: number): void {
    const { holder, key, value: old } = place;
    place.value = value;
    if (!holder) return;
    if (holder.value instanceof Map) holder.value.set(key, value);
    else Reflect.set(holder.value as object, key as PropertyKey, value);
    this.#log(Opcode.Put, site, holder, key, value);
    if (this.#undone.has(site) && isScalar(place.type) && typeof old !== "object")
      this.tracer.undoLater(() => this.#restore(place, holder, old as Scalar));
  }

  #restore(place: Place, holder: Place, old: Scalar): void {
    if (place.isForgotten || place.value === old) return;
    if (holder.type.kind === Kind.Bits) this.memory.revert(holder.type, holder.address, Number(place.key));
    else this.memory.setScalar(place.type, place.address, old);
    this.#store(place, old, 0);
  }

  #refreshKeyed(container: Place, parts: Place[], site: number): void {
    const { type, address } = container;
    const held = container.value as Map<unknown, unknown> | Set<unknown>;
    const now = new Map<unknown, Part | undefined>(
      type.kind === Kind.Map
        ? this.places.entries(type, address)
        : this.memory.parts(type, address).map((it) => [this.places.key(it.type, it.address), undefined]),
    );
    for (const key of [...held.keys()]) if (!now.has(key)) this.dropped(container, site, key);
    for (const part of parts) {
      this.#move(part, now.get(part.key)?.address ?? part.address);
      this.#refresh(part, site, Change.Assigned);
    }
    for (const [key, value] of now) if (!held.has(key)) this.added(container, site, key, 0, value);
  }

  #refreshList(list: Place, parts: Place[], site: number, change: Change): void {
    const { type, address } = list;
    const values = list.value as unknown[];
    const [run] = type.kind === Kind.Vector ? this.memory.parts(type, address) : [];
    const keepsItems = change === Change.Appended && run && (run.address === list.anchor || parts.length === 0);
    const kept = keepsItems ? Math.min(parts.length, run.count) : 0;
    const items = this.places.items(type, address, kept);
    const length = kept + items.length;
    if (kept === 0) list.anchor = items[0]?.address;

    if (change !== Change.Appended && !this.#isSameButForEnd(parts, items, change)) {
      this.#refill(list, parts, items, site);
      return;
    }
    for (const [index, part] of kept > 0 ? [] : parts.slice(0, length).entries()) {
      this.#move(part, items[index]?.address ?? 0);
      if (change !== Change.Appended) this.#refresh(part, site, change);
    }
    for (const part of parts.splice(length)) {
      this.places.forget(part);
      values.pop();
      this.#log(Opcode.Pop, site, list);
    }
    for (const item of items.slice(parts.length - kept)) {
      const part = this.places.open(item.type, item.address, list, parts.length);
      parts.push(part);
      values.push(part.value);
      this.#log(Opcode.Push, site, list, part.value);
    }
  }

  /** Whether each item is still the one that was at its index, so that the change is a few small ones. */
  #isSameButForEnd(parts: Place[], items: Part[], change: Change): boolean {
    const isSameLength = parts.length === items.length;
    return parts.every((part, index) => {
      const item = items[index];
      if (!item) return true;
      if (!part.parts || part.type.kind === Kind.Tuple)
        return isSameLength || this.places.copy(item.type, item.address) === part.value;
      if (part.anchor === undefined || part.type.kind !== Kind.Vector) return isSameLength;
      return (isSameLength && change === Change.Assigned) || this.#anchorOf(item) === part.anchor;
    });
  }

  #anchorOf({ type, address }: Part): number | undefined {
    return type.kind === Kind.Vector ? this.memory.parts(type, address)[0]?.address : undefined;
  }

  /** A list that has only moved stays the same object: sorting the results changes none of them. */
  #refill(list: Place, parts: Place[], items: Part[], site: number): void {
    const moved = new Map(
      parts.flatMap((part) => (part.type.kind === Kind.Vector && part.anchor ? [[part.anchor, part]] : [])),
    );
    const kept = items.map((item) => moved.get(this.#anchorOf(item) ?? 0));
    const stays = new Set(kept);
    for (const part of parts) if (!stays.has(part)) this.places.forget(part);
    list.parts = items.map((item, key) => {
      const part = kept[key];
      if (!part) return this.places.open(item.type, item.address, list, key);
      part.key = key;
      this.#move(part, item.address);
      this.#refresh(part, site, Change.Assigned);
      return part;
    });
    const values = list.value as unknown[];
    values.length = 0;
    for (const { value } of list.parts) values.push(value);
    this.tracer.log.fill(site, values);
  }

  /** When a value moves, its parts move with it, except those on the heap. */
  #move(place: Place, address: number): void {
    const { type, address: old, parts = [] } = place;
    if (address === old) return;
    this.places.unindex(place);
    place.address = address;
    this.places.index(place);
    const isInside = (part: Place): boolean => part.address >= old && part.address < old + type.size;
    if (parts[0] && isInside(parts[0])) for (const part of parts) this.#move(part, part.address + address - old);
  }
}
