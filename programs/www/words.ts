import type { Finding } from "./api";

const en = {
  editor: (language: string) => `Your ${language} program`,
  placeholder: (language: string) => `Paste a backtracking program in ${language} here.`,
  orExample: "Or start from an example",
  run: "Run",
  stop: "Stop",
  startFrom: "Start from…",
  bringBack: "Bring my code back",
  idle: "Nothing runs until you press Run.",
  edited: "Changed since the last run. Run it again.",
  loading: (language: string) => `Loading ${language}`,
  willDownload: (megabytes: number) => `Run downloads the compiler: ${megabytes} MB.`,
  downloading: (loaded: number, megabytes: number) => `Loading the compiler: ${loaded} of ${megabytes} MB`,
  compiling: "Compiling",
  running: "Running",
  stopped: "Stopped.",
  clean: "No hint was found. That does not show that the program is right.",
  input: "Input",
  inputHelp: "What the program reads from standard input",
  call: "Call",
  callHelp: "A call, or an example such as nums = [1,2,3]",
  callLike: (call: string) => `Write a call such as ${call} with real arguments, or paste a judge’s example.`,
  add: (box: string) => `Add: ${box}`,
  draw: "Draw",
  label: "Label",
  drawHelp: "The variable that is drawn",
  labelHelp: "The variable that names the nodes",
  automatic: "Automatic",
  printed: "Printed before it ended",
  looksLike: (language: string) => `This looks like ${language}.`,
  runsOnly: "Only Python, JavaScript and C++ run here.",
  notCarried: (language: string) => `This file does not carry that language. Write it in ${language}.`,
  switchTo: (language: string) => `Switch to ${language}`,
  show: "Show",
  atLine: (line: number, message: string) => (line ? `Line ${line}: ${message}` : `In the call: ${message}`),
  tooLong: (max: number) => `A program may have at most ${max} characters.`,
  neverCalled: (call: string) =>
    `The program defines a search but never calls it. Give ${call} real arguments in the Call box, or paste a judge’s example there.`,
  unreached: "This run reached no recursive function, so there is no tree to draw. Try another call or input.",
  notRecursive: "No function here calls itself, so there is no tree to draw.",
  missing: (url: string) =>
    `${url} did not load. Copy the whole of its folder from dist, or try again if the network failed.`,
  noStart: (cause: string) =>
    `The sandbox for programs did not start (${cause}). The page must allow frames from that folder, and the server must send no Content-Security-Policy with sandbox.html.`,
  stuck: "The program was stopped after 25 seconds inside one operation.",
  crashed: (cause: string) => `The program crashed its sandbox: ${cause}`,
  slowCompile: "The compiler was stopped after 90 seconds.",
  compilerCrashed: (cause: string) => `The compiler crashed: ${cause}`,
  unrecorded: "The program compiles, but it could not be recorded, so it ran with no tree.",
  noExceptions: "Exceptions do not work here.",
  badIndex: ({ items, index, length }: { items: string; index: number; length: number }) =>
    `index ${index} is out of range: ${items} ${length ? `goes from 0 to ${length - 1}` : "is empty"}.`,
  nullPointer: (pointer: string) => `${pointer} is a null pointer, and points to nothing.`,
  faults: {
    division: "division by zero.",
    stack: "stack overflow. The open calls and their local arrays need more than the 8 MB of the stack.",
    address: "a pointer leads outside the program’s memory.",
  },
  limits: {
    steps: "stopped after 600,000 steps. Try a smaller input.",
    depth: "stopped 300 calls deep. Is the end condition ever met?",
    output: "stopped after 100,000 characters of output.",
    seconds: "stopped after 20 seconds. Try a smaller input.",
    idle: "stopped after 3 seconds without a step. Does this loop ever end?",
    records: "stopped, because there is too much to record. Try a smaller input.",
    input: "the program asks for more input than the Input box holds.",
    memory: "stopped, because it needs over 512 MB of memory.",
  } as Record<string, string>,
  runaway: (call: string) => `from ${call} on, no call returns.`,
  findings: {
    "no-undo": ({ name, before, after }: Finding) =>
      `this change is not undone. ${name} was ${before}, and after the call it is ${after}.`,
    "no-copy": ({ name, before, after }: Finding) =>
      name
        ? `the result is stored without a copy. ${before} went into ${name}, and then turned into ${after}.`
        : `the result is handed out without a copy. It was ${before}, and then turned into ${after}.`,
    "lost-change": ({ name, after }: Finding) =>
      `this change is lost when the call returns. ${name} becomes ${after}, but each call has its own ${name}, and the caller's stays as it was.`,
    "duplicate-results": ({ before }: Finding) => `the result ${before} is found a second time.`,
  },
};

export type Words = typeof en;

