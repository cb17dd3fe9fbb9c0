import { LOOP, withMistakes } from "../../listings/test-cases.js";

export default [
  ...withMistakes(
    [...LOOP, "ignore-repeats"],
    "items=2,3,4",
    "items=abab",
    "items=1,1,1,2",
    "items=2,3,4&check=set",
    "items=abbb&check=set",
    "items=1,2,1&check=set",
  ),
  "items=-1.5,2,0.25",
  "items=3000000000,1&check=set",
  "items=3000000000,1,3000000000",
  "items=0.5 1 0.5 0.5&check=set",
  `items=${encodeURIComponent(JSON.stringify(['"', "\\", "«n» § 中", "$&"]))}`,
  "items=[]",
];
