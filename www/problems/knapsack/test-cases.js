import { withMistakes } from "../../listings/test-cases.js";

const FIVE = "weights=2,2,6,5,4&values=6,3,5,4,6&capacity=10";

export default [
  ...withMistakes(["no-undo", "no-copy"], FIVE, `${FIVE}&bound=remaining`, "bound=none"),
  `${FIVE}&mistake=tight-bound`,
  "weights=5,4,3,3&values=8,7,5,5&capacity=6&mistake=tight-bound",
  "capacity=0&limit=1",
  "weights=0.1,0.2,0,0.3,0&values=1.25,2,0,3,0.5&capacity=0.3",
  "weights=9999.999,5000.5,4000&values=9999.999,4000,3999.999&capacity=9500",
];
