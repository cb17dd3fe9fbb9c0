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
  ],
  "permutations-swap": [...withMistakes([...LOOP, "ignore-repeats"], "items=2,3,5,4", "items=abab"), "items=[]"],
  combinations: [
    ...withMistakes([...LOOP, "start-plus-one", "same-start"], "n=5&k=3", "n=5&k=3&prune"),
    "n=2&k=3",
    "k=0",
  ],
  subsets: withMistakes(["no-undo", "no-copy", "ignore-repeats", "start-plus-one"], "items=abc", "items=2,1,2"),
  "subset-sum": withMistakes(
    [...LOOP, "ignore-repeats", "start-plus-one", "same-start"],
    "items=3,2,3,5,1",
    "items=2,3,2&reuse",
  ),
  parentheses: withMistakes(LOOP, "n=3"),
  sudoku: [
    ...withMistakes(["no-undo", "no-copy"], "order=first", "grid=1..............2&order=fewest"),
    `grid=${".".repeat(81)}&limit=2`,
    `grid=${".".repeat(81)}&limit=2&order=fewest`,
  ],
  coloring: withMistakes(["no-undo", "no-copy"], "colors=3", "edges=1-2-3-1.5&colors=2", "edges=A-B&colors=2"),
  hamiltonian: withMistakes(LOOP, "edges=A-B-C-D-A-C", "edges=0-1-2-3-4-0-2-4-1"),
  knight: [
    ...withMistakes(LOOP, "n=4&start=1,0", "n=4&order=warnsdorff"),
    "n=5&limit=2",
    "n=6&start=2,1&order=warnsdorff&limit=3",
  ],
};
