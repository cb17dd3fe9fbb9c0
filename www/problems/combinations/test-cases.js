import { LOOP, withMistakes } from "../../listings/test-cases.js";

export default [
  ...withMistakes([...LOOP, "start-plus-one", "same-start"], "n=5&k=3", "n=5&k=3&prune"),
  "n=2&k=3",
  "k=0",
];
