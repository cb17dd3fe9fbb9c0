// From a program's text to WebAssembly that reports to the recorder.
import type { Failure, Site } from "../job";
import { clang, link } from "./clang";
import nodes from "./include/nodes.h";
import { Calls } from "./source/calls";
import { DRIVER_LINE, driver, type Outermost, outermost, type Start } from "./source/driver";
import { CppSourceFacts } from "./source/facts";
import { instrument } from "./source/instrument";
import { asC, FILE, preprocess } from "./source/preprocess";
import { Tree, toBytes, toBytewise } from "./source/tree";
import { compileSwitched } from "./switched";

/** What the build has made of the headers in include/. */
export interface Prelude {
  precompiled: Uint8Array;
  macros: Uint8Array;
}

/** How a program was made to compile. An experiment's edited versions of it are compiled in the same way. */
export interface Recipe {
  isC: boolean;
  isWrapped: boolean;
  /** The driver. */
  ending: string;
}

export interface Request {
  source: string;
  start: Start;
  /** Given for a program with edits behind a switch. It is not recorded, and the recipe says how it starts. */
  recipe?: Recipe;
}

export interface Compiled {
  /** Absent if there is a `failure`. */
  wasm?: Uint8Array<ArrayBuffer>;
  failure: Failure | null;
  /** The record's `about`, but for its constants. Absent if the program runs as it was written, unrecorded. */
  facts?: { sites: Site[] };
  target?: Outermost;
  recipe?: Recipe;
  isRecursive: boolean;
}

/** A program's `text` as Clang was given it, and its syntax tree or its errors. */
interface Parsed {
  text: string;
  isWrapped: boolean;
  output?: Uint8Array;
  errors: string;
}

const WITH_PRELUDE = ["-include-pch", "prelude.pch", "-fno-validate-pch", FILE];
/** Whether a name of the program's clashes with the library. The whole library is always included. */
const CLASH = /is ambiguous|as different kind of symbol|redefinition of|conflicts with|cannot be overloaded/;
const CPP_HEADER = /^\s*#\s*include\s*<(\w+|bits\/.*)>/m;
const OWN_NAMESPACE = "_bv_program";

/** Clang's first error, at the line of the program that led to it. */
function failureIn(errors: string): Failure {
  const [, message = errors] = /error: (.*)/.exec(errors) ?? [];
  const line = Number(new RegExp(`^${FILE}:(\\d+)`, "m").exec(errors)?.[1] ?? 1);
  const plain = message.replaceAll(`${OWN_NAMESPACE}::`, "").replaceAll("_bv_", "").slice(0, 300);
  return { line: line >= DRIVER_LINE ? 0 : line, message: plain, limit: null };
}

/** What a judge declares for a program that is only a solution. It goes on the first line. */
function withJudgesNames(text: string, source: string): string {
  const isWanted = (line: string): boolean => {
    const [, name] = line.split(" ");
    return Boolean(name) && text.includes(`${name}`) && !new RegExp(`(struct|class) +${name}\\s*[{:]`).test(text);
  };
  const opens = !/^\s*#\s*include/m.test(source) || /\bclass +Solution\b/.test(text);
  return `${opens ? "using namespace std;" : ""}${nodes.split("\n").filter(isWanted).join("")}${text}`;
}

const wrapped = (text: string): string => `namespace ${OWN_NAMESPACE}{${text}\n}`;

export async function compile({ source, start, recipe }: Request, { precompiled, macros }: Prelude): Promise<Compiled> {
  const run = (flags: string | string[], program: string) =>
    clang([flags, WITH_PRELUDE].flat(), { [FILE]: toBytes(program), "prelude.pch": precompiled });

  const expanded = await preprocess(source, macros);
  if (expanded.text === undefined) return { failure: failureIn(expanded.errors), isRecursive: false };
  if (recipe) {
    const plain = toBytewise(withJudgesNames(recipe.isC ? asC(expanded.text) : expanded.text, source));
    const object = await compileSwitched(source, (recipe.isWrapped ? wrapped(plain) : plain) + recipe.ending, run);
    return { wasm: object && (await link(object)).output, failure: null, isRecursive: false };
  }
  async function parse(own: string): Promise<Parsed> {
    const plain = toBytewise(withJudgesNames(own, source));
    const first = await run("-ast-dump=json", plain);
    if (first.output || !CLASH.test(first.errors)) return { ...first, text: plain, isWrapped: false };
    // Inside a namespace, the program's names hide the library's.
    const text = wrapped(plain);
    return { ...(await run("-ast-dump=json", text)), text, isWrapped: true };
  }
  const asWritten = await parse(expanded.text);
  let parsed = asWritten;
  const inC = parsed.output || CPP_HEADER.test(source) ? expanded.text : asC(expanded.text);
  if (inC !== expanded.text) {
    // The program may be C. If it compiles as neither, report the error of the attempt that got further.
    const other = await parse(inC);
    if (other.output || failureIn(other.errors).line > failureIn(parsed.errors).line) parsed = other;
  }
  const { output, text, isWrapped } = parsed;
  if (!output) return { failure: failureIn(parsed.errors), isRecursive: false };

  const calls = new Calls(new Tree(JSON.parse(new TextDecoder().decode(output)), text));
  const known = { target: outermost(calls, start), isRecursive: calls.searches.length > 0 };
  const own = toBytewise(driver(calls, start));
  const ending = isWrapped ? `namespace ${OWN_NAMESPACE}{${own}}` : own;
  const facts = new CppSourceFacts(calls);
  const recorded = await run("-emit-obj", instrument(facts) + ending);
  const object = recorded.output ? recorded : await run("-emit-obj", text + ending);
  if (!object.output) return { ...known, failure: failureIn(object.errors) };

  const { output: wasm, errors } = await link(object.output);
  if (!wasm) return { ...known, failure: linkFailure(errors, text) };
  return {
    ...known,
    wasm,
    failure: null,
    facts: recorded.output && facts.toJSON(),
    recipe: { isC: parsed !== asWritten, isWrapped, ending },
  };
}

/** The linker knows no lines, so a missing function is blamed where it is first named. */
function linkFailure(errors: string, text: string): Failure {
  const [, message = errors, name = ""] = /(undefined symbol: (?:\w+::)*(\w+).*)/.exec(errors) ?? [];
  const line = text.split("\n").findIndex((it) => new RegExp(`\\b${name}\\b`).test(it)) + 1;
  return { ...failureIn(`error: ${message}`), line: Math.max(1, line) };
}
