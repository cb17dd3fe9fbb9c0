import { withMistakes } from "../../listings/test-cases.js";

const MISTAKES = ["no-undo", "no-copy", "ignore-repeats"];

export default [
  ...withMistakes([...MISTAKES, "start-plus-one"], "items=abc", "items=2,1,2"),
  ...withMistakes(MISTAKES, "form=binary&items=abc", "form=binary&items=2,1,2"),
];
