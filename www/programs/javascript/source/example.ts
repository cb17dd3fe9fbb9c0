// Turns what is typed into the `call` box, which may be a judge's example, into code.
import { type Token, tokenizer, tokTypes } from "acorn";
import type { Outermost } from "./outermost";
import { Tree } from "./tree";

/** The name by which that code knows `EXAMPLE_HELPERS`, and `show`, which prints its value. */
export const EXAMPLE = "$bvExample";

interface Argument {
  name: string | undefined;
  code: string;
}

const { bracketL, bracketR, braceL, braceR, comma, semi, eq, name: word, plusMin } = tokTypes;
const LITERALS = [tokTypes.num, tokTypes.string, tokTypes._null, tokTypes._true, tokTypes._false];
const STRING = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/;

/** Without the words around an example, and with the punctuation of code. */
function bare(text: string): string {
  const straight = /["']/.test(text) ? text : text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  const pieces = straight.split(STRING).map((piece, index) => {
    if (index % 2) return piece;
    return piece.normalize("NFKC").replace(/(\bOutput|\bExplanation|输出|解释)\s*:/, "\0");
  });
  const [beforeOutput = ""] = pieces.join("").split("\0");
  return beforeOutput.replace(/^\s*((Example|示例)\s*\d*\s*:\s*)?((Input|输入)\s*:)?/i, "");
}

/** The values of `nums = [1, 2], k = 2`, or of one value a line. Nothing if the text is any other code. */
function valuesIn(text: string): Argument[] | undefined {
  const tokens: Token[] = [...tokenizer(text, { ecmaVersion: "latest" })];
  const values: Argument[] = [];
  const is = (...types: unknown[]): boolean => types.includes(tokens[0]?.type);
  while (tokens[0]) {
    let name: string | undefined;
    if (is(word) && tokens[1]?.type === eq) {
      name = text.slice(tokens[0].start, tokens[0].end);
      tokens.splice(0, 2);
    }
    const start = tokens[0]?.start;
    if (is(plusMin)) tokens.shift();
    if (!is(bracketL, braceL, ...LITERALS)) return undefined;
    let [depth, end] = [0, 0];
    do {
      depth += Number(is(bracketL, braceL)) - Number(is(bracketR, braceR));
      end = tokens.shift()?.end ?? end;
    } while (depth > 0 && tokens[0]);
    values.push({ name, code: text.slice(start, end) });
    if (is(comma, semi)) tokens.shift();
  }
  return values;
}

/** A judge writes trees and linked lists as arrays. A parameter's name, comment or use tells them apart. */
function shaped(code: string, parameter: string, source: string): string {
  const name = parameter.replaceAll("$", "\\$");
  const isShape = (type: string, usualNames: RegExp, field: string): boolean =>
    new RegExp(`\\{${type}\\}\\s+${name}\\b|\\b${name}\\??\\.${field}\\b`).test(source) ||
    (usualNames.test(parameter) && new RegExp(`\\.${field}\\b`).test(source));
  if (!code.startsWith("[") || !parameter) return code;
  if (isShape("TreeNode", /^(root|tree)\d?$/, "left")) return `${EXAMPLE}.tree(${code})`;
  return isShape("ListNode", /^(head\w?|l\d|list\d)$/, "next") ? `${EXAMPLE}.list(${code})` : code;
}

function applied(values: Argument[], { callee, parameters }: Outermost, source: string): string {
  const named = parameters.slice(0, values.length).flatMap((it) => values.find(({ name }) => name === it) ?? []);
  const ordered = named.length === values.length ? named : values;
  return `${callee}(${ordered.map(({ code }, index) => shaped(code, parameters[index] ?? "", source))})`;
}

/** Statements to put after the program, the last of which shows its value. It throws if `call` does not parse. */
export function callCode(call: string, target: Outermost | undefined, source: string): string {
  const text = bare(call);
  const values = valuesIn(text);
  if (values?.length && target && values.length < target.required.length) {
    throw new TypeError(`${target.callee}(${target.required.join(", ")}) needs more values than the example has`);
  }
  const code = values?.length && target ? applied(values, target, source) : text;
  const last = new Tree(code).program.body.at(-1);
  if (last?.type !== "ExpressionStatement") return `{${code}\n}`;
  const value = code.slice(last.expression.start, last.expression.end);
  return `{${code.slice(0, last.start)};${EXAMPLE}.show(await(${value}))}`;
}
