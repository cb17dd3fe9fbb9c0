// Helpers for each problem's `test-cases.js`, which lists the settings that the tests run its listings with.

/** The mistakes that any backtracking loop can make. */
export const LOOP = ["no-undo", "no-copy", "no-return"];

/** Each of the `queries` as it is, and then with each of the `mistakes`. */
export const withMistakes = (mistakes, ...queries) =>
  queries.flatMap((query) => [query, ...mistakes.map((mistake) => `${query}&mistake=${mistake}`)]);
