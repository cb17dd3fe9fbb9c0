import { LOOP, withMistakes } from "../../listings/test-cases.js";

export default [
  ...withMistakes([...LOOP, "no-left-diagonal", "no-right-diagonal"], "n=5", "n=5&check=map", "n=5&check=sets"),
  ...withMistakes([...LOOP, "no-left-diagonal", "no-right-diagonal"], "test=late"),
  ...withMistakes([...LOOP, "no-restore", "no-left-diagonal"], "n=5&propagate=forward"),
  ...withMistakes(["no-restore", "no-right-diagonal"], "n=6&propagate=arc"),
  "test=late&check=sets&propagate=forward&limit=1",
  "n=0",
  "n=8&limit=3",
];
