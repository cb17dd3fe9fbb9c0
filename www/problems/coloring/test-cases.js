import { withMistakes } from "../../listings/test-cases.js";

const WHEEL = "edges=A, C, E, B, D, A-B-C-D-E, F-A, F-B, F-C, F-D, F-E";

export default [
  ...withMistakes(["no-undo", "no-copy"], "colors=3", "edges=1-2-3-1.5&colors=2", "edges=A-B&colors=2"),
  ...withMistakes(["no-undo", "no-copy"], `${WHEEL}&order=fewest`),
  ...withMistakes(["no-undo", "no-copy", "no-restore"], `${WHEEL}&propagate=forward`),
  ...withMistakes(["no-restore"], `${WHEEL}&propagate=arc&order=fewest`),
];
