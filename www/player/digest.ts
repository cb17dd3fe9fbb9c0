// Hashes of text, for the keys of stored work. Both are FNV-1a over code points, and neither may change.

const codePoints = (text: string): number[] => Array.from(text, (letter) => letter.codePointAt(0) ?? 0);

/** 64 bits, in base 36. It is long enough for all the tasks of a site to share one store. */
export function digest(text: string): string {
  const mix = (hash: bigint, point: number): bigint => BigInt.asUintN(64, (hash ^ BigInt(point)) * 0x100000001b3n);
  return codePoints(text).reduce(mix, 0xcbf29ce484222325n).toString(36);
}

/** The top 24 bits of the 32-bit hash. It picks a student's variant, and is used in the keys of some stored work. */
export function shortDigest(text: string): number {
  return codePoints(text).reduce((hash, point) => Math.imul(hash ^ point, 0x1000193), 0x811c9dc5) >>> 8;
}
