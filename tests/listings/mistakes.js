export const LOOP = ["no-undo", "no-copy", "no-return"];
export const withMistakes = (mistakes, ...variants) =>
  variants.flatMap((variant) => [variant, ...mistakes.map((mistake) => `${variant}&mistake=${mistake}`)]);
