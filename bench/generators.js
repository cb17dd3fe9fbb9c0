// The events of each problem, from a recursive JavaScript generator. One generator serves all problems. Each page runs
// only one of them, so the compiler can inline its rules.

function* events({ solved, choices, check = () => {}, choose = () => {}, undo = () => {}, result, isFinal = true }) {
  const path = [];
  let step = 0;
  function* backtrack(depth) {
    yield { kind: "recurse", step: ++step, depth };
    const isSolved = solved(path);
    const found = isSolved && (result ? result(path) : [...path]);
    if (found) yield { kind: "solution", step: ++step, depth, path: found };
    if (!isSolved || !isFinal) {
      for (const choice of choices(path)) {
        const reason = check(path, choice);
        if (reason) {
          yield { kind: "reject", step: ++step, depth, choice, reason };
          continue;
        }
        choose(path, choice);
        path.push(choice);
        yield { kind: "choose", step: ++step, depth, choice };
        yield* backtrack(depth + 1);
        path.pop();
        undo(path, choice);
        yield { kind: "undo", step: ++step, depth, choice };
      }
    }
    yield { kind: "return", step: ++step, depth };
  }
  yield* backtrack(0);
}

const range = (from, to) => Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
/** For each start, the numbers from there to `to`. */
const tails = (to) => range(0, to + 1).map((from) => range(from, to));
const USED = { kind: "used" };

/** The rules of a walk that visits no place twice. */
function visitingOnce(size, start) {
  const visited = new Uint8Array(size);
  visited[start] = 1;
  return {
    check: (_, place) => visited[place] && USED,
    choose(_, place) {
      visited[place] = 1;
    },
    undo(_, place) {
      visited[place] = 0;
    },
  };
}

