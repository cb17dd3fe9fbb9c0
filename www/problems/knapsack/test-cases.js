import { withMistakes } from "../../listings/test-cases.js";

const FIVE = "weights=2,2,6,5,4&values=6,3,5,4,6&capacity=10";

export default [
  ...withMistakes(["no-undo", "no-copy"], FIVE, `${FIVE}&bound=remaining`, "bound=none"),
  `${FIVE}&mistake=tight-bound`,
  "weights=5,4,3,3&values=8,7,5,5&capacity=6&mistake=tight-bound",
  "capacity=0&limit=1",
];
