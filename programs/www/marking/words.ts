// The words of a class's marks.
import type { TaskKind } from "../../../www/player/tour/types";

const en = {
  handIn: "Hand in",
  title: "Mark a class’s files",
  close: "Close",
  choose: "Choose files",
  drop: "Drop the files that your students handed in here. They are marked in this browser, and sent nowhere.",
  run: (count: number) => (count === 1 ? "Run 1 program" : `Run ${count} programs`),
  save: "Download CSV",
  stop: "Stop",
  reading: "Reading files",
  running: "Running programs",
  back: "Back to the marks",
  student: "Student",
  file: "File",
  total: "Total",
  mean: (students: number) => `Mean of ${students}`,
  tasks: {
    practice: "Practice",
    rejects: "Rejections",
    solution: "Solution",
    calls: "Calls",
    exercise: "Program",
  } satisfies Record<TaskKind, string>,
  gaps: { unanswered: "no answer", unfinished: "unfinished", absent: "not in the file" },
  unrun: "not run",
  unmarked: "no mark",
  unmarkedBecause: (error: string) => `An answer has no mark: ${error}`,
  openProgram: (student: string, mark: string) => `${mark}: open the program of ${student}`,
  refusals: {
    damaged: " is not marked: it is damaged, or was not saved by Hand in.",
    foreign: " is not marked: it answers other tasks.",
  },
  percent: "Marks are in percent. A task that is not finished counts as 0.",
  programs: " Click a program’s mark to run it and see its tree.",
};

export type MarkingWords = typeof en;

const zh: MarkingWords = {
  handIn: "交作业",
  title: "批改全班作业",
  close: "关闭",
  choose: "选择文件",
  drop: "把学生交来的文件拖到这里。批改只在这个浏览器里进行，文件不会上传。",
  run: (count) => `运行 ${count} 个程序`,
  save: "下载 CSV",
  stop: "停止",
  reading: "正在读取文件",
  running: "正在运行程序",
  back: "返回成绩表",
  student: "学生",
  file: "文件",
  total: "总分",
  mean: (students) => `${students} 份的平均分`,
  tasks: { practice: "练习", rejects: "剪枝", solution: "下一个解", calls: "调用次数", exercise: "编程" },
  gaps: { unanswered: "未作答", unfinished: "未完成", absent: "文件中没有" },
  unrun: "未运行",
  unmarked: "未评分",
  unmarkedBecause: (error) => `有答案未能评分：${error}`,
  openProgram: (student, mark) => `${mark}：打开 ${student} 的程序`,
  refusals: { damaged: " 没有批改：文件已损坏，或者不是“交作业”保存的。", foreign: " 没有批改：它回答的是别的任务。" },
  percent: "成绩为百分制，没有完成的任务记 0 分。",
  programs: "点击程序的成绩，可以运行它并查看决策树。",
};

export const MARKING = { en, zh };
