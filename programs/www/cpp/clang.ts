// Runs Clang and its linker. The build uses this too, since a precompiled header only works with the same flags.
import { Exit, runLLVM, type Tree } from "@yowasp/clang";
import { MEMORY_BYTES, STACK_BYTES } from "./sizes";

/** What a tool wrote to its standard output, unless it failed; and its diagnostics. */
export interface Outcome {
  output?: Uint8Array<ArrayBuffer>;
  errors: string;
}

/** What every program is linked with. */
export const LINKED = [
  ...[
    "crt1-reactor.o",
    "libc++.a",
    "libc++abi.a",
    "libc-printscan-long-double.a",
    "libwasi-emulated-process-clocks.a",
    "libc.a",
  ].map((name) => `/usr/lib/wasm32-wasip1/${name}`),
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
];

const CLANG = [
  ...["clang++", "-cc1", "-triple", "wasm32-unknown-wasip1", "-std=gnu++23", "-fgnuc-version=4.2.1", "-x", "c++"],
  ...["/usr/include/wasm32-wasip1/c++/v1", "/usr/include/c++/v1", "/usr/include", "/usr/include/wasm32-wasip1"].flatMap(
    (folder) => ["-internal-isystem", folder],
  ),
  ...[
    "-disable-free",
    "-disable-llvm-verifier",
    "-discard-value-names",
    "-fvisibility=hidden",
    "-fno-threadsafe-statics",
  ],
  // Violating a precondition of the standard library stops the program with a message.
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
  ...[
    "-D_LIBCPP_ENABLE_EXPERIMENTAL",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  ],
  // Accept what g++ accepts.
  ...["-w", "-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal", "-Wno-return-mismatch"],
  "-fno-strict-return",
  // Make every run the same, even if a variable is read before it is set.
  "-ftrivial-auto-var-init=zero",
  ...["-ferror-limit", "1", "-fno-caret-diagnostics"],
];

async function tool(command: string[], files: Tree): Promise<Outcome> {
  const [output, errors]: [Uint8Array[], Uint8Array[]] = [[], []];
  const into = (chunks: Uint8Array[]) => (bytes: Uint8Array | null) => void (bytes && chunks.push(bytes.slice()));
  let hasFailed = false;
  try {
    // Writing to a file takes time that grows with the square of its size.
    await runLLVM([...command, "-o", "-"], files, { stdout: into(output), stderr: into(errors), fetchProgress() {} });
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    hasFailed = true;
  }
  return { output: hasFailed ? undefined : joined(output), errors: new TextDecoder().decode(joined(errors)) };
}

/** A `Blob` would do this, but WebKit cannot read one in a worker that has no origin. */
function joined(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((offset, chunk) => {
    whole.set(chunk, offset);
    return offset + chunk.length;
  }, 0);
  return whole;
}

export function clang(flags: string[], files: Tree): Promise<Outcome> {
  return tool([...CLANG, ...flags], files);
}

export function link(object: Uint8Array): Promise<Outcome> {
  // With the stack below the globals, an overflow traps and does not overwrite them.
  const memory = ["--stack-first", "-z", `stack-size=${STACK_BYTES}`, `--max-memory=${MEMORY_BYTES}`];
  const exported = ["--entry=_initialize", "--export-table", "--export=__stack_pointer", "--strip-all"];
  return tool(["wasm-ld", "-m", "wasm32", "program.o", ...LINKED, ...memory, ...exported], { "program.o": object });
}
