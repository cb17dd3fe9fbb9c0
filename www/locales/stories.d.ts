/** The file of each problem in `problems/`, by its name. `tools/bundle.js` lists the folder. */
declare module "all-stories" {
  const stories: Record<string, import("./story").Stories>;
  export default stories;
}
