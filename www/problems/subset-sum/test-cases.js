import { LOOP, withMistakes } from "../../listings/test-cases.js";

const MISTAKES = [...LOOP, "ignore-repeats", "same-start"];

export default [
  ...withMistakes([...MISTAKES, "start-plus-one"], "items=3,2,3,5,1", "items=2,3,2&reuse"),
  ...withMistakes(MISTAKES, "form=binary&items=3,2,3,5,1"),
  "form=binary&items=2,3,2&reuse",
  "form=binary&limit=1",
];
