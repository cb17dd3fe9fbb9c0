import type { Finding } from "../api";

const en = {
  editor: "Your Python program",
  placeholder: "Paste a backtracking program here, or start from an example.",
  run: "Run",
  stop: "Stop",
  startFrom: "Start from…",
  idle: "Nothing runs until you press Run.",
  edited: "The code has changed. Run it again.",
  loading: "Loading Python",
  running: "Running",
  stopped: "Stopped.",
  clean: "No missing undo, missing copy or duplicate result was found.",
  call: "The call",
  addCall: "Add it and run",
  show: "Show",
  atLine: (line: number, message: string) => `Line ${line}: ${message}`,
  tooLong: (max: number) => `A program may have at most ${max} characters.`,
  neverCalled: (call: string) =>
    `The program defines a search but never calls it. Add a call such as ${call}, with real arguments.`,
  notRecursive: "No function here calls itself, so there is no tree to draw.",
  missing: (url: string) =>
    `${url} did not load. Copy the whole folder dist/python, or try again if the network failed.`,
  noStart: (cause: string) =>
    `Python did not start (${cause}). The page must allow frames from that folder, and the server must send no Content-Security-Policy with sandbox.html.`,
  stuck: "The program was stopped after 25 seconds inside one operation.",
  crashed: (cause: string) => `The program crashed Python: ${cause}`,
  limits: {
    steps: "stopped after 600,000 steps. Try a smaller input.",
    depth: "stopped 300 calls deep. Is the end condition ever met?",
    output: "stopped after 100,000 characters of output.",
    seconds: "stopped after 20 seconds. Try a smaller input.",
    idle: "stopped after 3 seconds without a step. Does this loop ever end?",
    records: "stopped, because there is too much to record. Try a smaller input.",
    text: "stopped, because there is too much to record. Try a smaller input.",
    memory: "stopped, because it needs over 512 MB of memory.",
  } as Record<string, string>,
  findings: {
    "no-undo": ({ name, before, after }: Finding) =>
      `this change is not undone. ${name} was ${before}, and after the call it is ${after}.`,
    "no-copy": ({ name, before, after }: Finding) =>
      `the result is stored without a copy. ${before} went into ${name}, and then turned into ${after}.`,
    "duplicate-results": ({ before }: Finding) => `the result ${before} is found a second time.`,
  },
};

export type Words = typeof en;

const zh: Words = {
  editor: "你的 Python 程序",
  placeholder: "在这里粘贴回溯程序，或从示例开始。",
  run: "运行",
  stop: "停止",
  startFrom: "从示例开始…",
  idle: "点击“运行”之前，代码不会执行。",
  edited: "代码已修改，请重新运行。",
  loading: "正在加载 Python",
  running: "正在运行",
  stopped: "已停止。",
  clean: "没有发现遗漏的撤销、遗漏的复制或重复的结果。",
  call: "调用语句",
  addCall: "加上并运行",
  show: "查看",
  atLine: (line, message) => `第 ${line} 行：${message}`,
  tooLong: (max) => `程序最多只能有 ${max} 个字符。`,
  neverCalled: (call) => `程序定义了搜索函数，但没有调用它。请加上形如 ${call} 的调用，并填入实际参数。`,
  notRecursive: "这里没有递归函数，所以画不出决策树。",
  missing: (url) => `无法加载 ${url}。请复制整个 dist/python 文件夹；如果是网络问题，请重试。`,
  noStart: (cause) =>
    `Python 没有启动（${cause}）。页面必须允许加载该文件夹中的框架，服务器也不能给 sandbox.html 加上内容安全策略（CSP）。`,
  stuck: "程序在一个操作中停留了 25 秒，已被停止。",
  crashed: (cause) => `程序使 Python 崩溃了：${cause}`,
  limits: {
    steps: "运行 600,000 步后停止，请缩小输入。",
    depth: "递归到 300 层后停止。结束条件能满足吗？",
    output: "输出 100,000 个字符后停止。",
    seconds: "运行 20 秒后停止，请缩小输入。",
    idle: "3 秒内没有新的一步，已停止。这个循环会结束吗？",
    records: "要记录的内容太多，已停止，请缩小输入。",
    text: "要记录的内容太多，已停止，请缩小输入。",
    memory: "需要的内存超过 512 MB，已停止。",
  },
  findings: {
    "no-undo": ({ name, before, after }) => `这个修改没有撤销。${name} 原来是 ${before}，递归返回后却是 ${after}。`,
    "no-copy": ({ name, before, after }) => `记录结果时没有复制。存入 ${name} 的 ${before} 后来变成了 ${after}。`,
    "duplicate-results": ({ before }) => `结果 ${before} 出现了第二次。`,
  },
};

export const WORDS = { en, zh };
