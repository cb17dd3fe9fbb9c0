import { LOOP, withMistakes } from "../../listings/test-cases.js";

const MISTAKES = [...LOOP, "ignore-repeats", "same-start"];
const UNSORTED = "items=3,7,2,3,1&target=9";

export default [
  ...withMistakes([...MISTAKES, "start-plus-one"], "items=3,2,3,5,1", "items=2,3,2&reuse"),
  ...withMistakes(MISTAKES, "form=binary&items=3,2,3,5,1"),
  "form=binary&items=2,3,2&reuse",
  "form=binary&limit=1",
  ...withMistakes(
    [...MISTAKES, "break-unsorted"],
    `${UNSORTED}&sorted&reachable`,
    `${UNSORTED}&sorted&reachable&form=binary`,
  ),
  `${UNSORTED}&reachable&mistake=start-plus-one`,
  `${UNSORTED}&mistake=break-unsorted`,
  "items=6,2,3&target=7&reuse&reachable&form=binary",
];
