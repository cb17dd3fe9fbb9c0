import type { Fault, Note } from "../engine/types";

/** A sentence for each kind in a union. */
type Sentences<Union extends { kind: string }> = { [Member in Union as Member["kind"]]: (member: Member) => string };

const QUOTE = '要原样保留某个元素，请加上引号，如 ["a b", "c"]';
const QUOTE_NAME = '要原样保留某个名字，请加上引号，如 "a b"-C';

/** The offending text, and its line where there are several. */
function place({ item, line }: { item: string; line: number }): string {
  return line ? `第 ${line} 行的“${item}”` : `“${item}”`;
}

/** Why a setting was refused, by kind. Each is the end of a sentence. */
export const FAULTS: Sentences<Fault> = {
  unknown: ({ allowed }) => `没有这项设置，可用的有 ${allowed}`,
  whole: ({ min, max }) => `必须是 ${min} 到 ${max} 之间的整数`,
  keyword: ({ allowed }) => `只能是 ${allowed} 之一`,
  "too-many-items": ({ max }) => `最多只能有 ${max} 个元素`,
  "too-long": ({ max }) => `最多只能有 ${max} 个字符`,
  "long-item": ({ position, max }) => `第 ${position} 个元素不能超过 ${max} 个字符`,
  "empty-item": ({ position }) => `第 ${position} 个元素是空的，请删去多余的分隔符`,
  unbalanced: (fault) => `${place(fault)}没有配对；${QUOTE}`,
  nested: (fault) => `${place(fault)}不是单个元素；请只输入一个不嵌套的列表，如 2, 3, 5；${QUOTE}`,
  "doubtful-item": (fault) => `无法确定${place(fault)}是不是一个元素；元素之间请只用逗号分隔；${QUOTE}`,
  abridged: (fault) => `${place(fault)}像是一个范围，请逐个写出元素；${QUOTE}`,
  "second-input": (fault) => `${place(fault)}像是另一项输入，请分别填入各自的输入框；${QUOTE}`,
  "mixed-units": ({ item }) => `混用了 ${item} 这几种单位，请统一成一种`,
  "doubtful-columns": ({ allowed }) => `无法确定表格各列的含义，请加上表头 ${allowed}`,
  "unlisted-vertex": ({ item }) => `有一条边用到了 ${item}，但给出的顶点里没有它`,
  "vertex-count": ({ item, found }) => `给出的顶点数是 ${item}，但边里出现了 ${found} 个顶点`,
  "joined-letter": ({ item }) => `字母“${item}”由多个字符组成，但每格只能放一个字符`,
  "cell-count": ({ found }) => `共有 ${found} 格，但必须是 81、36 或 16 格`,
  "row-length": ({ row, found, size }) => `第 ${row} 行（从 0 数起）有 ${found} 格，但必须是 ${size} 格`,
  "bad-cell": ({ row, column, item, size }) =>
    `第 ${row} 行第 ${column} 列（从 0 数起）是“${item}”，但必须是 1 到 ${size} 的数字，空格用 . 0 _ 表示`,
  square: ({ max }) => `必须是“行,列”，两者都在 0 到 ${max} 之间`,
  "no-vertices": () => "内容是空的，请输入边，如 A-B, B-C",
  "bad-edge": (fault) => `无法把${place(fault)}读成一条边，请写成 A-B, B-C 的形式；${QUOTE_NAME}`,
  "doubtful-name": (fault) => `无法确定${place(fault)}是不是一个顶点的名字，请写成 A-B, B-C 的形式；${QUOTE_NAME}`,
  "doubtful-heading": (fault) => `${place(fault)}可能是表头，也可能是图的一部分；请删去它，或把边写成 A-B, B-C 的形式`,
  "doubtful-rows": (fault) =>
    `无法确定从${place(fault)}开始的各行是边、邻接表还是矩阵，请把边写成 0-1, 1-2 的形式，或给出对称的矩阵`,
  "bad-matrix": (fault) =>
    `${place(fault)}不是一条边，各行也构不成矩阵；矩阵必须是方阵，元素是数字，对角线为 0，行名与列名一致`,
  "two-weights": ({ item }) => `边 ${item} 有两个不同的权重`,
  "self-loop": ({ item }) => `边 ${item}-${item} 的两端是同一个顶点`,
  asymmetric: () => "这里的边没有方向，所以矩阵必须是对称的",
  directed: () => "这里的边没有方向，请把 A->B 写成 A-B",
  "too-many-vertices": ({ max }) => `最多只能有 ${max} 个顶点`,
  // A problem's own story translates these.
  unsuitable: ({ message }) => message,
  speed: () => "必须是每秒步数（至少 0.5）或 max",
  range: () => "必须是从小到大的两个步数，如 10-40",
  "ruled-out": ({ item }) => `${item} 的代码里没有可以犯这个错误的地方`,
  "long-mistake": ({ max }) => `开启这个错误时最多运行 ${max} 步，请缩小输入`,
};

/** What was set aside or interpreted in reading an input, by kind. */
export const NOTES: Sentences<Note> = {
  label: ({ item }) => `“${item}”已视为标签。`,
  heading: ({ item }) => `“${item}”已视为表头。`,
  title: ({ item }) => `“${item}”已视为标题。`,
  "row-numbers": ({ item }) => `“${item}”已视为行号。`,
  ignored: ({ item }) => `已忽略“${item}”。`,
  unit: ({ item }) => `已忽略单位“${item}”。`,
  named: ({ item, setting }) => `“${item}”后面的内容已读作 ${setting}。`,
  column: ({ item, setting }) => `以 ${item} 开头的一列已读作 ${setting}。`,
  overridden: ({ item, setting }) => `${setting} 已单独设置，所以忽略了“${item}”。`,
  symbol: ({ item, symbol }) => `“${item}”已读作“${symbol}”。`,
  "first-edge": ({ item }) => `“${item}”已读作一条边；如果它是表头，请删去。`,
  counts: ({ item }) => `第一行“${item}”已视为数据规模。`,
  bullets: () => "已略去行首的项目符号或编号。",
  "final-stop": () => "已略去末尾的句号。",
  conjunction: ({ item }) => `“${item}”已视为分隔符。`,
  adjacency: () => "已按邻接表读取：每行是一个顶点的邻居。",
  "one-way": () => "矩阵不对称，所以每一行是从该城市出发的距离。",
  coordinates: () => "已按坐标读取。距离是直线距离，四舍五入到整数。",
  matrix: () => "已按邻接矩阵读取，0、-1 和 ∞ 都表示没有边。",
  pairs: () => "每一对数都按一条边读取，而不是按邻接表读取。",
  "case-differs": ({ item, other }) => `${item} 和 ${other} 已读作两个不同的顶点。`,
  "lone-vertex": ({ item }) => `${item} 是孤立顶点，没有边与它相连。`,
  "weights-ignored": () => "这个问题用不到权重，已忽略。",
};
