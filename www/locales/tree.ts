// The words in and around the decision tree, in both languages.

export const en = {
  invitation:
    "The decision tree will grow here, from this first call. Each branch is one choice, and a star marks a solution.",
  /** By the name that a problem gives the form of its state. */
  forms: {
    sum: "a node is the sum so far",
    swap: "solid tiles are fixed",
    columns: "a node lists each row’s column",
    load: "w weight, v value",
    loadAtMost: "w weight, v value, ≤ bound",
    atMost: "≤ the most that the value can reach",
    value: "v value",
    atLeast: "≥ the least that a tour can cost",
    tour: "= a whole tour’s cost",
  } as Record<string, string>,
  /** The words before a figure in a node. Signs need none. */
  notes: {} as Record<string, string>,
  solution: "solution",
  best: "best",
  improved: "a new best",
  deadEnd: "dead end",
  fold: "folded, with its calls",
  cuts: "Rejected candidates",
  cutKinds: { auto: "Those with a reason to read", all: "All", none: "None" },
  direction: "The tree grows",
  directions: { auto: "As fits best", down: "Down", right: "To the right" },
};

export const zh: typeof en = {
  invitation: "决策树会从这第一次调用开始生长。每条分支是一个选择，星号表示一个解。",
  forms: {
    sum: "节点是当前的和",
    swap: "实色方块已固定",
    columns: "节点依次列出各行皇后的列号",
    load: "w 重量，v 价值",
    loadAtMost: "w 重量，v 价值，≤ 上界",
    atMost: "≤ 价值的上界",
    value: "v 价值",
    atLeast: "≥ 回路费用的下界",
    tour: "= 完整回路的费用",
  },
  notes: { bound: "上界", cost: "费用", cached: "缓存", sum: "和", rest: "剩" },
  solution: "解",
  best: "最优",
  improved: "更优的解",
  deadEnd: "死路",
  fold: "已折叠，数字为调用次数",
  cuts: "被剪掉的候选",
  cutKinds: { auto: "只留有理由可读的", all: "全部显示", none: "不显示" },
  direction: "树的方向",
  directions: { auto: "自动", down: "向下", right: "向右" },
};
