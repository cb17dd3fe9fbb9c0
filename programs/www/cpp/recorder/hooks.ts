// The other side of include/hooks.h. Each public method is a function that the program imports.
import type { Fault, Site } from "../../job";
import type { Frame, Tracer } from "../../tracing/tracer";
import { Blocks } from "./blocks";
import { Change, Mirror } from "./mirror";
import { Places } from "./places";
import { Kind, type Memory, type Type } from "./types";
import type { Usage } from "./usage";
import { Role, Variables } from "./variables";

/** Stops a program at a mistake. */
export class FaultError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}

/** A write that the current statement has made, or is about to make. */
interface PendingWrite {
  site: number;
  change: Change;
  type: Type;
  address: number;
  /** How many functions were open. */
  depth: number;
}

export interface Setup {
  tracer: Tracer;
  memory: Memory;
  sites: Site[];
  usage: Usage;
  undo: number[];
  /** A dry run logs no values. It only fills `usage`. */
  isDryRun: boolean;
}

export class Hooks {
  readonly places: Places;
  #setup: Setup;
  #tracer: Tracer;
  #memory: Memory;
  #blocks = new Blocks();
  #mirror: Mirror;
  #variables: Variables;
  /** The line of each open function's caller. */
  #lines: number[] = [];
  #origins: number[] = [];
  #touches: PendingWrite[] = [];
  #subscripted: { type: Type; address: number } | undefined;
  /** The call whose `return` is under way. */
  #returning: Frame | undefined;

