// Standard input, in the ways that contest programs read it.
import type { Tasks } from "./tasks";

type Listener = (...values: string[]) => void;

export class Input {
  #rest: string;

  constructor(text: string) {
    this.#rest = text.replace(/\r\n?/g, "\n");
  }

  /** The next line, without its end. */
  line(): string | undefined {
    if (!this.#rest) return undefined;
    const [line = ""] = this.#rest.split("\n", 1);
    this.#rest = this.#rest.slice(line.length + 1);
    return line;
  }

  /** All that is left. */
  all(): string {
    const text = this.#rest;
    this.#rest = "";
    return text;
  }
}

/** Emits pieces of the input, one in each task, once something listens. */
abstract class Stream {
  #listeners: { event: string; listener: Listener; isOnce: boolean }[] = [];
  #isFlowing = false;
  #isClosed = false;

  constructor(
    readonly tasks: Tasks,
    readonly next: () => string | undefined,
  ) {}

  protected abstract deliver(piece: string): void;

  get [Symbol.toStringTag](): string {
    return "Stream";
  }

  on(event: string, listener: Listener, isOnce = false): this {
    this.#listeners.push({ event, listener, isOnce });
    return this.resume();
  }

  once(event: string, listener: Listener): this {
    return this.on(event, listener, true);
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  off(event: string, listener: Listener): this {
    this.#listeners = this.#listeners.filter((it) => it.event !== event || it.listener !== listener);
    return this;
  }

  emit(event: string, ...values: string[]): void {
    const called = this.#listeners.filter((it) => it.event === event);
    this.#listeners = this.#listeners.filter((it) => it.event !== event || !it.isOnce);
    for (const { listener } of called) listener.apply(this, values);
  }

  resume(): this {
    if (!this.#isFlowing) this.tasks.add(() => this.#flow());
    this.#isFlowing = true;
    return this;
  }

  pause(): this {
    return this;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("end");
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    for (let piece = this.next(); piece !== undefined; piece = this.next()) yield piece;
  }

  #flow(): void {
    const piece = this.#isClosed ? undefined : this.next();
    if (piece === undefined) {
      this.close();
    } else {
      this.deliver(piece);
      this.tasks.add(() => this.#flow());
    }
  }
}

/** `process.stdin`. */
export class Stdin extends Stream {
  readonly fd = 0;
  #unread: string | null = null;

  constructor(input: Input, tasks: Tasks) {
    super(tasks, () => input.all() || undefined);
  }

  setEncoding(): this {
    return this;
  }

  /** With no listener, the input is left for `readline` or `fs`. */
  override resume(): this {
    return this;
  }

  override on(event: string, listener: Listener, isOnce = false): this {
    super.on(event, listener, isOnce);
    return super.resume();
  }

  read(): string | null {
    const text = this.#unread;
    this.#unread = null;
    return text;
  }

  protected deliver(text: string): void {
    this.#unread = text;
    this.emit("readable");
    this.emit("data", text);
  }
}

/** What `readline.createInterface` returns. */
export class Lines extends Stream {
  #answer: Listener | undefined;
  #prompt = "> ";

  constructor(
    input: Input,
    tasks: Tasks,
    readonly output?: { write(text: string): void },
  ) {
    super(tasks, () => input.line());
  }

  /** Without a callback, it is the `question` of `readline/promises`. */
  question(query: string, answer?: Listener): Promise<string> {
    this.output?.write(query);
    this.resume();
    return new Promise((resolve) => {
      this.#answer = answer ?? resolve;
    });
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.output?.write(this.#prompt);
  }

  protected deliver(line: string): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }
}
