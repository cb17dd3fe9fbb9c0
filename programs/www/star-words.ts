// The words about the starred lines, which are those that record a result.

const en = {
  lines: (lines: number[]) => `${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")}`,
  menu: "Result",
  help: "The line that records a result. Each run of it counts as a solution",
  proposed: (lines: string) => `${lines} (guess)`,
  noLine: "None",
  automatic: "Automatic",
  add: "Count the runs of this line as solutions",
  remove: "This line records a result. Click to take its star away",
  invalid: "The setting result takes line numbers, such as 8 or 8,12, or none.",
};

export type StarWords = typeof en;

const zh: StarWords = {
  lines: (lines) => `第 ${lines.join("、")} 行`,
  menu: "结果",
  help: "记录结果的那一行，它每执行一次算一个解",
  proposed: (lines) => `${lines}（推测）`,
  noLine: "无",
  automatic: "自动",
  add: "把这一行的每次执行算作一个解",
  remove: "这一行记录结果。点击可去掉星号",
  invalid: "result 应为行号（如 8 或 8,12）或 none。",
};

export const STAR_WORDS = { en, zh };