  constructor(setup: Setup) {
    const { tracer, memory, usage, undo } = setup;
    [this.#setup, this.#tracer, this.#memory] = [setup, tracer, memory];
    this.places = new Places(memory, usage, this.#blocks);
    this.#mirror = new Mirror(tracer, memory, this.places, undo);
    this.#variables = new Variables(tracer, this.places);
  }

  // Lines, calls, loops and tests

  line(line: number): void {
    this.#tracer.line = line;
  }

  tick(): void {
    this.#tracer.tick();
  }

  arrive(): void {
    this.#lines.push(this.#tracer.line);
    this.#tracer.tick();
  }

  depart(): void {
    this.#tracer.line = this.#lines.pop() ?? 0;
    this.#blocks.unwind(this.#lines.length);
  }

  /** The arguments come next, and may make calls of their own. */
  calling(site: number): void {
    this.#origins.push(site);
  }

  enter(search: number, exit: number): void {
    this.flush();
    this.#tracer.calling(this.#origins.pop() ?? 0);
    this.#variables.enter(search, exit);
  }

  leave(): void {
    this.#variables.leave();
  }

  returning(site: number, type: number, address: number): void {
    this.flush();
    const value = type && !this.#setup.isDryRun ? this.places.copy(this.#memory.type(type), address) : undefined;
    this.#returning = this.#variables.frame;
    if (this.#returning) this.#tracer.returns(this.#returning, site, value);
  }

  open(site: number): void {
    if (this.#variables.frame) this.#tracer.open(this.#variables.frame, site);
  }

  pass(site: number): void {
    this.#variables.pass(site);
  }

  close(): void {
    const { frame } = this.#variables;
    if (frame && frame !== this.#returning) this.#tracer.backIn(frame, frame.loop?.outer?.site ?? 0, 0);
  }

  test(site: number, holds: number, termCount: number): number {
    this.flush();
    return this.#variables.frame ? this.#tracer.test(this.#variables.frame, site, holds, termCount) : holds;
  }

  compares(value: number, isLetter: number): void {
    const isPrintable = isLetter && value >= 32 && value < 127;
    // A larger `long long` has lost digits on its way here.
    const number = Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : undefined;
    const { frame } = this.#variables;
    if (frame) this.#tracer.term(frame, isPrintable ? String.fromCharCode(value) : number);
  }

  // Variables

  watch(role: Role, variable: number, site: number, type: number, address: number): void {
    this.#variables.watch(
      this.#setup.isDryRun ? Role.Unlogged : role,
      variable,
      site,
      this.#memory.type(type),
      address,
    );
  }

  unwatch(address: number): void {
    this.#variables.unwatch(address);
  }

  part(type: number, address: number, count: number, name: number): void {
    this.#memory.notePart(type, address, count, name);
  }

  block(item: number, address: number, count: number): void {
    const type = this.#memory.type(item);
    this.#blocks.note(address, count * type.size, this.#lines.length, type.size);
    // A variable may have been declared anew since it was last lent.
    const lent = count === 1 && this.places.find(this.#memory.arrayOf(type, 1), address);
    if (lent) this.#mirror.written(lent, 0, Change.Assigned);
  }

  allocated(address: number, bytes: number): void {
    this.#blocks.note(address, bytes, 0);
  }

  release(address: number): void {
    this.#blocks.release(address);
    this.places.forgetAt(address);
  }

  // Writes

  touch(site: number, change: Change, type: number, address: number): void {
    const target = type ? { type: this.#memory.type(type), address } : this.#subscripted;
    if (!target) return;
    if (!this.#setup.isDryRun) this.#touches.push({ site, change, ...target, depth: this.#lines.length });
    else if (target.type.kind === Kind.Letter && this.#subscripted?.type.kind === Kind.Text && this.#tracer.hasRun)
      this.#setup.usage.spelled.add(this.#subscripted.address);
  }

  touchPointee(site: number, item: number, address: number): void {
    const type = this.#memory.type(item);
    const length = type.size > 0 && this.#blocks.length(type, address);
    const whole =
      length && (length > 1 || this.places.isAtom(type, address)) ? this.#memory.arrayOf(type, length) : type;
    if (!this.#setup.isDryRun)
      this.#touches.push({ site, change: Change.Reordered, type: whole, address, depth: this.#lines.length });
  }

  /** The statement is over. */
  settle(): void {
    this.flush();
    while (this.#touches.at(-1)?.depth === this.#lines.length) this.#touches.pop();
  }

  /** Logs the writes that have happened, before an event in the middle of a statement such as `a[i] = 1, f(), a[i] = 0`. */
  flush(): void {
    if (this.#touches.length > 0) this.#touches = this.#touches.filter((touch) => !this.#log(touch));
  }

  /** Returns whether the write has happened. */
  #log({ site, change, type, address }: PendingWrite): boolean {
    const before = this.#tracer.log.length;
    const place = this.places.find(type, address);
    if (place) this.#mirror.written(place, site, change);
    this.#variables.written(type, address, site, change === Change.Assigned);
    return change === Change.Assigned || this.#tracer.log.length > before;
  }

  entry(
    site: number,
    type: number,
    address: number,
    keyType: number,
    key: number,
    valueType: number,
    value: number,
  ): void {
    const container = this.places.find(this.#memory.type(type), address);
    if (!container) return;
    this.flush();
    const held = valueType ? { type: this.#memory.type(valueType), address: value } : undefined;
    this.#mirror.added(container, site, this.places.key(this.#memory.type(keyType), key), key, held);
  }

  dropping(site: number, type: number, address: number, keyType: number, key: number): void {
    const container = this.places.find(this.#memory.type(type), address);
    if (!container) return;
    this.flush();
    this.#mirror.dropped(container, site, this.places.key(this.#memory.type(keyType), key));
  }

  // Checks

  index(site: number, described: number, address: number, index: number, known: number): void {
    const type = this.#memory.type(described);
    const isPointer = known < 0;
    const length = isPointer ? this.#blocks.length(type, address) : known;
    // A string may be read at its end, where it has a 0.
    const isInside =
      length === undefined || (index >= 0 && index < length + Number(type.kind === Kind.Text && !isPointer));
    if (isPointer && address === 0) this.nothing(site);
    if (!isInside) this.#stop(site, (items) => ({ kind: "index", items, index, length }));
    const item = isPointer ? type : type.kind === Kind.Array && type.item;
    if (item && this.#setup.isDryRun && this.#variables.frame) this.#setup.usage.reach(item, address, index);
    this.#subscripted = isPointer ? undefined : { type, address };
  }

  nothing(site: number): void {
    this.#stop(site, (pointer) => ({ kind: "null", pointer }));
  }

  #stop(site: number, fault: (text: string) => Fault): never {
    const { line = 0, text = "" } = this.#setup.sites[site] ?? {};
    this.#tracer.line = line;
    throw new FaultError(fault(text));
  }
}