const RULES = {
  queens({ n }) {
    const [all, lines] = [range(0, n), [n, 2 * n, 2 * n].map((size) => new Int8Array(size).fill(-1))];
    const [columns, lefts, rights] = lines;
    const mark = (row, column, owner) => {
      columns[column] = lefts[row - column + n] = rights[row + column] = owner;
    };
    return {
      solved: (path) => path.length === n,
      choices: () => all,
      check(path, column) {
        const row = Math.max(columns[column], lefts[path.length - column + n], rights[path.length + column]);
        return row >= 0 && { kind: "attacked", row, column: path[row] };
      },
      choose: (path, column) => mark(path.length, column, path.length),
      undo: (path, column) => mark(path.length, column, -1),
    };
  },
  permutations: ({ items }) => ({
    ...visitingOnce(99),
    solved: (path) => path.length === items.length,
    choices: () => items,
  }),
  "permutations-swap"({ items }) {
    const [array, from] = [[...items], tails(items.length)];
    function swap({ length }, i) {
      const held = array[i];
      array[i] = array[length];
      array[length] = held;
    }
    return {
      solved: (path) => path.length + 1 >= items.length,
      choices: (path) => from[path.length],
      choose: swap,
      undo: swap,
      result: () => [...array],
    };
  },
  combinations({ n, k }) {
    const from = tails(n + 1);
    return { solved: (path) => path.length === k, choices: (path) => from[(path.at(-1) ?? 0) + 1] };
  },
  subsets({ items }) {
    const from = tails(items.length);
    return { solved: () => true, isFinal: false, choices: (path) => from[(path.at(-1) ?? -1) + 1] };
  },
  "subset-sum"({ items, target }) {
    const from = tails(items.length);
    let total = 0;
    return {
      solved: () => total === target,
      choices: (path) => from[(path.at(-1) ?? -1) + 1],
      check: (_, i) => total + items[i] > target && USED,
      choose(_, i) {
        total += items[i];
      },
      undo(_, i) {
        total -= items[i];
      },
    };
  },
  parentheses({ n }) {
    const marks = ["(", ")"];
    let opened = 0;
    return {
      solved: (path) => path.length === 2 * n,
      choices: () => marks,
      check: (path, mark) => (mark === "(" ? opened === n : 2 * opened === path.length) && USED,
      choose(_, mark) {
        opened += mark === "(";
      },
      undo(_, mark) {
        opened -= mark === "(";
      },
    };
  },
  sudoku({ grid }) {
    const [cells, digits] = [[...grid].map(Number), range(1, 10)];
    const blanks = range(0, 81).filter((cell) => cells[cell] === 0);
    const unitsOf = range(0, 81).map((cell) => [
      Math.floor(cell / 9),
      9 + (cell % 9),
      18 + 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
    ]);
    const owners = new Int8Array(270).fill(-1);
    function mark(cell, digit, owner) {
      for (const unit of unitsOf[cell]) owners[10 * unit + digit] = owner;
      cells[cell] = owner < 0 ? 0 : digit;
    }
    for (const [cell, digit] of cells.entries()) if (digit) mark(cell, digit, cell);
    return {
      solved: (path) => path.length === blanks.length,
      choices: () => digits,
      check(path, digit) {
        for (const unit of unitsOf[blanks[path.length]]) {
          const owner = owners[10 * unit + digit];
          if (owner >= 0) return { kind: "clash", row: Math.floor(owner / 9), column: owner % 9 };
        }
      },
      choose: (path, digit) => mark(blanks[path.length], digit, blanks[path.length]),
      undo: (path, digit) => mark(blanks[path.length], digit, -1),
      result: () => [...cells],
    };
  },
  coloring({ edges, colors }) {
    const [neighbours, all] = [neighbourMasks(edges), range(1, colors + 1)];
    return {
      solved: (path) => path.length === neighbours.length,
      choices: () => all,
      check(path, color) {
        for (let vertex = 0; vertex < path.length; vertex++)
          if (path[vertex] === color && (neighbours[path.length] >> vertex) & 1) return { kind: "neighbor", vertex };
      },
    };
  },
  hamiltonian({ edges }) {
    const neighbours = neighbourMasks(edges);
    const [walk, all] = [visitingOnce(neighbours.length, 0), range(1, neighbours.length)];
    const joins = (path, vertex) => (neighbours[path.at(-1) ?? 0] >> vertex) & 1;
    return {
      ...walk,
      solved: (path) => path.length === all.length && joins(path, 0),
      choices: () => all,
      check: (path, vertex) =>
        walk.check(path, vertex) || (!joins(path, vertex) && { kind: "no-edge", vertex: path.at(-1) }),
    };
  },
  knight({ n, start: [row, column] }) {
    const [reach, start] = [knightMoves(n), row * n + column];
    return {
      ...visitingOnce(n * n, start),
      solved: (path) => path.length + 1 === n * n,
      choices: (path) => reach[path.at(-1) ?? start],
    };
  },
  maze({ grid }) {
    const [cells, neighbours] = [grid.join(""), gridNeighbours(grid)];
    const [start, exit] = [cells.indexOf("S"), cells.indexOf("E")];
    const walk = visitingOnce(cells.length, start);
    return {
      ...walk,
      solved: (path) => path.at(-1) === exit,
      choices: (path) => neighbours[path.at(-1) ?? start],
      check: (path, cell) => (cells[cell] === "#" ? USED : walk.check(path, cell)),
    };
  },
  "word-search"({ grid, word }) {
    const [cells, neighbours] = [grid.join(""), gridNeighbours(grid)];
    const walk = visitingOnce(cells.length);
    return {
      ...walk,
      solved: (path) => path.length === word.length,
      choices: (path) => (path.length ? neighbours[path.at(-1)] : range(0, cells.length)),
      check: (path, cell) => (cells[cell] === word[path.length] ? walk.check(path, cell) : USED),
    };
  },
  palindromes({ text }) {
    const pieces = tails(text.length).map((lasts, start) => lasts.map((last) => text.slice(start, last + 1)));
    let start = 0;
    return {
      solved: () => start === text.length,
      choices: () => pieces[start],
      check(_, piece) {
        for (let left = 0, right = piece.length - 1; left < right; left++, right--)
          if (piece[left] !== piece[right]) return { kind: "mismatch", left, right };
      },
      choose(_, piece) {
        start += piece.length;
      },
      undo(_, piece) {
        start -= piece.length;
      },
    };
  },
  /** With no bound. */
  knapsack({ weights, values, capacity }) {
    const both = [1, 0];
    let [weight, value, best] = [0, 0, -1];
    function add({ length: i }, times) {
      weight += times * weights[i];
      value += times * values[i];
    }
    return {
      solved: (path) => path.length === weights.length,
      choices: () => both,
      check: (path, take) => take && weight + weights[path.length] > capacity && { kind: "too-heavy", weight },
      choose: add,
      undo: (path, take) => add(path, -take),
      result(path) {
        if (value <= best) return undefined;
        best = value;
        return [...path];
      },
    };
  },
  /** With no bound. */
  tsp({ edges: distances }) {
    const all = range(1, distances.length);
    let best = Infinity;
    return {
      ...visitingOnce(distances.length, 0),
      solved: (path) => path.length === all.length,
      choices: () => all,
      result(path) {
        const cost = path.reduce(
          (sum, city, at) => sum + distances[path[at - 1] ?? 0][city],
          distances[path.at(-1)][0],
        );
        if (cost >= best) return undefined;
        best = cost;
        return [0, ...path];
      },
    };
  },
};

window.generatorOf = (settings) => RULES[settings.problem] && events(RULES[settings.problem](settings));
