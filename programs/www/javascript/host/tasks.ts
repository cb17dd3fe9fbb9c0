// A program's timers and input events, on a simulated clock. Nothing waits, and every run has the same order.

type Callback = (...values: unknown[]) => void;

interface Task {
  id: number;
  due: number;
  run: () => void;
}

/** Lets every promise settle that can. A timer would be slowed to one in 4 ms. */
function settle(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

export class Tasks {
  #queue: Task[] = [];
  #now = 0;
  #count = 0;

  add(run: () => void, delay = 0, id = ++this.#count): number {
    const due = this.#now + (Number(delay) || 0);
    this.#queue.splice(this.#queue.findLastIndex((task) => task.due <= due) + 1, 0, { id, due, run });
    return id;
  }

  /** Runs tasks until there are none, or `isOver`. It throws what a task throws. */
  async drain(isOver: () => boolean): Promise<void> {
    await settle();
    for (let task = this.#queue.shift(); task && !isOver(); task = this.#queue.shift()) {
      this.#now = task.due;
      task.run();
      await settle();
    }
  }

  timers(): Record<string, unknown> {
    const clear = (id: number): void => {
      this.#queue = this.#queue.filter((task) => task.id !== id);
    };
    const repeat = (callback: Callback, delay: number, ...values: unknown[]): number => {
      const run = (): void => {
        this.add(run, delay, id);
        callback(...values);
      };
      const id = this.add(run, delay);
      return id;
    };
    return {
      setTimeout: (callback: Callback, delay: number, ...values: unknown[]) =>
        this.add(() => callback(...values), delay),
      setImmediate: (callback: Callback, ...values: unknown[]) => this.add(() => callback(...values)),
      setInterval: repeat,
      clearTimeout: clear,
      clearImmediate: clear,
      clearInterval: clear,
    };
  }
}
