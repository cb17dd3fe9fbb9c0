// The words of exercises. Their arguments are already formatted as text.

/** Whether the exercise has `repeats`, or `reuse`. */
type Statement = (has: (flag: string) => boolean) => string;

const EDGES_EN = "edges is a list of pairs of vertices, which are numbered from 0.";
const EDGES_ZH = "edges 是顶点对的列表，顶点从 0 开始编号。";

const ordersEn: Statement = (has) =>
  has("repeats")
    ? "Return every distinct order of the numbers in items, some of which may be equal."
    : "Return every order of the numbers in items, which all differ.";
const ordersZh: Statement = (has) =>
  has("repeats") ? "items 中可能有重复的数，返回它所有不重复的全排列。" : "items 中的数互不相同，返回它的所有全排列。";

/** Chinese sets Latin text off with spaces. */
const when = (input: string): string => `当${input.startsWith("输入") ? "" : " "}${input} 时`;

const en = {
  check: "Check",
  against: "Check against…",
  variants: { repeats: ", with repeats", reuse: ", with reuse" },
  statements: {
    queens: () =>
      "Return every way to put n queens on an n × n board so that none attacks another: each as the column of the queen in each row, from 0, or as rows of . and Q.",
    permutations: ordersEn,
    "permutations-swap": ordersEn,
    combinations: () => "Return every way to choose k of the numbers from 1 to n.",
    subsets: (has) =>
      has("repeats")
        ? "Return every distinct subset of the numbers in items, some of which may be equal."
        : "Return every subset of the numbers in items, which all differ.",
    "subset-sum": (has) =>
      `Return every distinct choice of the positive numbers in items that adds up to target. They are not sorted, and ${has("repeats") ? "some may be equal" : "all differ"}. Each may be used ${has("reuse") ? "any number of times" : "once"}.`,
    parentheses: () => "Return every balanced string of n pairs of parentheses.",
    sudoku: () =>
      "grid is 9 rows of 9 numbers, with 0 for a blank. Return its one solution, or fill it in where it is.",
    coloring: () =>
      `${EDGES_EN} Return every list of a colour for each vertex, from 1 to colors, in which no edge joins two of one colour.`,
    hamiltonian: () =>
      `${EDGES_EN} Return every cycle from vertex 0 that visits each vertex once, as its list of vertices, in both directions.`,
    maze: () =>
      "grid is rows of the characters # (a wall), . (open), S and E. Return every path from S to E that goes up, down, left or right and visits no cell twice, as its [row, column] cells.",
    "word-search": () =>
      "grid is rows of letters. Return whether word can be traced through cells that share a side, using none twice. You may also return every such trace, as its [row, column] cells.",
    palindromes: () => "Return every way to cut text into palindromes, as a list of its pieces.",
    knapsack: () =>
      "Item i has weights[i] and values[i], and can be taken once. Return the greatest value that weighs at most capacity.",
    tsp: () =>
      "edges has [a, b, distance] for each pair of cities, which are numbered from 0. Return the length of the shortest round trip through them all.",
  } as Record<string, Statement>,
  takes: (parameters: string) => ` Your function takes (${parameters}), in that order.`,
  noFunction: (parameters: readonly string[]) => `No function here can be called with (${parameters.join(", ")}).`,
  howCalled: (parameters: string) =>
    `A check calls one function with (${parameters}), and takes what it returns. If yours expects something else, adapt it to this form.`,
  howRun:
    "A check runs the whole program on this input, and compares what it prints. If yours uses another format, adapt it to this one.",
  orWhole: " Or write a whole program that prints one result a line, or their count.",
  orWholeAnswer: " Or write a whole program that prints the answer.",
  whole: " Write a whole program, which reads standard input and prints.",
  sample: "Sample",
  input: "Input",
  output: "Output",
  called: "Call",
  returnValue: "Returns",
  expected: "Expected",
  itPrinted: "It printed",
  itReturned: "It returned",
  nothing: "nothing",
  differs: "Its answer is not the expected one.",
  ownExercise: "This exercise",
  gallery: "Gallery",
  solveIt: "Solve it myself",
  showModel: "Show a solution",
  noExample: (typed: string) => `Cannot use example = "${typed}": the gallery has no such entry.`,
  badCases: {
    list: () => "cases must be a JSON list with at least one case.",
    members: (position: number) =>
      `Case ${position} must have an output, and either an input or a call. It may also have sample, and order: any, fixed or sets.`,
    call: (position: number) => `The call of case ${position} must give plain values, such as nums = [1, 2], k = 2.`,
  },
  /** Between two sentences. */
  space: " ",
  passed: (cases: number) => `Right on all ${cases} cases.`,
  passedSome: (cases: number, all: number) =>
    `Right on the first ${cases} of ${all} cases. It takes too many steps to be run on the larger ones.`,
  calls: (input: string, own: string, ours: string) => `For ${input}, its calls number ${own} and ours ${ours}.`,
  wasteful: (input: string, own: string, ours: string) => `For ${input}, it makes ${own} calls where ${ours} will do.`,
  theInput: (text: string) => `the input ${text}`,
  wrong: (input = "this input") => `Wrong for ${input}.`,
  fails: (input = "this input") => `It fails on ${input}.`,
  empty: "The function returns nothing.",
  silent: "It prints nothing.",
  returns: (own: string, right: string) => `It returns ${own}, and the answer is ${right}.`,
  prints: (own: string, right: string) => `It prints ${own}, and the answer is ${right}.`,
  misordered: "Its results are right, but not in the order that is asked for.",
  missing: "Missing",
  extra: "Extra",
  duplicates: "Repeated",
  more: (count: number) => `and ${count} more`,
};

