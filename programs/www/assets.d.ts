// The build imports these files as text.
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.h" {
  const text: string;
  export default text;
}
/** The `entry.json` of each folder in `programs/gallery`, by the folder's name. */
declare module "gallery-entries" {
  interface Entry {
    statement: { en: string; zh: string };
    /** The input that the model solution is shown on, if the sample's tree is not the best to read. */
    watch?: string;
    cases: { input?: string; call?: string; sample?: boolean }[];
  }
  const entries: Record<string, Entry>;
  export default entries;
}
/** Each model solution, by its path in the gallery, such as `leetcode-17/python`. */
declare module "gallery-models" {
  const models: Record<string, string>;
  export default models;
}
/** A language's whole script, as a function whose source can be read. */
declare function backtrackVizAddon(): unknown;
/** In a saved page, the text of each of the language's parts, by its number or as `sandbox`. */
declare const inlineParts: Record<string, string> | undefined;
