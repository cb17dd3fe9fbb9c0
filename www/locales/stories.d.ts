/** Each `www/problems/<name>/words.ts`, by the problem's name. `tools/bundle.js` lists the folder. */
declare module "all-stories" {
  const stories: Record<string, import("./story").Stories>;
  export default stories;
}
