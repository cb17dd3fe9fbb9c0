// Expands a program's macros, so that each part of its syntax tree has a place in the text. Lines keep their numbers.
import { clang } from "../clang";

/** The name under which Clang reports on a program. */
export const FILE = "program.cpp";

const LINE_MARKER = /^# (\d+) "(.*)"/;
/** A literal, a run of the words that make up a whole number's type, or any other word or number. */
const TOKEN =
  /R"([^(\s]*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\b(?:(?:long|int|unsigned|signed|double|const)\b\s*)+|\w[\w.']*/g;

/** The keywords of C++ that a C program may have as names. */
const FREE_IN_C =
  /^(try|catch|throw|new|delete|class|this|template|operator|private|protected|public|friend|virtual|using|namespace|export|and|or|not|xor)\b/;
/** An invisible character that Clang accepts in a name. */
const UNSEEN = "\u034f";

/** `long` has 64 bits on a judge's Linux and 32 here, so it becomes `long long`, in literals and formats too. */
function widened(token: string): string {
  if (token[0] === '"') return token.replace(/%%|(%[-+ #\d.*]*l)([diuxXo])/g, (all, l, as) => (l ? `${l}l${as}` : all));
  if (/^\d/.test(token)) return token.replace(/^((?:0x)?[\da-f']+u?)l(u?)$/i, "$1LL$2");
  const words = token.split(/\s+/);
  const isLong = words.filter((word) => word === "long").length === 1 && !words.includes("double");
  return isLong ? token.replace("long", "long long") : token;
}

/** Gives `int` to each function outside all braces that `isWanted` and is defined with no type, as old C did. */
function withImplicitInt(text: string, isWanted: (name: string) => boolean): string {
  const bare = text.replace(TOKEN, (token) => (/["']/.test(token) ? token.replace(/[^\n]/g, "_") : token));
  const [places, heads]: [number[], RegExp] = [[], /[{}]|(?<=(?:^|[;}])\s*)(\w+)(?=\s*\([^(){};]*\)\s*\{)/g];
  let depth = 0;
  for (const { 0: found, 1: name, index } of bare.matchAll(heads)) {
    depth += Number(found === "{") - Number(found === "}");
    if (name && depth === 0 && isWanted(name)) places.push(index);
  }
  return places.reduceRight((whole, place) => `${whole.slice(0, place)}int ${whole.slice(place)}`, text);
}

/** g++ takes a `main` with no type, and Turbo C and Visual Studio take a `void` one. */
function withIntMain(text: string): string {
  return withImplicitInt(text, (name) => name === "main").replace(/^([ \t]*)void(?=\s+main\s*\()/m, "$1int");
}

/** Turns words that only C++ reserves into names, as in `void try(int row)`, by adding an invisible character. */
export function asC(text: string): string {
  return withImplicitInt(text, () => true).replace(TOKEN, (token) => token.replace(FREE_IN_C, `$1${UNSEEN}`));
}

function withTrueLines(expanded: string): string {
  const lines: string[] = [];
  let [number, isOwn] = [1, false];
  for (const line of expanded.split("\n")) {
    const marker = LINE_MARKER.exec(line);
    if (marker) [number, isOwn] = [Number(marker[1]), marker[2] === FILE];
    else if (isOwn) {
      // Pragmas only tune the optimizer.
      lines[number - 1] = (lines[number - 1] ?? "") + (line.startsWith("#pragma") ? "" : line);
      number++;
    }
  }
  return Array.from(lines, (line = "") => line).join("\n");
}

/** `macros` are those of the library, which is always there, so that its `#include`s can be dropped. */
export async function preprocess(source: string, macros: Uint8Array): Promise<{ text?: string; errors: string }> {
  const own = source.replace(/^[ \t]*#[ \t]*include[ \t]*(<.*?>|"(bits\/.*?|std\w+\.h|pch\.h|iostream)").*/gm, "");
  const { output, errors } = await clang(["-E", "-imacros", "macros.h", FILE], { [FILE]: own, "macros.h": macros });
  return {
    text: output && withIntMain(withTrueLines(new TextDecoder().decode(output)).replace(TOKEN, widened)),
    errors,
  };
}
