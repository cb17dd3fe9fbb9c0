import { withMistakes } from "../../listings/test-cases.js";

export default [
  ...withMistakes(["no-undo", "no-copy", "no-unmark", "no-visited-check"], "grid=ABA BAB&word=ABAB"),
  "grid=回溯 溯法&word=回溯法",
];
