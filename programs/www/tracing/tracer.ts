// What an instrumented program calls to log its calls, loops, tests and variables. It also keeps the limits.
import { Opcode } from "../../../build/programs/opcodes";
import { type JobResult, LIMITS, type Limit, type Trial } from "../job";
import { Log } from "./log";

/** Reverses a write, and logs that. */
type Undo = () => void;

interface OpenLoop {
  site: number;
  outer: OpenLoop | undefined;
  isInPass: boolean;
  undos: Undo[];
}

/** A call of a search function. */
export interface Frame {
  search: number;
  /** Where it was made. */
  origin: number;
  /** Where it returns, and with what. */
  exit: number;
  result: unknown;
  hasRaised: boolean;
  /** The innermost of its loops that have begun and not ended. */
  loop: OpenLoop | undefined;
  undos: Undo[];
  /** The values of the comparison that it is in the middle of. */
  terms: unknown[];
}

/** Where a run ends: how much of the log counts, and the line that it had reached. */
export interface End {
  length: number;
  line: number;
  limit: Limit | null;
  /** What was thrown, if anything was. */
  thrown?: { error: unknown };
}

/** Unwinds a program that has ended. Its own `catch` throws it on. */
const STOP = Symbol("stop");
const NO_ARGUMENTS: never[] = [];
const TICKS_PER_CHECK = 1024;
/** A longer text in a comparison is logged as null. */
const LONGEST_TERM = 12;

function takeBack(undos: Undo[]): void {
  while (undos.length > 0) undos.pop()?.();
}

export class Tracer {
  readonly log = new Log(() => this.stop("records"));
  #line = 0;
  output = "";
  hasRun = false;
  steps = 0;
  end: End | undefined;
  #stack: Frame[] = [];
  #top: Frame | undefined;
  #nextOrigin = 0;
  /** Where the run will have ended, if nothing catches the exception that is on its way up. */
  #raised: End | undefined;
  #ticks = 0;
  /** In a trial: how many ticks it may take, and the lines that it has run. */
  #trial: { fuel: number; lines: Set<number> } | undefined;
  #lastActive = { steps: 0, time: performance.now() };
  #deadline: number;

  constructor(seconds = LIMITS.seconds) {
    this.#deadline = performance.now() + seconds * 1000;
  }

  get line(): number {
    return this.#line;
  }

  set line(line: number) {
    this.#line = line;
    this.#trial?.lines.add(line);
  }

  // Trials

