// What a careful JavaScript programmer would write for the same work.
window.baselines = {
  /** The events of `queens` with `check=sets`. */
  *queens(n) {
    const [columns, lefts, rights, path] = [new Map(), new Map(), new Map(), []];
    let step = 0;
    function attack(row, column) {
      const reason = (kind, from) => ({ kind, row: from, column: path[from] });
      if (columns.has(column)) return reason("column", columns.get(column));
      if (lefts.has(row - column)) return reason("left-diagonal", lefts.get(row - column));
      if (rights.has(row + column)) return reason("right-diagonal", rights.get(row + column));
    }
    function* backtrack(depth) {
      yield { kind: "recurse", step: ++step, depth };
      if (depth === n) yield { kind: "solution", step: ++step, depth, path: [...path] };
      for (let choice = 0; depth < n && choice < n; choice++) {
        const reason = attack(depth, choice);
        if (reason) {
          yield { kind: "reject", step: ++step, depth, choice, reason };
          continue;
        }
        path.push(choice);
        columns.set(choice, depth);
        lefts.set(depth - choice, depth);
        rights.set(depth + choice, depth);
        yield { kind: "choose", step: ++step, depth, choice };
        yield* backtrack(depth + 1);
        path.pop();
        columns.delete(choice);
        lefts.delete(depth - choice);
        rights.delete(depth + choice);
        yield { kind: "undo", step: ++step, depth, choice };
      }
      yield { kind: "return", step: ++step, depth };
    }
    yield* backtrack(0);
  },

  /** The steps of `queens`, by bit masks. */
  countQueens(n) {
    const all = (1 << n) - 1;
    let [calls, solutions] = [0, 0];
    function place(columns, left, right) {
      calls++;
      if (columns === all) solutions++;
      for (let free = all & ~(columns | left | right); free; free &= free - 1) {
        const queen = free & -free;
        place(columns | queen, (left | queen) << 1, (right | queen) >> 1);
      }
    }
    place(0, 0, 0);
    return 4 * calls - 2 + solutions + n * (calls - solutions) - (calls - 1);
  },

  /** What a student would paste. */
  pythonQueens: (n) => `
def solve(n):
    results, queens = [], []
    def is_valid(row, col):
        return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens))
    def backtrack(row):
        if row == n:
            results.append(queens[:])
            return
        for col in range(n):
            if is_valid(row, col):
                queens.append(col)
                backtrack(row + 1)
                queens.pop()
    backtrack(0)
    return results
solve(${n})`,
};
