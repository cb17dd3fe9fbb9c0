// The part of Node, and of a judge's shell, that programs expect to find.
import { format, inspect } from "node-inspect-extracted";
import type { Tracer } from "../../tracing/tracer";
import { Input, Lines, Stdin } from "./input";
import { ListNode, TreeNode } from "./nodes";
import type { Tasks } from "./tasks";

type Print = (text: string) => void;

const STDIN_PATHS: unknown[] = [0, "/dev/stdin", "/dev/fd/0"];
const ignore = (): void => {};

/** Marsaglia's xorshift32, always from the same seed, so that a link shows everyone the same tree. */
export function seededRandom(): () => number {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

function consoleFor(print: Print, printError: Print): Record<string, (...values: never[]) => void> {
  const log = (...values: unknown[]): void => print(`${format(...values)}\n`);
  const error = (...values: unknown[]): void => printError(`${format(...values)}\n`);
  const printing = "log info debug table".split(" ");
  // Times differ from run to run, so they are not printed.
  const silent = "time timeLog timeEnd groupEnd clear count countReset".split(" ");
  return {
    ...Object.fromEntries([...printing.map((name) => [name, log]), ...silent.map((name) => [name, ignore])]),
    error,
    warn: error,
    trace: error,
    group: (...label: unknown[]) => label.length > 0 && log(...label),
    dir: (value: unknown, options?: object) => log(inspect(value, options)),
    assert: (holds: unknown, ...why: unknown[]) => holds || error(`Assertion failed${why.length ? ":" : ""}`, ...why),
  };
}

/** In a check, prompts and standard error are no part of the output. */
export function globalsFor(text: string, tracer: Tracer, tasks: Tasks, isCheck = false): Record<string, unknown> {
  const input = new Input(text);
  const print: Print = (printed) => tracer.print(String(printed));
  const stdout = {
    fd: 1,
    write(printed: string): boolean {
      print(printed);
      return true;
    },
  };
  const process = {
    stdin: new Stdin(input, tasks),
    stdout,
    stderr: isCheck ? { fd: 2, write: ignore } : stdout,
    argv: ["node", "main.js"],
    env: {},
    platform: "linux",
    exit: () => tracer.stop(null),
    nextTick: (callback: (...values: unknown[]) => void, ...values: unknown[]) =>
      void Promise.resolve().then(() => callback(...values)),
  };
  const fs = {
    readFileSync(path: unknown): string {
      if (STDIN_PATHS.includes(path)) return input.all();
      throw new Error(`there is no file ${path} here, only standard input: readFileSync(0, "utf8")`);
    },
    writeSync: (_: unknown, printed: string) => print(printed),
    writeFileSync: (_: unknown, printed: string) => print(printed),
    createWriteStream: () => ({ ...stdout, end: ignore }),
  };
  const readline = {
    createInterface: (options: { output?: typeof stdout }) =>
      new Lines(input, tasks, isCheck ? undefined : options.output),
  };
  const modules: Record<string, object> = {
    fs,
    process,
    readline,
    "readline/promises": readline,
    util: { format, inspect },
    os: { EOL: "\n" },
    perf_hooks: { performance },
  };
  const module = { exports: {} };
  const require = (name: string): object => {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new Error(`Cannot find module '${name}'. These are here: ${Object.keys(modules).join(", ")}`);
    return found;
  };
  const console = consoleFor(print, isCheck ? ignore : print);
  const nextLine = (): string | undefined => input.line();
  return {
    ...tasks.timers(),
    console,
    process,
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    global: globalThis,
    __filename: "/main.js",
    __dirname: "/",
    readline: nextLine,
    read_line: nextLine,
    prompt: () => input.line() ?? null,
    print: (...values: unknown[]) => print(`${values.map(String).join(" ")}\n`),
    alert: console.log,
    ListNode,
    TreeNode,
  };
}
