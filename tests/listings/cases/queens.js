import { LOOP, withMistakes } from "../mistakes.js";

export default [
  ...withMistakes([...LOOP, "no-left-diagonal", "no-right-diagonal"], "n=5", "n=5&check=map", "n=5&check=sets"),
  "n=0",
  "n=8&limit=3",
];
