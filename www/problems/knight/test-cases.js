import { LOOP, withMistakes } from "../../listings/test-cases.js";

export default [
  ...withMistakes(LOOP, "n=4&start=1,0", "n=4&order=warnsdorff"),
  "n=5&limit=2",
  "n=6&start=2,1&order=warnsdorff&limit=3",
];
