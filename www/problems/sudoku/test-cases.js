import { withMistakes } from "../../listings/test-cases.js";

export default [
  ...withMistakes(["no-undo", "no-copy"], "order=first", "grid=1..............2&order=fewest"),
  ...withMistakes(["no-undo", "no-restore"], "grid=1..2...........3&propagate=forward"),
  "grid=1..2...........3&propagate=arc&order=fewest&limit=2",
  "grid=12.. ...3 ...4 ....&propagate=arc",
  `grid=${".".repeat(36)}&limit=2`,
  `grid=${".".repeat(36)}&limit=2&propagate=forward`,
  `grid=${".".repeat(81)}&limit=2`,
  `grid=${".".repeat(81)}&limit=2&order=fewest`,
];
