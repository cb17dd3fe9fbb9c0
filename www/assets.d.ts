// What the build gives the source.
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.gz" {
  const base64: string;
  export default base64;
}
/** The text of each listing, by its path in `www`, such as `problems/queens/python`. */
declare module "all-listings" {
  const listings: Record<string, string>;
  export default listings;
}
/** The whole bundle, as a function whose source can be read. */
declare function backtrackViz(): unknown;
/** In the ES module, its own address. */
declare const moduleUrl: string | undefined;

// gifenc ships no types. These are the parts in use.
declare module "gifenc" {
  export type Palette = number[][];
  export function nearestColorIndex(palette: Palette, colour: number[]): number;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: Record<string, unknown>): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
