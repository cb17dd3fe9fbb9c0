import { LOOP, withMistakes } from "../mistakes.js";

export default withMistakes(
  [...LOOP, "ignore-repeats", "start-plus-one", "same-start"],
  "items=3,2,3,5,1",
  "items=2,3,2&reuse",
);
