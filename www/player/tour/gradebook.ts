import type { Answer, Key } from "../../engine/marking";
import type { Attempt, AttemptSlot } from "../attempts";
import { findKeyWithTimeout, markOf } from "./marks";
import type { ProgressStore } from "./progress";
import type { Mark, Task } from "./types";

/** One student's attempts at the tasks of a tour, and the marks that follow from them. */
export class Gradebook {
  /** The marks derived so far. The cache key covers the task and the attempt. */
  #markCache = new Map<string, Mark>();

  constructor(
    private readonly tasks: Task[],
    private readonly store: ProgressStore,
    /** Called when an attempt or a mark has changed. */
    private readonly changed: () => void,
    private readonly fail: (error: Error) => void,
  ) {}

  attempt(task: Task): Attempt | undefined {
    return this.store.attempt(task.digest);
  }

  /** Returns nothing while the task is unfinished, or while its mark is being derived. */
  mark(task: Task): Mark | undefined {
    return this.attempt(task)?.isFinished ? this.#markCache.get(this.#cacheKey(task)) : undefined;
  }

  /** The mean mark over all tasks, done or not. It is unknown while a mark is being derived. */
  get score(): number | undefined {
    const shares = this.tasks.map((task) => (this.attempt(task)?.isFinished ? this.mark(task)?.share : 0));
    if (!shares.every((share) => share !== undefined)) return undefined;
    return shares.reduce((sum, share) => sum + share, 0) / shares.length;
  }

  get isComplete(): boolean {
    return this.tasks.every((task) => this.attempt(task)?.isFinished);
  }

  get hasAttempts(): boolean {
    return this.tasks.some((task) => this.attempt(task));
  }

  keep(task: Task, attempt: Attempt | undefined): void {
    this.store.keep(task.digest, attempt);
    this.deriveMarks();
  }

  /**
   * The slot for a task's attempt. A stored attempt of another kind, such as a migrated mark, is read as `finished`.
   */
  slot<T extends Attempt>(task: Task, finished: T): AttemptSlot<T> {
    const read = (): T | undefined => {
      const attempt = this.attempt(task);
      return attempt && (attempt.kind === finished.kind ? (attempt as T) : finished);
    };
    return { read, write: (attempt) => this.keep(task, attempt) };
  }

  /** Saves an answer that has not been submitted yet. It never overwrites a submitted answer. */
  draft(task: Task, answer: Answer): void {
    if (!this.attempt(task)?.isFinished) this.keep(task, { kind: "question", answer, isFinished: false });
  }

  /** Resolves to false if finding the answer key times out. The task then stays unfinished. */
  async submit(task: Task, answer: Answer): Promise<boolean> {
    const key = await findKeyWithTimeout(task);
    if (!key) return false;
    // Another tab may have submitted an answer meanwhile, and the first one stands.
    if (!this.attempt(task)?.isFinished) this.store.keep(task.digest, { kind: "question", answer, isFinished: true });
    await this.#derive(task, key);
    return true;
  }

  /** Clears every attempt, and returns a function that brings them back. */
  clear(): () => void {
    const cleared = this.tasks.map((task) => ({ task, attempt: this.attempt(task) }));
    for (const { task } of cleared) this.keep(task, undefined);
    return () => {
      for (const { task, attempt } of cleared) if (attempt) this.keep(task, attempt);
    };
  }

  /** Derives the marks that are not known yet. */
  deriveMarks(): void {
    this.changed();
    for (const task of this.tasks) this.#derive(task).catch(this.fail);
  }

  async #derive(task: Task, key?: Key): Promise<void> {
    const attempt = this.attempt(task);
    const cacheKey = this.#cacheKey(task);
    if (!attempt?.isFinished || this.#markCache.has(cacheKey)) return;
    this.#markCache.set(cacheKey, await markOf(task, attempt, key));
    this.changed();
  }

  /** Editing a program that has passed does not change its mark. */
  #cacheKey(task: Task): string {
    return task.digest + (task.kind === "exercise" ? "" : JSON.stringify(this.attempt(task)));
  }
}
