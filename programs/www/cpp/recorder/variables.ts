// The variables that a program has asked to have watched, each from its declaration to the end of its scope.
import type { Frame, Tracer } from "../../tracing/tracer";
import { STACK_BYTES } from "../sizes";
import type { Places } from "./places";
import { Kind, type Type } from "./types";

export enum Role {
  /** One of a search function's own. */
  Local,
  /** The same, but its value goes with the call or the pass that is about to begin. */
  Given,
  /** It outlives the calls. */
  Shared,
  /** It is not in the record, but its value may come to be, through a reference. */
  Unlogged,
}

interface Watched {
  role: Role;
  variable: number;
  type: Type;
  address: number;
  /** What the record has for it. Nothing, until it is logged. */
  value?: unknown;
  frame?: Frame;
}

export class Variables {
  #watched: Watched[] = [];
  #given: Watched[] = [];
  /** For each shared variable, a stack of its bindings, with the innermost last. */
  #shared = new Map<number, Watched[]>();
  #frames: Frame[] = [];

  constructor(
    private readonly tracer: Tracer,
    private readonly places: Places,
  ) {}

  /** The innermost open call of a search function. */
  get frame(): Frame | undefined {
    return this.#frames.at(-1);
  }

  watch(role: Role, variable: number, site: number, type: Type, address: number): void {
    const watched: Watched = { role, variable, type, address };
    this.#watched.push(watched);
    if (role === Role.Given) this.#given.push(watched);
    else if (role === Role.Local) {
      watched.frame = this.frame;
      this.#bind(watched, site);
    } else if (role === Role.Shared) {
      const meanings = this.#shared.get(variable) ?? [];
      if (meanings.at(-1)?.address !== address) this.#shared.set(variable, [...meanings, watched]);
    }
  }

  unwatch(address: number): void {
    const index = this.#watched.findLastIndex((it) => it.address === address);
    const [watched] = index < 0 ? [] : this.#watched.splice(index, 1);
    if (!watched) return;
    const { role, variable, type } = watched;
    const meanings = role === Role.Shared ? this.#shared.get(variable) : undefined;
    if (meanings?.at(-1) === watched) {
      meanings.pop();
      const outer = meanings.at(-1);
      if (outer && this.frame) this.#bind(outer, 0);
    }
    const place = this.places.isAtom(type, address) ? undefined : this.places.find(type, address);
    if (!place || place.holder || (place.isPointee && address >= STACK_BYTES)) return;
    if (!this.#watched.some((it) => it.address === address && it.type === type)) this.places.forget(place);
  }

  /**
   * Begins a call. Shared variables enter the record only now, so the code that set them up adds nothing to the log.
   */
  enter(search: number, exit: number): void {
    for (const meanings of this.#shared.values()) {
      const watched = meanings.at(-1);
      if (watched && watched.value === undefined) this.#bind(watched, 0);
    }
    const given = this.#given;
    this.#frames.push(this.tracer.enter(search, exit, this.#takeGiven()));
    for (const watched of given) watched.frame = this.frame;
  }

  /** The call may have changed its caller's variables, through references. */
  leave(): void {
    const frame = this.#frames.pop();
    if (frame) this.tracer.leave(frame);
    this.#refreshOwn(0, () => true);
  }

  pass(site: number): void {
    for (const watched of this.#given) watched.frame = this.frame;
    if (this.frame) this.tracer.pass(this.frame, site, this.#takeGiven());
  }

  /** The program has written to a value. Any string may have changed by a write to a letter. */
  written(type: Type, address: number, site: number, isAssignment: boolean): void {
    const isHit = (it: Watched): boolean =>
      (address >= it.address && address < it.address + it.type.size) ||
      (type.kind === Kind.Letter && it.type.kind === Kind.Text);
    const forced = isAssignment ? address : undefined;
    this.#refreshOwn(site, isHit, forced);
    for (const meanings of this.#shared.values()) {
      const watched = meanings.at(-1);
      if (watched?.value !== undefined && isHit(watched)) this.#refresh(watched, site, forced);
    }
  }

  #takeGiven(): unknown[] {
    const given = this.#given;
    this.#given = [];
    for (const watched of given) watched.value = this.#read(watched);
    return given.map(({ value }) => value);
  }

  #read({ type, address }: Watched): unknown {
    return this.places.isAtom(type, address)
      ? this.places.copy(type, address)
      : this.places.findOrOpen(type, address).value;
  }

  #bind(watched: Watched, site: number, value = this.#read(watched)): void {
    watched.value = value;
    if (watched.frame) this.tracer.bindOwn(0, site, watched.variable, value, watched.frame);
    else if (watched.role === Role.Shared) this.tracer.bind(0, site, watched.variable, value);
  }

  #refresh(watched: Watched, site: number, forced?: number): void {
    if (!this.places.isAtom(watched.type, watched.address)) return;
    const value = this.#read(watched);
    if (value !== watched.value || forced === watched.address) this.#bind(watched, site, value);
  }

  /** Those of the innermost call are the latest, after any of the call that has just ended. */
  #refreshOwn(site: number, isHit: (watched: Watched) => boolean, forced?: number): void {
    const [frame, caller] = [this.frame, this.#frames.at(-2)];
    for (let index = this.#watched.length - 1; frame && index >= 0; index--) {
      const watched = this.#watched[index] as Watched;
      if (caller && watched.frame === caller) return;
      if (watched.frame === frame && isHit(watched)) this.#refresh(watched, site, forced);
    }
  }
}