export type GradingWords = typeof en;

const zh: GradingWords = {
  check: "检查",
  against: "对照题目检查…",
  variants: { repeats: "（有重复）", reuse: "（可重复使用）" },
  statements: {
    queens: () =>
      "返回在 n × n 棋盘上放置 n 个互不攻击的皇后的所有方案。每个方案可以是各行皇后的列号（从 0 开始），也可以是由 . 和 Q 组成的各行。",
    permutations: ordersZh,
    "permutations-swap": ordersZh,
    combinations: () => "返回从 1 到 n 中选出 k 个数的所有组合。",
    subsets: (has) =>
      has("repeats") ? "items 中可能有重复的数，返回它所有不重复的子集。" : "items 中的数互不相同，返回它的所有子集。",
    "subset-sum": (has) =>
      `items 是未排序的正整数，${has("repeats") ? "可能有重复" : "互不相同"}，每个数${has("reuse") ? "可以使用任意多次" : "只能使用一次"}。返回和为 target 的所有不重复的组合。`,
    parentheses: () => "返回由 n 对括号组成的所有合法括号串。",
    sudoku: () => "grid 是 9 行 9 列的数字，0 表示空格。返回它唯一的解，或者直接填在 grid 里。",
    coloring: () => `${EDGES_ZH}返回所有着色方案：每个顶点一种颜色（1 到 colors），相邻顶点的颜色不同。`,
    hamiltonian: () => `${EDGES_ZH}返回从顶点 0 出发、恰好经过每个顶点一次的所有回路（顶点列表），两个方向各算一条。`,
    maze: () =>
      "grid 的每一行由字符 #（墙）、.（空地）、S 和 E 组成。返回从 S 到 E、只走上下左右且不重复经过格子的所有路径，每条路径是 [行, 列] 的列表。",
    "word-search": () =>
      "grid 的每一行由字母组成。返回能否沿上下左右相邻且不重复的格子拼出 word；也可以返回所有这样的路径，每条是 [行, 列] 的列表。",
    palindromes: () => "返回把 text 分割成回文串的所有方案，每个方案是各段的列表。",
    knapsack: () => "物品 i 的重量是 weights[i]，价值是 values[i]，只能装一次。返回总重量不超过 capacity 的最大价值。",
    tsp: () => "edges 给出每两个城市之间的 [a, b, 距离]，城市从 0 开始编号。返回经过所有城市的最短回路的长度。",
  },
  takes: (parameters) => `函数的参数依次是 (${parameters})。`,
  noFunction: (parameters) => `这里没有能用 (${parameters.join(", ")}) 调用的函数。`,
  howCalled: (parameters) =>
    `检查时会用 (${parameters}) 调用一个函数，并读取它的返回值。如果你的函数需要别的形式，请改成这种形式。`,
  howRun: "检查时会用这份输入运行整个程序，并比较它的输出。如果你的程序用的是别的格式，请改成这种格式。",
  orWhole: "也可以写一个完整的程序，每行输出一个结果，或者只输出结果的个数。",
  orWholeAnswer: "也可以写一个完整的程序，直接输出答案。",
  whole: "请写一个完整的程序：从标准输入读入，再输出答案。",
  sample: "样例",
  input: "输入",
  output: "输出",
  called: "调用",
  returnValue: "返回",
  expected: "期望",
  itPrinted: "实际输出",
  itReturned: "实际返回",
  nothing: "无",
  differs: "它的答案与期望的不一致。",
  ownExercise: "本题",
  gallery: "题库",
  solveIt: "自己做这道题",
  showModel: "查看参考解法",
  noExample: (typed) => `无法使用 example = "${typed}"：题库中没有这道题。`,
  badCases: {
    list: () => "cases 必须是至少含一个用例的 JSON 列表。",
    members: (position) =>
      `第 ${position} 个用例必须有 output，以及 input 或 call 之一；另外只能有 sample 和 order（any、fixed 或 sets）。`,
    call: (position) => `第 ${position} 个用例的 call 必须直接给出各个值，例如 nums = [1, 2], k = 2。`,
  },
  space: "",
  passed: (cases) => `全部 ${cases} 个用例都正确。`,
  passedSome: (cases, all) => `${all} 个用例中的前 ${cases} 个都正确。程序的步数太多，更大的用例没有运行。`,
  calls: (input, own, ours) => `当 ${input} 时，它调用了 ${own} 次，我们的搜索是 ${ours} 次。`,
  wasteful: (input, own, ours) => `当 ${input} 时，它调用了 ${own} 次，其实 ${ours} 次就够了。`,
  theInput: (text) => `输入为 ${text}`,
  wrong: (input) => (input ? `${when(input)}结果不对。` : "对这份输入，结果不对。"),
  fails: (input) => (input ? `${when(input)}运行出错。` : "对这份输入，运行出错。"),
  empty: "函数没有返回任何值。",
  silent: "它没有任何输出。",
  returns: (own, right) => `它返回 ${own}，正确答案是 ${right}。`,
  prints: (own, right) => `它输出 ${own}，正确答案是 ${right}。`,
  misordered: "结果都对，但顺序不符合要求。",
  missing: "遗漏",
  extra: "多余",
  duplicates: "重复",
  more: (count) => `还有 ${count} 个`,
};

export const GRADING = { en, zh };
