// Compiles a program that holds many edits behind a switch. programs/src/experiment/switch.rs writes it.
import { LIMITS } from "../job";
import type { Outcome } from "./clang";
import { FILE } from "./source/preprocess";

/** Begins each line that holds one edit. The program is complete without such a line. */
const VARIANT = "/*variant*/";
/** One error can hide another, so a compile may fail more than once. */
const MAX_COMPILES = 5;
/** Reports every error, and spends no time on suggestions. */
const FLAGS = ["-emit-obj", "-ferror-limit", "0", "-fno-spell-checking", "-fshow-overloads=best"];
/** Beyond the calls of a search, the stack holds `main` and a few helpers. */
const SPARE_CALLS = 20;
/** The switch, which is set before the program's own globals are, and a guard that ends endless recursion early. */
const SWITCH = [
  "namespace _bv{int _BV_IMPORT(edit)();int depth;",
  `struct Depth{Depth(){tick();if(++depth>${LIMITS.depth + SPARE_CALLS})__builtin_trap();}~Depth(){depth--;}};}`,
  "static const int _bv_edit=_bv::edit();",
].join("");

/**
 * `text` is `source` as Clang is to see it, line for line. Edits that do not compile are left out, so that switching
 * one on changes nothing.
 */
export async function compileSwitched(
  source: string,
  text: string,
  run: (flags: string[], program: string) => Promise<Outcome>,
): Promise<Uint8Array | undefined> {
  const isVariant = source.split("\n").map((line) => line.startsWith(VARIANT));
  const lines = (SWITCH + text).split("\n");
  for (let count = 0; count < MAX_COMPILES; count++) {
    const { output, errors } = await run(FLAGS, lines.join("\n"));
    if (output) return output;
    const named = Array.from(errors.matchAll(new RegExp(`^${FILE}:(\\d+)`, "gm")), ([, line]) => Number(line) - 1);
    let faulty = named.filter((index) => isVariant[index]);
    // An edit's `return` may give a lambda another type, and the error is then on one of the program's own lines.
    if (faulty.length === 0)
      faulty = lines.flatMap((it, index) => (isVariant[index] && it.includes("return") ? [index] : []));
    if (faulty.length === 0) break;
    for (const index of faulty) lines[index] = "";
  }
  return undefined;
}