const zh: Words = {
  editor: (language) => `你的 ${language} 程序`,
  placeholder: (language) => `在这里粘贴 ${language} 回溯程序。`,
  orExample: "或者从示例开始",
  run: "运行",
  stop: "停止",
  startFrom: "从示例开始…",
  bringBack: "恢复我的代码",
  idle: "点击“运行”之前，代码不会执行。",
  edited: "上次运行后有改动，请重新运行。",
  loading: (language) => `正在加载 ${language}`,
  willDownload: (megabytes) => `点击“运行”会下载编译器：${megabytes} MB。`,
  downloading: (loaded, megabytes) => `正在加载编译器：${loaded} / ${megabytes} MB`,
  compiling: "正在编译",
  running: "正在运行",
  stopped: "已停止。",
  clean: "没有找到可提示的问题，但这并不说明程序是正确的。",
  input: "输入",
  inputHelp: "程序从标准输入读到的内容",
  call: "调用",
  callHelp: "调用语句，或样例，如 nums = [1,2,3]",
  callLike: (call) => `请写出形如 ${call} 的调用并填入实际参数，或直接粘贴题目的样例。`,
  add: (box) => `添加${box}`,
  draw: "画出",
  label: "标注",
  drawHelp: "要画出的变量",
  labelHelp: "用来标注节点的变量",
  automatic: "自动",
  printed: "结束前的输出",
  looksLike: (language) => `这看起来是 ${language} 代码。`,
  runsOnly: "这里只能运行 Python、JavaScript 和 C++。",
  notCarried: (language) => `这个文件没有包含那种语言，请用 ${language} 来写。`,
  switchTo: (language) => `切换到 ${language}`,
  show: "查看",
  atLine: (line, message) => (line ? `代码第 ${line} 行：${message}` : `调用语句：${message}`),
  tooLong: (max) => `程序最多只能有 ${max} 个字符。`,
  neverCalled: (call) =>
    `程序定义了搜索函数，但没有调用它。请在“调用”框中给 ${call} 填入实际参数，或直接粘贴题目的样例。`,
  unreached: "这次运行没有进入任何递归函数，所以画不出决策树。请换一个调用或输入试试。",
  notRecursive: "这里没有递归函数，所以画不出决策树。",
  missing: (url) => `无法加载 ${url}。请完整复制 dist 中的同名文件夹；如果是网络问题，请重试。`,
  noStart: (cause) =>
    `运行程序的沙箱没有启动（${cause}）。页面必须允许加载该文件夹中的框架，服务器也不能给 sandbox.html 加上内容安全策略（CSP）。`,
  stuck: "程序在一个操作中停留了 25 秒，已被停止。",
  crashed: (cause) => `程序使沙箱崩溃了：${cause}`,
  slowCompile: "编译超过 90 秒，已被停止。",
  compilerCrashed: (cause) => `编译器崩溃了：${cause}`,
  unrecorded: "程序可以编译，但无法记录，所以只运行了程序，没有决策树。",
  noExceptions: "这里不支持异常。",
  badIndex: ({ items, index, length }) =>
    `下标 ${index} 越界：${items} ${length ? `的下标范围是 0 到 ${length - 1}` : "是空的"}。`,
  nullPointer: (pointer) => `${pointer} 是空指针，不指向任何对象。`,
  faults: {
    division: "除数为零。",
    stack: "栈溢出：未返回的调用及其局部数组超过了 8 MB 的栈空间。",
    address: "指针指向了程序的内存之外。",
  },
  limits: {
    steps: "运行 600,000 步后停止，请缩小输入。",
    depth: "递归到 300 层后停止。结束条件能满足吗？",
    output: "输出 100,000 个字符后停止。",
    seconds: "运行 20 秒后停止，请缩小输入。",
    idle: "3 秒内没有新的一步，已停止。这个循环会结束吗？",
    records: "要记录的内容太多，已停止，请缩小输入。",
    input: "程序还要读取输入，但“输入”框里的内容不够。",
    memory: "需要的内存超过 512 MB，已停止。",
  },
  runaway: (call) => `从 ${call} 开始，再也没有一次调用返回。`,
  findings: {
    "no-undo": ({ name, before, after }) => `这个修改没有撤销。${name} 原来是 ${before}，递归返回后却是 ${after}。`,
    "no-copy": ({ name, before, after }) =>
      name
        ? `记录结果时没有复制。存入 ${name} 的 ${before} 后来变成了 ${after}。`
        : `交出结果时没有复制。${before} 后来变成了 ${after}。`,
    "lost-change": ({ name, after }) =>
      `这个修改在函数返回后就丢失了。${name} 变成了 ${after}，但每次调用都有自己的 ${name}，调用者的那一份没有变。`,
    "duplicate-results": ({ before }) => `结果 ${before} 出现了第二次。`,
  },
};

export const WORDS = { en, zh };
