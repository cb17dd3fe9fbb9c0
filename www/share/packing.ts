// A long link carries its program as `packed`: the JSON of those settings, deflated, in base64url.
// The format is zlib's, whose checksum tells a damaged link from another program.
import { PROGRAM } from "../engine/program";
import { pick, toQuery } from "../engine/settings";
import type { Texts } from "../engine/types";

/** With the page's address, a query of this length makes a link of about 1,500 characters. */
const LONG_QUERY = 1400;
/** The most that a link may inflate to. */
const MAX_BYTES = 500_000;

/** The packed form of each long program on this page, by its JSON. Compressing takes time, and drawing cannot wait. */
const packs = new Map<string, string>();

const programOf = (texts: Texts): Texts => pick(texts, (name) => PROGRAM.includes(name));

/** The query of a link to these settings. It is packed if a `Packer` has prepared their program. */
export function linkQuery(texts: Texts): string {
  const packed = packs.get(JSON.stringify(programOf(texts)));
  // It comes last, so that a link which is cut short is known to be.
  return toQuery(packed ? { ...pick(texts, (name) => !PROGRAM.includes(name)), packed } : texts);
}

/** Keeps one player's program ready for `linkQuery`. */
export class Packer {
  isBusy = false;
  #json = "";

  async prepare(texts: Texts): Promise<void> {
    const program = programOf(texts);
    const json = JSON.stringify(program);
    if (json !== this.#json) packs.delete(this.#json);
    this.#json = json;
    const blob = !packs.has(json) && toQuery(program).length > LONG_QUERY && new Blob([json]);
    this.isBusy = blob && blob.size <= MAX_BYTES;
    if (!blob || !this.isBusy) return;
    const deflated = await new Response(blob.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
    if (json !== this.#json) return;
    const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(""));
    packs.set(json, base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
    this.isBusy = false;
  }
}

/** Rejects if the text is damaged, or holds too much. */
export async function unpackProgram(packed: string): Promise<Texts> {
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
  const program = programOf(await json.json());
  if (Object.values(program).some((text) => typeof text !== "string")) throw new TypeError();
  return program;
}
