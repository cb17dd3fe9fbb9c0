import { withMistakes } from "../mistakes.js";

export default [
  ...withMistakes(["no-undo", "no-copy"], "order=first", "grid=1..............2&order=fewest"),
  `grid=${".".repeat(81)}&limit=2`,
  `grid=${".".repeat(81)}&limit=2&order=fewest`,
];
