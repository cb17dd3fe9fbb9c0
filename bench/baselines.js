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

  /** The steps of `queens`, by bit masks. Half of the first row stands for its mirror image too. */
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
    const placeFirst = (column) => place(1 << column, 2 << column, (1 << column) >> 1);
    for (let column = 0; column < n >> 1; column++) placeFirst(column);
    [calls, solutions] = [2 * calls + 1, 2 * solutions];
    if (n % 2) placeFirst(n >> 1);
    return 4 * calls - 2 + solutions + n * (calls - solutions) - (calls - 1);
  },

  /** The calls of `knapsack` with the fractional bound. */
  knapsack({ weights, values, capacity }) {
    const n = weights.length;
    const order = [...weights.keys()].sort((a, b) => values[b] * weights[a] - values[a] * weights[b]);
    let [best, calls] = [-1, 0];
    function bound(i, room, total) {
      for (let at = 0; at < n; at++) {
        const j = order[at];
        if (j < i) continue;
        if (weights[j] > room) return total + Math.floor((values[j] * room) / weights[j]);
        room -= weights[j];
        total += values[j];
      }
      return total;
    }
    function backtrack(i, room, value) {
      calls++;
      if (i === n) {
        best = Math.max(best, value);
        return;
      }
      const [left, richer] = [room - weights[i], value + values[i]];
      if (left >= 0 && bound(i + 1, left, richer) > best) backtrack(i + 1, left, richer);
      if (bound(i + 1, room, value) > best) backtrack(i + 1, room, value);
    }
    backtrack(0, capacity, 0);
    return calls;
  },

  /** The calls of `tsp` with the bound by cheapest exits, which it keeps as a running total. */
  tsp({ edges: distances }) {
    const n = distances.length;
    const exits = distances.map((row, city) => Math.min(...row.toSpliced(city, 1)));
    const visited = new Uint8Array(n);
    let [best, calls] = [2 ** 30, 0];
    function backtrack(here, count, cost, toPay) {
      calls++;
      const row = distances[here];
      if (count === n) best = Math.min(best, cost + row[0]);
      for (let city = 1; count < n && city < n; city++) {
        if (visited[city] || cost + row[city] + toPay >= best) continue;
        visited[city] = 1;
        backtrack(city, count + 1, cost + row[city], toPay - exits[city]);
        visited[city] = 0;
      }
    }
    backtrack(
      0,
      1,
      0,
      exits.slice(1).reduce((sum, exit) => sum + exit),
    );
    return calls;
  },
};
