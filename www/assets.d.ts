// What the build gives the source.
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.listing" {
  const text: string;
  export default text;
}
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.gz" {
  const base64: string;
  export default base64;
}
/** The whole bundle, as a function whose source can be read. */
declare function backtrackViz(): unknown;
/** Evaluates a bundled module on demand. */
declare function require(path: string): unknown;
/** In the ES module, its own address. */
declare const moduleUrl: string | undefined;
