// An input for each problem, large enough to time. `SEED` picks others, which nothing has been tuned on.

let state = 7919 * Number(process.env.SEED ?? 1) + 1;

/** Seeded pseudo-random numbers from 0 to `below - 1`. */
function random(below) {
  state = (state * 48_271) % 2_147_483_647;
  return state % below;
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const shuffled = (list) =>
  list
    .map((item) => [random(1e9), item])
    .sort((a, b) => a[0] - b[0])
    .map(([, item]) => item);
const upTo = (count) => times(count, (index) => index + 1);

/** A ring with more edges at random, `edges` in all. */
function graph(vertices, edges) {
  const pairs = times(vertices, (to) => times(Math.max(0, to - 1), (from) => [from, to])).flat();
  return [...times(vertices - 1, (from) => [from, from + 1]), ...shuffled(pairs).slice(0, edges - vertices + 1)];
}

/** The well-known sudoku that is built against backtracking. Its solution takes 69,175,317 calls. */
export const HOSTILE_SUDOKU = "000000000000003085001020000000507000004000100090000000500000073002010000000040009";

/** That puzzle with its digits renamed and the rows of each band reordered. */
function sudoku() {
  const [digits, rows] = [[0, ...shuffled(upTo(9))], [0, 3, 6].flatMap((top) => shuffled([top, top + 1, top + 2]))];
  const flipped = rows.reverse().flatMap((row) => [...HOSTILE_SUDOKU.slice(9 * row, 9 * row + 9)]);
  return flipped.map((digit) => digits[digit]).join("");
}

/** Each value is its weight plus 10, and half of the weight fits. Unrelated values would take only microseconds. */
function knapsack(count) {
  const weights = times(count, () => 1 + random(99));
  const capacity = Math.floor(weights.reduce((sum, weight) => sum + weight) / 2);
  return { weights, values: weights.map((weight) => weight + 10), capacity };
}

/** Cities at random points of a square. */
function distances(count) {
  const points = times(count, () => [random(100), random(100)]);
  return points.map(([x, y], a) =>
    points.map(([toX, toY], b) => (a === b ? 0 : 1 + Math.round(Math.hypot(x - toX, y - toY)))),
  );
}

function maze(rows, columns) {
  const inner = shuffled([..."##", ...".".repeat(rows * columns - 8)]).join("");
  return `S..${inner}..E`.match(new RegExp(`.{${columns}}`, "g"));
}

/** By problem: its inputs for a strategy. With `isSmall`, they suit making every event. */
export const INPUTS = {
  queens: ({ test, propagate }, isSmall) => ({
    n: isSmall ? 10 : propagate !== "none" ? 12 : test === "late" ? 8 : 13,
  }),
  permutations: (_, isSmall) => ({ items: upTo(isSmall ? 8 : 10) }),
  "permutations-swap": (_, isSmall) => ({ items: upTo(isSmall ? 9 : 10) }),
  combinations: (_, isSmall) => (isSmall ? { n: 20, k: 8 } : { n: 24, k: 12 }),
  subsets: () => ({ items: upTo(16) }),
  "subset-sum"() {
    const items = shuffled(upTo(300)).slice(0, 16);
    return { items, target: Math.floor(items.reduce((sum, item) => sum + item) / 2) };
  },
  parentheses: (_, isSmall) => ({ n: isSmall ? 11 : 14 }),
  sudoku: () => ({ grid: sudoku() }),
  coloring: (_, isSmall) => ({ edges: isSmall ? graph(14, 28) : graph(20, 44), colors: 4 }),
  hamiltonian: (_, isSmall) => ({ edges: isSmall ? graph(12, 34) : graph(17, 54) }),
  knight: () => ({ n: 5, start: [2 * random(3), 2 * random(3)] }),
  maze: (_, isSmall) => ({ grid: isSmall ? maze(5, 6) : maze(6, 6) }),
  "word-search": () => ({
    grid: times(6, () => times(6, () => (random(8) ? "A" : "B")).join("")),
    word: `${"A".repeat(12)}B`,
  }),
  palindromes: (_, isSmall) => ({ text: times(isSmall ? 17 : 20, () => (random(20) ? "a" : "b")).join("") }),
  knapsack: ({ bound }, isSmall) => knapsack(isSmall ? 18 : bound === "fractional" ? 36 : 23),
  tsp: ({ bound }, isSmall) => ({ edges: distances(isSmall ? 9 : bound === "none" ? 11 : 13) }),
};
