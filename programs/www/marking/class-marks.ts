// A class's marks, worked out afresh from the answers in its files and from the teacher's own tasks.
import type { MarkingHost } from "../../../www/addon";
import { SLICE_MS, yieldToBrowser } from "../../../www/engine/slices";
import type { Texts } from "../../../www/engine/types";
import type { Attempt } from "../../../www/player/attempts";
import { withProgram } from "../../../www/player/tour/exercise";
import type { Mark, Task } from "../../../www/player/tour/types";
import type { loadLanguage } from "../registration/load";
import { unlessAborted } from "../sandbox";
import { type Refusal, readHandIn } from "./hand-in";

/** One student's result on one task. */
export interface Cell {
  /** From 0 to 1. It is unknown for a program that has not been run, and after an `error`. */
  share?: number;
  /** Why a mark is 0 although nothing is wrong. */
  gap?: "unanswered" | "unfinished" | "absent";
  /** For a program: the settings that check it against the teacher's exercise. */
  program?: Texts;
  error?: string;
}

export interface Student {
  name: string;
  file: string;
  cells: Cell[];
}

/** Unknown if any of them is. */
export function mean(shares: (number | undefined)[]): number | undefined {
  if (shares.length === 0 || !shares.every((share) => share !== undefined)) return undefined;
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}

export const totalOf = ({ cells }: Student): number | undefined => mean(cells.map(({ share }) => share));

export class ClassMarks {
  readonly tasks: Task[];
  /** The number of each task's stop. */
  readonly stops: number[];
  /** By name. */
  readonly students: Student[] = [];
  readonly refused: { file: string; why: Refusal }[] = [];
  work: { kind: "reading" | "running"; done: number; all: number; stop: AbortController } | undefined;
  /** The files that have been added, so that one that is dropped twice counts once. */
  #seen = new Set<string>();
  #keys = new Map<Task, Mark["key"]>();
  #queue = Promise.resolve();

  constructor(
    private readonly host: MarkingHost,
    private readonly load: typeof loadLanguage,
    private readonly changed: () => void,
  ) {
    this.tasks = host.tasks.filter((task) => task !== undefined);
    this.stops = host.tasks.flatMap((task, index) => (task ? [index + 1] : []));
  }

  /** The programs that have no mark yet. */
  get unrun(): Cell[] {
    return this.students.flatMap(({ cells }) => cells.filter((cell) => cell.program && cell.share === undefined));
  }

  /** Marks the files' questions and practice. It runs none of their code. */
  add(files: File[]): void {
    this.#each(
      "reading",
      () => files,
      (file) => this.#read(file),
    );
  }

  runPrograms(): void {
    this.#each(
      "running",
      () => this.unrun,
      (cell, signal) => this.#run(cell, signal),
    );
  }

  /** Works through some items once earlier work is done, and lets the page draw in between. */
  #each<Item>(
    kind: "reading" | "running",
    list: () => Item[],
    handle: (item: Item, signal: AbortSignal) => Promise<void>,
  ): void {
    this.#queue = this.#queue.then(async () => {
      const items = list();
      const work = { kind, done: 0, all: items.length, stop: new AbortController() };
      let drawn = Number.NEGATIVE_INFINITY;
      this.work = work;
      for (const item of items) {
        if (performance.now() - drawn > 10 * SLICE_MS) {
          this.changed();
          await yieldToBrowser();
          drawn = performance.now();
        }
        if (work.stop.signal.aborted) break;
        await handle(item, work.stop.signal);
        work.done++;
      }
      this.work = undefined;
      this.changed();
    });
  }

  async #read(file: File): Promise<void> {
    const read = await readHandIn(file, this.tasks);
    const identity = JSON.stringify([file.name, read]);
    if (this.#seen.has(identity)) return;
    this.#seen.add(identity);
    if (typeof read === "string") {
      this.refused.push({ file: file.name, why: read });
      return;
    }
    const cells: Cell[] = [];
    for (const [index, task] of this.tasks.entries())
      cells.push(await this.#cell(task, read.attempts[index]).catch(({ message }: Error) => ({ error: message })));
    const place = this.students.findIndex(
      ({ name }) => name.localeCompare(read.name, this.host.lang, { numeric: true }) > 0,
    );
    this.students.splice(place < 0 ? this.students.length : place, 0, { name: read.name, file: file.name, cells });
  }

  async #cell(task: Task, attempt: Attempt | null | undefined): Promise<Cell> {
    if (!attempt) return { share: 0, gap: attempt === null ? "unanswered" : "absent" };
    if (attempt.kind === "exercise") {
      // The stop's step belongs to the teacher's run, and would hide the failure.
      const { step, ...exercise } = task.moment;
      return { program: withProgram(exercise, attempt.program) };
    }
    if (!attempt.isFinished) return { share: 0, gap: "unfinished" };
    const { share, key } = await this.host.markOf(task, attempt, this.#keys.get(task));
    this.#keys.set(task, key);
    return { share };
  }

  /** A program that could not be checked gets no mark, since the fault may be the network's. */
  async #run(cell: Cell, signal: AbortSignal): Promise<void> {
    try {
      const script = await unlessAborted(this.load(cell.program?.problem ?? ""), signal);
      const { passed } = await script.check({ ...cell.program, lang: this.host.lang }, signal);
      [cell.share, cell.error] = [Number(passed), undefined];
    } catch (error) {
      if (!signal.aborted) cell.error = (error as Error).message;
    }
  }
}
