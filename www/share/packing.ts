// A long link carries the reader's work and the tour as `packed`: the JSON of those settings, deflated, in base64url.
// The format is zlib's, whose checksum tells a damaged link from a whole one.
import { strFromU8, strToU8, zlibSync } from "fflate/browser";
import { EDITED_SETTINGS } from "../engine/addons";
import { pick, toQuery } from "../engine/settings";
import type { Texts } from "../engine/types";

/** The settings that can be long. */
const PACKABLE = [...EDITED_SETTINGS, "cases", "statement", "tour"];
/** With the page's address, a query of this length makes a link of about 1,500 characters. */
const LONG_QUERY = 1400;
/** The most that a link may inflate to. */
const MAX_BYTES = 500_000;

const packable = (texts: Texts): Texts => pick(texts, (name) => PACKABLE.includes(name));

/** The latest result of `pack`. The URL is rewritten at each step, and the long settings rarely change. */
let cached: { json: string; packed: string | undefined } | undefined;

function pack(longSettings: Texts): string | undefined {
  const bytes = strToU8(JSON.stringify(longSettings));
  if (toQuery(longSettings).length <= LONG_QUERY || bytes.length > MAX_BYTES) return undefined;
  return btoa(strFromU8(zlibSync(bytes), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** The query of a link to these settings. */
export function linkQuery(texts: Texts): string {
  const longSettings = packable(texts);
  const json = JSON.stringify(longSettings);
  if (cached?.json !== json) cached = { json, packed: pack(longSettings) };
  const { packed } = cached;
  // `packed` comes last, so that a truncated link fails its checksum.
  return toQuery(packed ? { ...pick(texts, (name) => !PACKABLE.includes(name)), packed } : texts);
}

/** Rejects if the text is damaged, or inflates to more than `MAX_BYTES`. */
export async function unpackSettings(packed: string): Promise<Texts> {
  // A link that is copied from prose may include line breaks and trailing punctuation.
  const base64 = packed
    .replace(/[^\w-]/g, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let bytesFed = 0;
  let bytesInflated = 0;
  // A browser inflates each chunk in full, so the size limit only works with small chunks.
  const chunks = new ReadableStream({
    pull(stream) {
      if (bytesFed < bytes.length) stream.enqueue(bytes.subarray(bytesFed, bytesFed + 1024));
      else stream.close();
      bytesFed += 1024;
    },
  });
  const sizeLimit = new TransformStream({
    transform(chunk: Uint8Array, stream) {
      bytesInflated += chunk.length;
      if (bytesInflated > MAX_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  const json = new Response(chunks.pipeThrough(new DecompressionStream("deflate")).pipeThrough(sizeLimit));
  const texts = packable(await json.json());
  if (Object.values(texts).some((text) => typeof text !== "string")) throw new TypeError();
  return texts;
}
