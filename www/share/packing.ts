// A long link carries its program and its tour as `packed`: the JSON of those settings, deflated, in base64url.
// The format is zlib's, whose checksum tells a damaged link from another program.
import { strFromU8, strToU8, zlibSync } from "fflate/browser";
import { PROGRAM } from "../engine/program";
import { pick, toQuery } from "../engine/settings";
import type { Texts } from "../engine/types";

/** The settings that can be long. */
const PACKABLE = [...PROGRAM, "tour"];
/** With the page's address, a query of this length makes a link of about 1,500 characters. */
const LONG_QUERY = 1400;
/** The most that a link may inflate to. */
const MAX_BYTES = 500_000;

const packable = (texts: Texts): Texts => pick(texts, (name) => PACKABLE.includes(name));

/** The address is written again at each step, with the same long settings. */
let cached: { json: string; packed: string | undefined } | undefined;

function pack(long: Texts): string | undefined {
  const bytes = strToU8(JSON.stringify(long));
  if (toQuery(long).length <= LONG_QUERY || bytes.length > MAX_BYTES) return undefined;
  return btoa(strFromU8(zlibSync(bytes), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** The query of a link to these settings. */
export function linkQuery(texts: Texts): string {
  const long = packable(texts);
  const json = JSON.stringify(long);
  if (cached?.json !== json) cached = { json, packed: pack(long) };
  const { packed } = cached;
  // It comes last, so that a link which is cut short is known to be.
  return toQuery(packed ? { ...pick(texts, (name) => !PACKABLE.includes(name)), packed } : texts);
}

/** Rejects if the text is damaged, or holds too much. */
export async function unpackSettings(packed: string): Promise<Texts> {
  // A link in prose picks up line breaks and the punctuation after it.
  const base64 = packed
    .replace(/[^\w-]/g, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let [fed, inflated] = [0, 0];
  // A browser inflates all that it is fed at once, so the cap needs small pieces.
  const pieces = new ReadableStream({
    pull(stream) {
      if (fed < bytes.length) stream.enqueue(bytes.subarray(fed, fed + 1024));
      else stream.close();
      fed += 1024;
    },
  });
  const cap = new TransformStream({
    transform(piece: Uint8Array, stream) {
      inflated += piece.length;
      if (inflated > MAX_BYTES) stream.error();
      else stream.enqueue(piece);
    },
  });
  const json = new Response(pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(cap));
  const texts = packable(await json.json());
  if (Object.values(texts).some((text) => typeof text !== "string")) throw new TypeError();
  return texts;
}
