// A second solution for each entry of the gallery. None backtracks: each lists every candidate, and keeps the right ones.

const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const product = (lists) => lists.reduce((all, list) => all.flatMap((head) => list.map((it) => [...head, it])), [[]]);
const words = (alphabet, length) => product(Array(length).fill(alphabet));
const subsets = (items) => words([0, 1], items.length).map((takes) => items.filter((_, index) => takes[index]));
const distinct = (lists) => [...new Map(lists.map((list) => [JSON.stringify(list), list])).values()];
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const orders = (items) =>
  items.reduce(
    (all, item) => all.flatMap((order) => range(order.length + 1).map((at) => order.toSpliced(at, 0, item))),
    [[]],
  );
const inDictionaryOrder = (lists) => lists.toSorted((a, b) => a.map((it, at) => it - b[at]).find(Boolean));
const choose = (items, count) => subsets(items).filter((it) => it.length === count);
const cuts = (text) =>
  subsets(range(text.length - 1, 1)).map((places) => [0, ...places].map((start, at) => text.slice(start, places[at])));
const lines = (lists, separator = " ") => lists.map((list) => list.join(separator)).join("\n");
const rows = (numbers, width) =>
  range(numbers.length / width).map((row) => numbers.slice(row * width, (row + 1) * width));

const queens = (n) =>
  orders(range(n)).filter((columns) =>
    [1, -1].every((sign) => new Set(columns.map((it, row) => it + sign * row)).size === n),
  );

const canShare = (numbers, groups) =>
  words(range(groups), numbers.length).some((groupOf) =>
    range(groups).every((group) => sum(numbers.filter((_, at) => groupOf[at] === group)) * groups === sum(numbers)),
  );

/** Every walk of each length, from these cells and through open ones, that repeats no cell. */
function walks(starts, isOpen) {
  const all = starts.map((cell) => [cell]);
  for (const walk of all) {
    const [row, column] = walk.at(-1);
    for (const cell of [
      [row, column + 1],
      [row, column - 1],
      [row + 1, column],
      [row - 1, column],
    ])
      if (isOpen(cell) && !walk.some((it) => `${it}` === `${cell}`)) all.push([...walk, cell]);
  }
  return all;
}

/** Every way to fill the grid, built up one cell at a time. */
function fillings(cells) {
  const boxOf = (at) => 3 * Math.floor(at / 27) + Math.floor((at % 9) / 3);
  const sees = (a, b) => a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || boxOf(a) === boxOf(b);
  const fill = (grid, at) =>
    range(9, 1)
      .filter((digit) => grid.every((it, other) => it !== digit || !sees(at, other)))
      .map((digit) => grid.with(at, digit));
  return range(81).reduce((grids, at) => (cells[at] ? grids : grids.flatMap((grid) => fill(grid, at))), [cells]);
}

const KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
const isBalanced = (text) => (text.includes("()") ? isBalanced(text.replace("()", "")) : text === "");
const isPrime = (number) => range(number, 1).filter((it) => number % it === 0).length === 2;
const sums = (items, target) =>
  product(items.map((item) => range(Math.floor(target / item) + 1)))
    .map((times) => items.flatMap((item, at) => Array(times[at]).fill(item)))
    .filter((it) => sum(it) === target);

