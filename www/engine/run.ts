import { Handle } from "../../build/engine.js";
import type { Finding, Run, SearchEvent, Settings, State, Totals, WorkOptions } from "../api";
import { definitionOf } from "./define";
import { EventReader } from "./events";
import { load, outline } from "./load";
import { isPython, loadPython, type Recorded } from "./python";
import { refusing, SettingError, toTexts } from "./settings";
import { breathe, SLICE_MS } from "./slices";
import type { Target, Texts } from "./types";

/** The JavaScript face of a Rust run. Long work goes in slices. */
export class EngineRun implements Run {
  #handle: Handle | undefined;
  #reader: EventReader | undefined;
  #step = 0;
  /** Tells a seek that a newer one has begun. */
  #latestSeek = 0;

  readonly findings: Finding[];
  readonly error: Run["error"];

  constructor({ handle, findings = [], error = null }: Pick<Recorded, "handle"> & Partial<Recorded>) {
    this.#handle = handle;
    this.#reader = new EventReader(handle);
    this.findings = findings;
    this.error = error;
  }

  static open(texts: Texts): EngineRun {
    return new EngineRun({
      handle: refusing(() => new Handle(Object.entries(texts).flat(), definitionOf(texts.problem))),
    });
  }

  /** The Rust run, at the current step. Iteration gets ahead of it, so it catches up here. */
  get handle(): Handle {
    if (!this.#handle) throw new Error("This run has been disposed.");
    if (this.#handle.step() !== this.#step) this.#handle.revisit(this.#step);
    return this.#handle;
  }

  get step(): number {
    return this.#step;
  }

  get state(): State {
    return this.handle.state();
  }

  [Symbol.iterator](): IterableIterator<SearchEvent> {
    return {
      next: () => {
        if (!this.#reader) throw new Error("This run has been disposed.");
        const value = this.#reader.after(this.#step);
        if (value !== undefined) this.#step++;
        return { value, done: value === undefined } as IteratorResult<SearchEvent>;
      },
      [Symbol.iterator]() {
        return this;
      },
    };
  }

  async seek(step: number, options?: WorkOptions): Promise<void> {
    if (Number.isNaN(Number(step))) throw new RangeError(`Cannot seek to step ${step}: it must be a number.`);
    await this.go("step", Number(step), options);
  }

  /** Seeks, and says whether it got there. A seek that fits one slice has moved before this returns. */
  async go(target: Target, number: number, { signal, onProgress }: WorkOptions = {}): Promise<boolean> {
    signal?.throwIfAborted();
    const seek = ++this.#latestSeek;
    if (!this.handle.plan(target, number)) return false;
    while (!this.handle.pursue(SLICE_MS)) {
      onProgress?.(this.handle.progress());
      await breathe();
      signal?.throwIfAborted();
      if (seek !== this.#latestSeek) return false;
    }
    this.#arrive();
    return true;
  }

  /** Goes as far towards `step` as one slice allows. A sprint takes every step, and skips none. */
  approach(step: number, isSprint: boolean): void {
    this.cancelSeek();
    if (isSprint) this.handle.sprint(step, SLICE_MS / 4);
    else if (this.handle.plan("step", step)) this.handle.pursue(SLICE_MS);
    this.#arrive();
  }

  cancelSeek(): void {
    this.#latestSeek++;
  }

  async totals({ signal, onProgress }: WorkOptions = {}): Promise<Totals> {
    signal?.throwIfAborted();
    while (!this.handle.count(SLICE_MS)) {
      onProgress?.(this.handle.known());
      await breathe();
      signal?.throwIfAborted();
    }
    this.handle.verify();
    return this.handle.known();
  }

  dispose(): void {
    this.cancelSeek();
    this.#handle?.free();
    this.#handle = this.#reader = undefined;
  }

  #arrive(): void {
    const { handle } = this;
    handle.verify();
    handle.arrive();
    this.#step = handle.step();
  }
}

export async function search(settings: Settings = {}): Promise<Run> {
  await load();
  const texts = toTexts(settings);
  const { presentation, error } = outline(texts);
  if (error) throw new SettingError(error);
  const run = isPython(texts) ? new EngineRun(await (await loadPython()).record(texts)) : EngineRun.open(texts);
  await run.seek(presentation.step);
  return run;
}
