// Reads code and judges' examples as they are copied from a page.
import { type Token, tokenizer, tokTypes } from "acorn";

export interface Argument {
  name: string | undefined;
  code: string;
}

const { bracketL, bracketR, braceL, braceR, comma, semi, eq, name: word, plusMin } = tokTypes;
const LITERALS = [tokTypes.num, tokTypes.string, tokTypes._null, tokTypes._true, tokTypes._false];

/** The values of `nums = [1, 2], k = 2`, or of one value a line. Nothing if the text is any other code. */
export function valuesIn(text: string): Argument[] | undefined {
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

/** The values in the order of the parameters, if each names one; or else as they stand. */
export function inOrder(values: Argument[], parameters: string[]): Argument[] {
  const named = parameters.slice(0, values.length).flatMap((it) => values.find(({ name }) => name === it) ?? []);
  return named.length === values.length ? named : values;
}

/** Code copied from a page comes with its fences, and with spaces that are not plain. Lines keep their numbers. */
export function cleaned(pasted: string): string {
  return pasted
    .replace(/[\ufeff\u200b]/g, "")
    .replaceAll("\u00a0", " ")
    .replace(/^[ \t]*```[\w+-]*[ \t]*$/gm, "");
}
