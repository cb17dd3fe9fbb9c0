// Runs a compiled program, with nothing but its input, its output and the recorder to call.
import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { arranged, type Failure, type Job, type JobResult, LIMITS } from "../job";
import { Tracer } from "../tracing/tracer";
import type { Compiled } from "./compile";
import { Example, ExampleError, printed } from "./recorder/example";
import { FaultError, Hooks } from "./recorder/hooks";
import { Memory } from "./recorder/types";
import { Usage } from "./recorder/usage";
import { STACK_BYTES } from "./sizes";

export interface CompiledJob extends Job {
  compiled: Compiled;
  offer: string;
  /** The values of the example in `call`, in the order of the parameters. */
  example: unknown[];
}

interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  __stack_pointer: WebAssembly.Global;
  run(): void;
}

interface Attempt {
  tracer: Tracer;
  metered: ReturnType<Tracer["meter"]>;
  failure: Failure | null;
  /** What a judge's function returned, and some of its arguments after the call, as a judge prints them. */
  shown: [returned: string, ...left: string[]];
}

/** The fake clock advances this much at each reading. A real clock would give each run a different random seed. */
const NANOSECONDS_A_READING = 1_000_000n;

function systemFor(
  input: string,
  tracer: Tracer,
  print: (text: string) => void,
  printError: (text: string) => void,
): WASI {
  const stream = (write: (text: string) => void): ConsoleStdout => {
    const decoder = new TextDecoder();
    return new ConsoleStdout((bytes) => write(decoder.decode(bytes, { stream: true })));
  };
  const bytes = new TextEncoder().encode(input.replace(/^\ufeff/, "").replaceAll("\r\n", "\n"));
  const system = new WASI([], [], [new OpenFile(new File(bytes)), stream(print), stream(printError)], { debug: false });
  const { fd_read: read } = system.wasiImport;
  const view = (): DataView => new DataView(system.inst.exports.memory.buffer);
  let now = 0n;
  Object.assign(system.wasiImport, {
    // A read after the search usually just keeps a console window open, so it does not count as missing input.
    fd_read: (...given: unknown[]) => (input.trim() || tracer.hasRun ? read?.(...given) : tracer.stop("input")),
    clock_time_get(_clock: number, _precision: bigint, address: number): number {
      now += NANOSECONDS_A_READING;
      view().setBigUint64(address, now, true);
      return 0;
    },
    random_get(address: number, length: number): number {
      new Uint8Array(view().buffer, address, length).fill(1);
      return 0;
    },
  });
  return system;
}

/** `stderrLine` is the last line that the library wrote to standard error. */
function causeOf(error: unknown, stderrLine: string, stackPointer: number): Omit<Failure, "line"> {
  const failure = { message: "", limit: null };
  if (error instanceof FaultError) return { ...failure, fault: error.fault };
  if (stackPointer < 0 || stackPointer > STACK_BYTES || /stack|recursion/i.test(String(error)))
    return { ...failure, fault: { kind: "stack" } };
  if (/by zero/i.test(String(error))) return { ...failure, fault: { kind: "division" } };
  if (/out of bounds/i.test(String(error))) return { ...failure, fault: { kind: "address" } };
  if (/bad_alloc/.test(stderrLine)) return { ...failure, limit: "memory" };
  const broken =
    /Hardening assertion .* failed: (.*)/.exec(stderrLine) ?? /^(Assertion failed: .*) \(/.exec(stderrLine);
  const thrown = /(\w+) was thrown in -fno-exceptions mode(?: with message "(.*)")?/.exec(stderrLine);
  const message = broken?.[1] ?? (thrown && `std::${thrown.slice(1).filter(Boolean).join(": ")}`);
  return { ...failure, message: message ?? (stderrLine || (error as Error).message) };
}

function attempt(module: WebAssembly.Module, job: CompiledJob, usage: Usage, isDryRun: boolean): Attempt {
  // The dry run and the real run each get half of the time limit.
  const tracer = new Tracer(LIMITS.seconds / 2);
  const metered = tracer.meter(job.trial);
  let stderr = "";
  const print = (text: string): void => {
    hooks.flush();
    tracer.print(text);
  };
  const system = systemFor(job.input, tracer, print, (text) => {
    stderr = (stderr + text).slice(-1000);
  });
  const memory = new Memory(() => exports);
  const hooks = new Hooks({
    tracer,
    memory,
    usage,
    isDryRun,
    undo: job.undo,
    sites: job.compiled.facts?.sites ?? [],
  });
  const shown: Attempt["shown"] = ["null"];
  const answer = (type: number, address: number, isArgument: number, isResult: number): void => {
    const text = printed(hooks.places.copy(memory.type(type), address));
    if (job.given) shown[isArgument ? shown.length : 0] = text;
    else if (isResult) print(`${text}\n`);
  };
  const providers = [
    hooks,
    new Example(job.given ? arranged(job, job.compiled.target?.parameters ?? []) : job.example),
    { answer, edit: () => job.trial?.edit ?? -1 },
  ];
  const recorder = Object.fromEntries(
    WebAssembly.Module.imports(module).flatMap(({ name }) =>
      providers.flatMap((provider) =>
        name in provider && !(name in {}) ? [[name, Reflect.get(provider, name).bind(provider)]] : [],
      ),
    ),
  );
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: system.wasiImport,
    recorder: Object.setPrototypeOf(recorder, null),
  });
  const exports = instance.exports as unknown as Exports;
  try {
    system.initialize({ exports });
    exports.run();
  } catch (error) {
    if (error instanceof ExampleError)
      return { tracer, metered, shown, failure: { line: 0, message: error.message, limit: null } };
    if (!tracer.end && !(error instanceof WASIProcExit)) {
      const cause = causeOf(error, stderr.trim().split("\n").at(-1) ?? "", exports.__stack_pointer.value);
      return { tracer, metered, shown, failure: { line: Math.max(1, tracer.line), ...cause } };
    }
  }
  const { end } = tracer;
  return {
    tracer,
    metered,
    shown,
    failure: end ? { line: Math.max(1, end.line), limit: end.limit, message: "" } : null,
  };
}

/** The cases or trials of a job share one module. */
let latest: { wasm: Uint8Array; module: WebAssembly.Module } | undefined;

export async function run(job: CompiledJob): Promise<JobResult> {
  const { wasm = new Uint8Array(), facts, isRecursive } = job.compiled;
  if (latest?.wasm !== wasm) latest = { wasm, module: await WebAssembly.compile(wasm) };
  const { module } = latest;
  const usage = new Usage();
  if (facts && isRecursive && !job.trial) attempt(module, job, usage, true);
  const { tracer, metered, failure, shown } = attempt(module, job, usage, false);
  const { log, end, output, hasRun, steps } = tracer;
  const spelling = { true: "true", false: "false", null: "undefined" };
  return {
    log: log.words(end?.length ?? log.length),
    about: JSON.stringify({ constants: log.constants, spelling, ...facts }),
    output,
    failure,
    offer: job.offer,
    isRecursive,
    hasRun,
    isUnrecorded: !facts,
    steps,
    ...metered(),
    wasCalled: true,
    outcome: `[${shown}]`,
  };
}
