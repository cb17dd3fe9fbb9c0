// What a careful JavaScript programmer would write to walk each problem's tree: bit masks and typed arrays, and no events.
// Each solver takes the settings, stops after `limit` solutions, and returns the calls that it made.

const lowestBit = (set) => 31 - Math.clz32(set & -set);

function bitCount(set) {
  const pairs = set - ((set >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** For each vertex, a bit for each neighbour. The vertices are numbered as the edges first name them. */
function neighbourMasks(edges) {
  const order = [...new Set(edges.flat())];
  const masks = new Int32Array(order.length);
  for (const [a, b] of edges.map((ends) => ends.map((end) => order.indexOf(end)))) {
    masks[a] |= 1 << b;
    masks[b] |= 1 << a;
  }
  return masks;
}

/** For each cell of a grid, those to its right, below, to its left and above. */
function gridNeighbours(rows) {
  const [height, width] = [rows.length, rows[0].length];
  return Array.from({ length: height * width }, (_, cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    const sides = [
      [column + 1 < width, 1],
      [row + 1 < height, width],
      [column > 0, -1],
      [row > 0, -width],
    ];
    return sides.filter(([isOn]) => isOn).map(([, shift]) => cell + shift);
  });
}

/** For each square, those that a knight can reach from it. */
function knightMoves(n) {
  const MOVES = [
    [-2, 1],
    [-1, 2],
    [1, 2],
    [2, 1],
    [2, -1],
    [1, -2],
    [-1, -2],
    [-2, -1],
  ];
  return Array.from({ length: n * n }, (_, square) =>
    MOVES.map(([down, right]) => [Math.floor(square / n) + down, (square % n) + right])
      .filter((place) => place.every((along) => along >= 0 && along < n))
      .map(([row, column]) => row * n + column),
  );
}

/** Forward checking or arc consistency, for variables that must differ from their `peers`. Assigned ones have no domain. */
function allDifferent(domains, peers, { order, propagate, limit = Infinity }) {
  const [n, fewest, arc] = [domains.length, order === "fewest", propagate === "arc"];
  const [trail, queue] = [new Int32Array(32 * n), new Int32Array(n + 1)];
  let [calls, solutions, top] = [0, 0, 0];
  function narrow(start, bit) {
    queue[0] = start;
    for (let head = 0, tail = 1; head < tail; head++) {
      const struck = head === 0 ? bit : domains[queue[head]];
      const others = peers[queue[head]];
      for (let at = 0; at < others.length; at++) {
        const y = others[at];
        if (!(domains[y] & struck)) continue;
        const left = domains[y] & ~struck;
        if (left === 0) return false;
        trail[top++] = y;
        trail[top++] = domains[y];
        domains[y] = left;
        if (arc && !(left & (left - 1))) queue[tail++] = y;
      }
    }
    return true;
  }
  function backtrack(from) {
    calls++;
    let x = from;
    while (x < n && domains[x] === 0) x++;
    if (x === n) return ++solutions >= limit;
    const first = x;
    for (let y = x + 1, least = bitCount(domains[x]); fewest && y < n && least > 1; y++) {
      if (domains[y] === 0 || bitCount(domains[y]) >= least) continue;
      x = y;
      least = bitCount(domains[y]);
    }
    const values = domains[x];
    const mark = top;
    domains[x] = 0;
    for (let rest = values; rest; rest &= rest - 1) {
      if (narrow(x, rest & -rest) && backtrack(first)) return true;
      for (; top > mark; top -= 2) domains[trail[top - 2]] = trail[top - 1];
    }
    domains[x] = values;
    return false;
  }
  backtrack(0);
  return calls;
}

function queensByMasks({ n, limit = Infinity }) {
  const all = -1 >>> (32 - n);
  let [calls, solutions] = [0, 0];
  function place(columns, left, right) {
    calls++;
    if (columns === all) return ++solutions >= limit;
    for (let free = all & ~(columns | left | right); free; free &= free - 1) {
      const queen = free & -free;
      if (place(columns | queen, (left | queen) << 1, (right | queen) >> 1)) return true;
    }
    return false;
  }
  place(0, 0, 0);
  return calls;
}

function queensTestedLate({ n, limit = Infinity }) {
  const columns = new Int32Array(n);
  let [calls, solutions] = [0, 0];
  function isValid() {
    for (let row = 1; row < n; row++)
      for (let above = 0; above < row; above++) {
        const apart = Math.abs(columns[row] - columns[above]);
        if (apart === 0 || apart === row - above) return false;
      }
    return true;
  }
  function place(row) {
    calls++;
    if (row === n) return isValid() && ++solutions >= limit;
    for (let column = 0; column < n; column++) {
      columns[row] = column;
      if (place(row + 1)) return true;
    }
    return false;
  }
  place(0);
  return calls;
}

/** Each row of the search has its own copy of the domains, so nothing has to be restored. */
function queensWithPropagation({ n, propagate, limit = Infinity }) {
  const domains = new Int32Array(n * (n + 1)).fill((1 << n) - 1);
  const attacked = (queen, apart) => queen | (queen << apart) | (queen >> apart);
  let [calls, solutions] = [0, 0];
  function isConsistent(base, row, changed) {
    for (let pending = changed; pending; ) {
      const x = lowestBit(pending);
      pending &= pending - 1;
      if (bitCount(domains[base + x]) > 3) continue;
      for (let y = row + 1; y < n; y++) {
        let struck = y === x ? 0 : domains[base + y];
        for (let rest = domains[base + x]; rest && struck; rest &= rest - 1)
          struck &= attacked(rest & -rest, Math.abs(x - y));
        if (!struck) continue;
        domains[base + y] ^= struck;
        if (domains[base + y] === 0) return false;
        pending |= 1 << y;
      }
    }
    return true;
  }
  function narrow(row, queen) {
    const from = row * n;
    const to = from + n;
    let changed = 0;
    for (let y = row + 1; y < n; y++) {
      domains[to + y] = domains[from + y] & ~attacked(queen, y - row);
      if (domains[to + y] === 0) return false;
      if (domains[to + y] !== domains[from + y]) changed |= 1 << y;
    }
    return propagate !== "arc" || isConsistent(to, row, changed);
  }
  function place(row) {
    calls++;
    if (row === n) return ++solutions >= limit;
    for (let free = domains[row * n + row]; free; free &= free - 1)
      if (narrow(row, free & -free) && place(row + 1)) return true;
    return false;
  }
  place(0);
  return calls;
}

Object.assign(window, { neighbourMasks, gridNeighbours, knightMoves });

window.solvers = {
  queens(settings) {
    if (settings.propagate !== "none") return queensWithPropagation(settings);
    return settings.test === "late" ? queensTestedLate(settings) : queensByMasks(settings);
  },

  permutations({ items, limit = Infinity }) {
    let [calls, solutions] = [0, 0];
    function backtrack(unused) {
      calls++;
      if (unused === 0) return ++solutions >= limit;
      for (let rest = unused; rest; rest &= rest - 1) if (backtrack(unused ^ (rest & -rest))) return true;
      return false;
    }
    backtrack((1 << items.length) - 1);
    return calls;
  },

  "permutations-swap"({ items, limit = Infinity }) {
    const array = Int32Array.from(items);
    let [calls, solutions] = [0, 0];
    function swap(a, b) {
      const held = array[a];
      array[a] = array[b];
      array[b] = held;
    }
    function backtrack(position) {
      calls++;
      if (position + 1 >= array.length) return ++solutions >= limit;
      for (let i = position; i < array.length; i++) {
        swap(position, i);
        if (backtrack(position + 1)) return true;
        swap(position, i);
      }
      return false;
    }
    backtrack(0);
    return calls;
  },

  combinations({ n, k, prune, limit = Infinity }) {
    let [calls, solutions] = [0, 0];
    function backtrack(start, needed) {
      calls++;
      if (needed === 0) return ++solutions >= limit;
      const last = prune ? n - needed + 1 : n;
      for (let i = start; i <= last; i++) if (backtrack(i + 1, needed - 1)) return true;
      return false;
    }
    backtrack(1, k);
    return calls;
  },

  subsets({ items: { length }, form, limit = Infinity }) {
    let [calls, solutions] = [0, 0];
    function fromStart(start) {
      calls++;
      if (++solutions >= limit) return true;
      for (let i = start; i < length; i++) if (fromStart(i + 1)) return true;
      return false;
    }
    function takeOrSkip(i) {
      calls++;
      return i === length ? ++solutions >= limit : takeOrSkip(i + 1) || takeOrSkip(i + 1);
    }
    (form === "binary" ? takeOrSkip : fromStart)(0);
    return calls;
  },

  /** The items are distinct. */
  "subset-sum"({ items: given, target, form, reachable, sorted, limit = Infinity }) {
    const items = sorted ? Int32Array.from(given).sort() : Int32Array.from(given);
    const [n, rest] = [items.length, new Int32Array(items.length + 1).fill(reachable ? 0 : target)];
    for (let i = n - 1; reachable && i >= 0; i--) rest[i] = rest[i + 1] + items[i];
    let [calls, solutions] = [0, 0];
    function fromStart(start, left) {
      calls++;
      if (left === 0) return ++solutions >= limit;
      for (let i = start; i < n && rest[i] >= left; i++) {
        if (items[i] <= left && fromStart(i + 1, left - items[i])) return true;
        if (sorted && items[i] > left) break;
      }
      return false;
    }
    function takeOrSkip(i, left) {
      calls++;
      if (left === 0) return ++solutions >= limit;
      if (i === n || (sorted && items[i] > left)) return false;
      if (items[i] <= left && rest[i] >= left && takeOrSkip(i + 1, left - items[i])) return true;
      return rest[i + 1] >= left && takeOrSkip(i + 1, left);
    }
    (form === "binary" ? takeOrSkip : fromStart)(0, target);
    return calls;
  },

  parentheses({ n, limit = Infinity }) {
    let [calls, solutions] = [0, 0];
    function backtrack(opened, closed) {
      calls++;
      if (closed === n) return ++solutions >= limit;
      return (opened < n && backtrack(opened + 1, closed)) || (closed < opened && backtrack(opened, closed + 1));
    }
    backtrack(0, 0);
    return calls;
  },

  sudoku(settings) {
    const { grid, order, propagate, limit = Infinity } = settings;
    const cells = [...grid].map(Number);
    const rowOf = Uint8Array.from(cells, (_, cell) => cell / 9);
    const columnOf = Uint8Array.from(cells, (_, cell) => 9 + (cell % 9));
    const boxOf = Uint8Array.from(cells, (_, cell) => 18 + 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3));
    const used = new Int32Array(27);
    const free = (cell) => 0x3fe & ~(used[rowOf[cell]] | used[columnOf[cell]] | used[boxOf[cell]]);
    function toggle(cell, bit) {
      used[rowOf[cell]] ^= bit;
      used[columnOf[cell]] ^= bit;
      used[boxOf[cell]] ^= bit;
    }
    for (const [cell, digit] of cells.entries()) if (digit) toggle(cell, 1 << digit);
    const blanks = Uint8Array.from([...cells.keys()].filter((cell) => cells[cell] === 0));
    if (propagate !== "none") {
      const sees = (a, b) => a !== b && (rowOf[a] === rowOf[b] || columnOf[a] === columnOf[b] || boxOf[a] === boxOf[b]);
      const peers = [...blanks].map((cell) => Uint8Array.from([...blanks.keys()].filter((y) => sees(cell, blanks[y]))));
      return allDifferent(Int32Array.from(blanks, free), peers, settings);
    }
    const isFilled = new Uint8Array(blanks.length);
    let [calls, solutions] = [0, 0];
    function tightest() {
      let best = 0;
      for (let at = 0, least = 10; at < blanks.length && least > 0; at++) {
        const count = isFilled[at] ? 10 : bitCount(free(blanks[at]));
        if (count >= least) continue;
        best = at;
        least = count;
      }
      return best;
    }
    const fewest = order === "fewest";
    function backtrack(depth) {
      calls++;
      if (depth === blanks.length) return ++solutions >= limit;
      const at = fewest ? tightest() : depth;
      const cell = blanks[at];
      isFilled[at] = 1;
      for (let digits = free(cell); digits; digits &= digits - 1) {
        toggle(cell, digits & -digits);
        if (backtrack(depth + 1)) return true;
        toggle(cell, digits & -digits);
      }
      isFilled[at] = 0;
      return false;
    }
    backtrack(0);
    return calls;
  },

  coloring(settings) {
    const { edges, colors, order, propagate, limit = Infinity } = settings;
    const neighbours = neighbourMasks(edges);
    const vertices = [...neighbours.keys()];
    if (propagate !== "none") {
      const peers = vertices.map((x) => Uint8Array.from(vertices.filter((y) => (neighbours[x] >> y) & 1)));
      return allDifferent(new Int32Array(vertices.length).fill((1 << colors) - 1), peers, settings);
    }
    /** For each colour, a bit for each vertex that has it. */
    const classes = new Int32Array(colors);
    let [calls, solutions] = [0, 0];
    function tightest(blanks) {
      let best = 0;
      let least = colors + 1;
      for (let rest = blanks; rest && least > 0; rest &= rest - 1) {
        const vertex = lowestBit(rest);
        let count = 0;
        for (let color = 0; color < colors; color++) count += classes[color] & neighbours[vertex] ? 0 : 1;
        if (count >= least) continue;
        best = vertex;
        least = count;
      }
      return best;
    }
    const fewest = order === "fewest";
    function backtrack(blanks) {
      calls++;
      if (blanks === 0) return ++solutions >= limit;
      const vertex = fewest ? tightest(blanks) : lowestBit(blanks);
      for (let color = 0; color < colors; color++) {
        if (classes[color] & neighbours[vertex]) continue;
        classes[color] ^= 1 << vertex;
        if (backtrack(blanks ^ (1 << vertex))) return true;
        classes[color] ^= 1 << vertex;
      }
      return false;
    }
    backtrack((1 << vertices.length) - 1);
    return calls;
  },

  hamiltonian({ edges, limit = Infinity }) {
    const neighbours = neighbourMasks(edges);
    let [calls, solutions] = [0, 0];
    function backtrack(here, unvisited) {
      calls++;
      if (unvisited === 0) return (neighbours[here] & 1) === 1 && ++solutions >= limit;
      for (let next = neighbours[here] & unvisited; next; next &= next - 1)
        if (backtrack(lowestBit(next), unvisited ^ (next & -next))) return true;
      return false;
    }
    backtrack(0, (1 << neighbours.length) - 2);
    return calls;
  },

  knight({ n, start: [startRow, startColumn], order, limit = Infinity }) {
    const reach = knightMoves(n);
    const [visited, moves, exits] = [new Uint8Array(n * n), new Uint8Array(8 * n * n), new Uint8Array(8)];
    let [calls, solutions] = [0, 0];
    /** Puts the free moves into this depth's part of `moves`, by insertion sort, and returns where they end. */
    function sortMoves(here, base) {
      let count = 0;
      for (const square of reach[here]) {
        if (visited[square]) continue;
        let own = 0;
        let at = count++;
        for (const next of reach[square]) own += 1 - visited[next];
        for (; at > 0 && exits[at - 1] > own; at--) {
          exits[at] = exits[at - 1];
          moves[base + at] = moves[base + at - 1];
        }
        exits[at] = own;
        moves[base + at] = square;
      }
      return base + count;
    }
    const sorts = order === "warnsdorff";
    function backtrack(here, depth) {
      calls++;
      if (depth === n * n) return ++solutions >= limit;
      visited[here] = 1;
      if (sorts) {
        for (let at = 8 * depth, end = sortMoves(here, at); at < end; at++)
          if (backtrack(moves[at], depth + 1)) return true;
      } else for (const square of reach[here]) if (!visited[square] && backtrack(square, depth + 1)) return true;
      visited[here] = 0;
      return false;
    }
    backtrack(startRow * n + startColumn, 1);
    return calls;
  },

  maze({ grid, limit = Infinity }) {
    const [cells, neighbours] = [grid.join(""), gridNeighbours(grid)];
    const [blocked, exit] = [Uint8Array.from(cells, (cell) => cell === "#"), cells.indexOf("E")];
    let [calls, solutions] = [0, 0];
    function backtrack(here) {
      calls++;
      if (here === exit) return ++solutions >= limit;
      blocked[here] = 1;
      for (const next of neighbours[here]) if (!blocked[next] && backtrack(next)) return true;
      blocked[here] = 0;
      return false;
    }
    backtrack(cells.indexOf("S"));
    return calls;
  },

  "word-search"({ grid, word, limit = Infinity }) {
    const codes = (text) => Uint16Array.from(text, (letter) => letter.charCodeAt(0));
    const [cells, letters, neighbours] = [codes(grid.join("")), codes(word), gridNeighbours(grid)];
    let [calls, solutions] = [0, 0];
    function backtrack(near, depth) {
      calls++;
      if (depth === letters.length) return ++solutions >= limit;
      const letter = letters[depth];
      for (const next of near) {
        if (cells[next] !== letter) continue;
        cells[next] = 0;
        if (backtrack(neighbours[next], depth + 1)) return true;
        cells[next] = letter;
      }
      return false;
    }
    backtrack([...cells.keys()], 0);
    return calls;
  },

  palindromes({ text, limit = Infinity }) {
    let [calls, solutions] = [0, 0];
    function isPalindrome(first, last) {
      for (let left = first, right = last; left < right; left++, right--) if (text[left] !== text[right]) return false;
      return true;
    }
    function backtrack(start) {
      calls++;
      if (start === text.length) return ++solutions >= limit;
      for (let last = start; last < text.length; last++)
        if (isPalindrome(start, last) && backtrack(last + 1)) return true;
      return false;
    }
    backtrack(0);
    return calls;
  },

  knapsack({ weights, values, capacity, bound: kind, limit = Infinity }) {
    const n = weights.length;
    const order = [...weights.keys()].sort((a, b) => values[b] * weights[a] - values[a] * weights[b]);
    const rest = new Int32Array(n + 1).fill(kind === "none" ? 2 ** 29 : 0);
    for (let i = n - 1; i >= 0; i--) rest[i] = rest[i + 1] + values[i];
    let [best, calls, solutions] = [-1, 0, 0];
    function fractional(i, capacityLeft, value) {
      let room = capacityLeft;
      let total = value;
      for (let at = 0; at < n; at++) {
        const j = order[at];
        if (j < i) continue;
        if (weights[j] > room) return total + Math.floor((values[j] * room) / weights[j]);
        room -= weights[j];
        total += values[j];
      }
      return total;
    }
    const bound = kind === "fractional" ? fractional : (i, _, value) => value + rest[i];
    function backtrack(i, room, value) {
      calls++;
      if (i === n) {
        if (value <= best) return false;
        best = value;
        return ++solutions >= limit;
      }
      const left = room - weights[i];
      const richer = value + values[i];
      if (left >= 0 && bound(i + 1, left, richer) > best && backtrack(i + 1, left, richer)) return true;
      return bound(i + 1, room, value) > best && backtrack(i + 1, room, value);
    }
    backtrack(0, capacity, 0);
    return calls;
  },

  /** The bound by cheapest exits is kept as a running total. */
  tsp({ edges: distances, bound, limit = Infinity }) {
    const exits = distances.map((row, city) => (bound === "cheapest" ? Math.min(...row.toSpliced(city, 1)) : 0));
    const isBounded = bound !== "none";
    let [best, calls, solutions] = [2 ** 30, 0, 0];
    function backtrack(here, unvisited, cost, toPay) {
      calls++;
      const row = distances[here];
      if (unvisited === 0 && cost + row[0] < best) {
        best = cost + row[0];
        return ++solutions >= limit;
      }
      for (let rest = unvisited; rest; rest &= rest - 1) {
        const city = lowestBit(rest);
        if (isBounded && cost + row[city] + toPay >= best) continue;
        if (backtrack(city, unvisited ^ (1 << city), cost + row[city], toPay - exits[city])) return true;
      }
      return false;
    }
    backtrack(
      0,
      (1 << distances.length) - 2,
      0,
      exits.slice(1).reduce((sum, exit) => sum + exit),
    );
    return calls;
  },
};
