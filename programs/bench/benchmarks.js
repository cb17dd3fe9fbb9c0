// This add-on's rows of `npm run bench`: a title, a function of measures.js, and its arguments.
export default [
  ...["python", "javascript", "cpp"].flatMap((language) =>
    [8, 9, 11].map((n) => [`program: ${language}, ${n} queens`, "program", language, n]),
  ),
  ["program: recording Python, 9 queens", "pythonOverhead", "queens", 9],
  ["program: recording Python, permutations of 7", "pythonOverhead", "permutations", 7],
  ...[9, 10].map((n) => [`program: recording JavaScript, ${n} queens`, "javascriptRate", n]),
  ...["python", "javascript", "cpp"].map((language) => [`verdict: ${language}, queens`, "verdict", language]),
  ["program: cpp, 8 queens as a new input", "program", "cpp", 8, true],
];