  /** Limits the run to a trial's fuel, if it is one. The function that this gives tells what the run has done. */
  meter(trial: Trial | undefined): () => Pick<JobResult, "work" | "lines"> {
    this.#trial = trial && { fuel: trial.fuel, lines: new Set() };
    return () => (this.#trial ? { work: this.#ticks, lines: [...this.#trial.lines] } : {});
  }

  // Ends and limits

  stop(limit: Limit | null): never {
    this.end ??= { length: this.log.length, line: this.line, limit };
    throw STOP;
  }

  /** The program threw, and did not catch it. */
  crash(error: unknown): void {
    const raised = this.#raised?.thrown?.error === error ? this.#raised : undefined;
    this.end ??= raised ?? this.#endBy(error);
  }

  /** Called by every function and every pass of every loop. */
  tick(): void {
    if (this.end) throw STOP;
    if (this.#trial && this.#ticks >= this.#trial.fuel) this.stop("steps");
    if (++this.#ticks % TICKS_PER_CHECK !== 0) return;
    const time = performance.now();
    if (this.steps !== this.#lastActive.steps) this.#lastActive = { steps: this.steps, time };
    if (time > this.#deadline) this.stop("seconds");
    if (time - this.#lastActive.time > LIMITS.idle * 1000) this.stop("idle");
  }

  #step(count: number): void {
    this.steps += count;
    if (this.steps > LIMITS.steps) this.stop("steps");
    this.tick();
  }

  #endBy(error: unknown): End {
    return { length: this.log.length, line: this.line, limit: null, thrown: { error } };
  }

  print(text: string): void {
    this.tick();
    const kept = text.slice(0, LIMITS.output - this.output.length);
    if (kept) this.log.add(Opcode.Print, 0, this.log.value(kept), this.line);
    this.output += kept;
    if (kept.length < text.length) this.stop("output");
  }

  // Calls

  calling(site: number): never[] {
    this.#nextOrigin = site;
    return NO_ARGUMENTS;
  }

  enter(search: number, exit: number, parameters: unknown[]): Frame {
    this.#step(this.#openPass() ? 3 : 4);
    if (this.#stack.length >= LIMITS.depth) this.stop("depth");
    const origin = this.#nextOrigin;
    this.log.addValues(Opcode.Call, origin, parameters, search);
    this.hasRun = true;
    this.#top = { search, origin, exit, result: undefined, hasRaised: false, loop: undefined, undos: [], terms: [] };
    this.#stack.push(this.#top);
    return this.#top;
  }

  returns<Value>(frame: Frame, site: number, value: Value): Value {
    frame.exit = site;
    frame.result = value;
    return value;
  }

  raise(frame: Frame, error: unknown): unknown {
    frame.hasRaised = true;
    if (!this.#raised || this.#raised.thrown?.error !== error) this.#raised = this.#endBy(error);
    return error;
  }

  caught(): void {
    this.tick();
    this.#raised = undefined;
  }

  leave(frame: Frame): void {
    if (this.end || (frame !== this.#top && !this.#stack.includes(frame))) return;
    // A generator that was abandoned ends with the call that it is in.
    while (this.#top && this.#top !== frame) this.leave(this.#top);
    if (frame.hasRaised) {
      this.log.add(Opcode.Raise, 0);
    } else {
      if (frame.result !== true) {
        for (let { loop } = frame; loop; loop = loop.outer) takeBack(loop.undos);
        takeBack(frame.undos);
      }
      this.log.add(Opcode.Return, frame.exit, this.log.value(frame.result));
    }
    this.#stack.pop();
    this.#top = this.#stack.at(-1);
    // `children.forEach(visit)` makes many calls from one site.
    this.#nextOrigin = frame.origin;
  }

  resume<Value>(line: number, value: Value): Value {
    this.line = line;
    return value;
  }

  yields<Value>(frame: Frame, site: number, value: Value): Value {
    const depth = this.#stack.lastIndexOf(frame);
    if (depth >= 0) this.log.add(Opcode.Yield, site, this.log.value(value), this.#stack.length - 1 - depth);
    return value;
  }

  // Loops and tests

  open(frame: Frame, site: number): void {
    if (frame === this.#top) frame.loop = { site, outer: frame.loop, isInPass: false, undos: [] };
  }

  pass(frame: Frame, site: number, values: unknown[]): void {
    this.#step(1);
    if (frame !== this.#top) return;
    if (frame.loop?.site !== site) this.backIn(frame, site, 0);
    const { loop } = frame;
    if (!loop) return;
    takeBack(loop.undos);
    loop.isInPass = true;
    this.log.addValues(Opcode.Pass, site, values);
  }

  #openPass(): OpenLoop | undefined {
    const loop = this.#top?.loop;
    return loop?.isInPass ? loop : loop?.outer;
  }

  /** Ends the loops inside the one at `site`; at site 0, all of the call's loops. */
  backIn<Value>(frame: Frame, site: number, value: Value): Value {
    for (let { loop } = frame; loop && loop.site !== site; loop = loop.outer) {
      takeBack(loop.undos);
      if (frame === this.#top) this.log.add(Opcode.Done, loop.site);
      frame.loop = loop.outer;
    }
    return value;
  }

  term<Value>(frame: Frame, value: Value): Value {
    const isPlain = typeof value === "number" || (typeof value === "string" && value.length <= LONGEST_TERM);
    frame.terms.push(isPlain ? value : undefined);
    return value;
  }

  /** `termCount` is how many values its comparison has noted with `term`. */
  test<Value>(frame: Frame, site: number, value: Value, termCount = 0): Value {
    const terms = termCount > 0 ? frame.terms.splice(-termCount) : NO_ARGUMENTS;
    if (frame === this.#top) this.log.addValues(value ? Opcode.Held : Opcode.Failed, site, terms);
    return value;
  }

  match<Value>(frame: Frame, site: number, subject: unknown, value: Value): Value {
    this.test(frame, site, subject === value);
    return value;
  }

  // Variables. Each method returns `result`, the value of the expression that set the variable.

  bind<Result>(result: Result, site: number, variable: number, value: unknown): Result {
    this.log.add(Opcode.Bind, site, variable, this.log.outsideValue(value));
    return result;
  }

  bindOwn<Result>(result: Result, site: number, variable: number, value: unknown, frame: Frame): Result {
    if (frame === this.#top) this.log.add(Opcode.Bind, site, variable, this.log.value(value));
    return result;
  }

  /** A function inside a search function sets a variable of it. */
  bindOuter<Result>(result: Result, site: number, variable: number, value: unknown, frame: Frame): Result {
    const isInnermost = frame === this.#stack.findLast(({ search }) => search === frame.search);
    if (isInnermost) this.log.add(Opcode.Bind, site, variable, this.log.value(value));
    return result;
  }

  /** Has `undo` run when the open pass ends, or else the open call. */
  undoLater(undo: Undo): void {
    (this.#openPass() ?? this.#top)?.undos.push(undo);
  }
}