/** Those of Luogu take the numbers of the input, and give the output. The others are called as a solution is. */
export const BRUTE_FORCE = {
  "leetcode-17": (digits) => product([...digits].map((digit) => [...KEYS[digit]])).map((it) => it.join("")),
  "leetcode-22": (n) =>
    words(["(", ")"], 2 * n)
      .map((it) => it.join(""))
      .filter(isBalanced),
  "leetcode-37": (board) =>
    fillings(board.flat().map((it) => Number(it) || 0)).flatMap((it) => rows(it.map(String), 9)),
  "leetcode-39": sums,
  "leetcode-40": (items, target) => distinct(subsets(ascending(items))).filter((it) => sum(it) === target),
  "leetcode-46": orders,
  "leetcode-47": (items) => distinct(orders(items)),
  "leetcode-51": (n) => queens(n).map((columns) => columns.map((it) => Array(n).fill(".").with(it, "Q").join(""))),
  "leetcode-52": (n) => queens(n).length,
  "leetcode-77": (n, k) => choose(range(n, 1), k),
  "leetcode-78": subsets,
  "leetcode-79": (board, word) =>
    walks(product([range(board.length), range(board[0].length)]), ([row, column]) => board[row]?.[column]).some(
      (walk) => walk.map(([row, column]) => board[row][column]).join("") === word,
    ),
  "leetcode-90": (items) => distinct(subsets(ascending(items))),
  "leetcode-93": (digits) =>
    cuts(digits)
      .filter((parts) => parts.length === 4 && parts.every((it) => it === `${Number(it)}` && it < 256))
      .map((it) => it.join(".")),
  "leetcode-131": (text) => cuts(text).filter((parts) => parts.every((it) => it === [...it].reverse().join(""))),
  "leetcode-216": (k, n) => choose(range(9, 1), k).filter((it) => sum(it) === n),
  "leetcode-473": (sticks) => canShare(sticks, 4),
  "leetcode-491": (items) => distinct(subsets(items)).filter((it) => it.length > 1 && `${it}` === `${ascending(it)}`),
  "leetcode-494": (items, target) => subsets(items).filter((added) => 2 * sum(added) - sum(items) === target).length,
  "leetcode-698": canShare,
  "luogu-P1036": (_, k, ...items) => choose(items, k).map(sum).filter(isPrime).length,
  "luogu-P1048": (time, _, ...herbs) =>
    Math.max(
      ...subsets(rows(herbs, 2))
        .filter((it) => sum(it.map(([cost]) => cost)) <= time)
        .map((it) => sum(it.map(([, value]) => value))),
    ),
  "luogu-P1157": (n, r) => lines(inDictionaryOrder(choose(range(n, 1), r))),
  "luogu-P1171": (n, ...ways) =>
    Math.min(...orders(range(n)).map((tour) => sum(tour.map((to, at) => ways[tour.at(at - 1) * n + to])))),
  "luogu-P1219": (n) => {
    const boards = inDictionaryOrder(queens(n)).map((columns) => columns.map((it) => it + 1));
    return lines([...boards.slice(0, 3), [boards.length]]);
  },
  "luogu-P1605": (height, width, _, ...numbers) => {
    const [start, goal, ...walls] = rows(numbers, 2);
    const open = product([range(height, 1), range(width, 1)])
      .map(String)
      .filter((cell) => !walls.map(String).includes(cell));
    return walks([start], (cell) => open.includes(`${cell}`)).filter((walk) => `${walk.at(-1)}` === `${goal}`).length;
  },
  "luogu-P1706": (n) => lines(inDictionaryOrder(orders(range(n, 1)))),
  "luogu-P1784": (...cells) => lines(fillings(cells).flatMap((it) => rows(it, 9))),
  "luogu-P2404": (n) => lines(inDictionaryOrder(sums(range(n - 1, 1), n)), "+"),
  "container-loading": (weights, capacity) =>
    Math.max(
      ...subsets(weights)
        .map(sum)
        .filter((it) => it <= capacity),
    ),
  "flow-shop": (first, second) => {
    // A job leaves machine 2 at the end of the longest chain that changes machines at some job before it.
    const leaves = (jobs) =>
      Math.max(
        ...jobs.map(
          (_, at) => sum(jobs.slice(0, at + 1).map((it) => first[it])) + sum(jobs.slice(at).map((it) => second[it])),
        ),
      );
    return Math.min(
      ...orders(range(first.length)).map((jobs) => sum(jobs.map((_, at) => leaves(jobs.slice(0, at + 1))))),
    );
  },
  "maximum-clique": (graph) =>
    Math.max(
      ...subsets(range(graph.length))
        .filter((set) => choose(set, 2).every(([a, b]) => graph[a][b]))
        .map((it) => it.length),
    ),
  assignment: (cost) =>
    Math.min(...orders(range(cost.length)).map((jobs) => sum(jobs.map((job, person) => cost[person][job])))),
  "word-break": (text, known) =>
    cuts(text)
      .filter((parts) => parts.every((it) => known.includes(it)))
      .map((it) => it.join(" ")),
};
