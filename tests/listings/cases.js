// Settings whose listings are run: each variant of each problem, with each of its mistakes.
const LOOP = ["no-undo", "no-copy", "no-return"];
const withMistakes = (mistakes, ...variants) =>
  variants.flatMap((variant) => [variant, ...mistakes.map((mistake) => `${variant}&mistake=${mistake}`)]);

export const CASES = {
  queens: [
    ...withMistakes([...LOOP, "no-left-diagonal", "no-right-diagonal"], "n=5", "n=5&check=map", "n=5&check=sets"),
    "n=0",
    "n=8&limit=3",
  ],
  permutations: [
    ...withMistakes(
      [...LOOP, "ignore-repeats"],
      "items=2,3,4",
      "items=abab",
      "items=2,3,4&check=set",
      "items=1,2,1&check=set",
    ),
    "items=-1.5,2,0.25",
    "items=3000000000,1&check=set",
    `items=${encodeURIComponent(JSON.stringify(['"', "\\", "«n» § 中", "$&"]))}`,
    "items=[]",
  ],
  "permutations-swap": [...withMistakes([...LOOP, "ignore-repeats"], "items=2,3,5,4", "items=abab"), "items=[]"],
  combinations: [
    ...withMistakes([...LOOP, "start-plus-one", "same-start"], "n=5&k=3", "n=5&k=3&prune"),
    "n=2&k=3",
    "k=0",
  ],
};
