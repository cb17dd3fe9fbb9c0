import type { Damage, Refusal, Remark, SearchEvent, Totals } from "../engine/types";
import { count, plural } from "./format";
import type { Facts, Story } from "./story";

export const en = {
  begin: (task: string) => `${task} Press Play, or go a step at a time.`,
  recurse: (depth: number, ends: boolean, choices: number) =>
    `${depth ? `Recurse to depth ${depth}.` : "The first call begins."} ${
      ends
        ? "The end condition holds."
        : `The end condition does not hold, ${choices ? "so go through the choice list." : "and the choice list is empty."}`
    }`,
  choose: ({ choice }: Facts) => `Choose ${choice}: add it to the path.`,
  undo: ({ choice }: Facts) => `Undo: take ${choice} off the path.`,
  reject: ({ choice, reason: { kind } }: Facts) =>
    `Reject ${choice}: ${kind === "invalid" ? "it fails the check" : kind}.`,
  solution: (number: string, path: string, isLast: boolean) =>
    `Solution ${number}: record ${path}.${isLast ? " That reaches the limit, so the search stops." : ""}`,
  return: (solved: boolean, noUndo: boolean) =>
    `${solved ? "The result is recorded" : "No choice is left to try"}, so return to the caller${
      noUndo ? ", which does not undo its choice." : "."
    }`,
  finished: (solutions: number) => `The whole tree has been searched: ${plural(solutions, "solution")}.`,
  noSolution: (why: string) => `The whole tree has been searched: there is no solution. ${why}`,

  badSetting: (refusal: Refusal, _told: Story) => refusal.message,
  sameRun: (error: Error) => error.message,
  useDefault: "Use the default",
  remark: (remark: Remark) => remark.text,
  readAs: "Read as",
  readItems: (items: number, list: string) => `${plural(items, "item")}: ${list}`,
  readGraph: (vertices: number, edges: number, list: string) =>
    `${vertices} ${vertices === 1 ? "vertex" : "vertices"}, ${plural(edges, "edge")}: ${list}`,
  noWasm:
    "This player needs WebAssembly, which the browser or this page has switched off. If the page has a Content-Security-Policy, add 'wasm-unsafe-eval' to its script-src.",

  player: "Backtracking player",
  problem: "Problem",
  examples: "Examples",
  presets: {
    huge: "Too many to list",
    repeats: "Repeated items",
    letters: "Four letters",
    petersen: "Petersen graph",
    heuristic: "What a heuristic saves",
  } as Record<string, string>,
  settings: {
    items: "items",
    check: "check",
    prune: "pruning",
    reuse: "reuse",
    colors: "colours",
    limit: "Stop at solution",
  } as Record<string, string>,
  keywords: {
    scan: "scan",
    set: "set",
    map: "map",
    sets: "three sets",
    first: "first blank",
    fewest: "fewest candidates",
    fixed: "fixed",
    warnsdorff: "Warnsdorff",
  } as Record<string, string>,
  all: "all",
  otherLanguage: "中文",
  fullscreen: "Full screen",
  more: "Teach",
  close: "Close",
  keys: "Keyboard",
  release: "Close, or give the keyboard back to the page",

  pool: "Items",
  decisions: { take: "take", skip: "skip" } as Record<string, string>,
  cellAt: (what: string, row: number, column: number) => `${what} in row ${row}, column ${column}`,
  pieces: { queen: "queen", knight: "knight" },
  boardOf: (rows: number, columns: number) => `${rows} by ${columns} board`,
  pinned: (positions: number) => `${plural(positions, "position")} fixed`,
  sum: (sum: number, target: number) => `sum ${sum} of ${target}`,

  tree: "Decision tree",
  calls: "calls",
  rejects: "rejected",
  solutions: "solutions",
  status: { future: "not tried yet", path: "on the path", rejected: "rejected", finished: "finished" },
  depth: (depth: number) => `Depth ${depth}`,
  subtree: ({ calls, rejects, solutions }: Totals) =>
    `${plural(calls, "call")}, ${count(rejects)} rejected, ${plural(solutions, "solution")}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit the tree",
  follow: "Follow the path",
  unfold: "Unfold all",
  fold: "Fold finished subtrees",
  tooBigToUnfold: "A tree of over 20,000 nodes cannot be unfolded at once. Click a fold to open it.",

  path: "Path",
  choices: "Choice list",
  end: "End condition",
  check: "Check",
  empty: "empty",
  yes: "yes",
  no: "no",
  outcome: { untried: "not tried yet", rejected: "rejected", chosen: "chosen", finished: "finished" },
  cost: (now: number | null, total: number | null) =>
    now
      ? plural(now, "comparison") + (total ? `, ${count(total)} in all` : "")
      : total
        ? `${plural(total, "comparison")} in all`
        : "",
  noResults: "None yet",
  earlier: "Earlier results",
  later: "Later results",
  shared: "Shared",
  noAddon: (error: Error) => error.message,
  codeLanguage: "Programming language",
  template: "Template",
  runToLine: "Run to this line",
  copy: "Copy",
  copyProgram: "Copy the complete program",
  copyResults: "Copy these results",
  copied: "Copied",
  copyByHand: "Select this text and copy it",

  view: "View",
  everything: "Everything",
  lecture: "Lecture",
  parts: {
    board: "Board",
    tree: "Tree",
    sentence: "Sentence",
    state: "This call",
    code: "Code",
    stack: "Call stack",
    results: "Results",
    controls: "Controls",
    editor: "Program",
    output: "Output",
  },
  nodes: "Nodes show",
  nodeKinds: { auto: "State where it fits", state: "State", choice: "The last choice" },
  future: "Outline what is still to come",
  theme: "Theme",
  themes: { auto: "As the page", light: "Light", dark: "Dark" },
  roles: { end: "end condition", choices: "choice list", choose: "choose", recurse: "recurse", undo: "undo" },
  level: (number: number) => `choice ${number}`,
  notes: { sum: "sum" } as Record<string, string>,
  deadEnd: "dead end",
  legend: { path: "path", solution: "solution", fold: "folded, with its calls" },
  explore: "Explore the tree: arrow keys move, Enter goes there",
  solutionNumber: (number: string) => `Solution ${number}`,
  counted: {
    calls: (number: number): string => (number === 1 ? "call" : "calls"),
    rejects: (_: number): string => "rejected",
    solutions: (number: number): string => (number === 1 ? "solution" : "solutions"),
    comparisons: (number: number): string => (number === 1 ? "comparison" : "comparisons"),
  },
  everyCall: "none: every call records its path",
  regrouped: " Equal items have been moved together.",
  verdict: (name: string, work: string, results: string) => `${name}: ${work}, ${results}.`,
  inPlaceOf: (ours: string, theirs: string) => `${ours} in place of ${theirs}`,
  sameCalls: (calls: number) => `the same ${plural(calls, "call")}`,
  resultsCompared: (
    relation: "same" | "reordered" | "different" | "unchecked",
    ours: number,
    theirs: number,
  ): string =>
    ours !== theirs
      ? `${plural(ours, "result")} in place of ${count(theirs)}`
      : {
          same: ours ? `the same ${plural(ours, "result")}` : "and no result in either",
          reordered: `the same ${plural(ours, "result")} in another order`,
          different: `${plural(ours, "result")} each, but not the same`,
          unchecked: `${plural(ours, "result")} each`,
        }[relation],
  takeAway: "To take away",
  atStep: (step: string) => `step ${step}`,
  animation: "Animation of steps",
  firstStep: "First step",
  badGifRange: (max: number) => `An animation takes two steps in rising order, and at most ${max} frames.`,
  pastKnownSteps: "That range goes past the last step that is known.",

  lesson: "Lesson",
  nothing: "none",
  mistake: "Switch on a bug",
  mistakes: {
    none: "The correct code",
    "no-undo": "Choices are never undone",
    "no-copy": "Results are stored without a copy",
    "no-return": "No return after a solution",
    "ignore-repeats": "Repeated items are overlooked",
    "start-plus-one": "start + 1 in place of i + 1",
    "same-start": "i in place of i + 1",
  } as Record<string, string>,
  bugOn: "A bug is on:",
  bugOff: "Switch the bug off",
  harmless: "On this input it changes nothing.",
  damage: ({ invalid, duplicate, missing, partial }: Damage) =>
    partial
      ? "The correct search is too long to check the results against."
      : invalid + duplicate + missing
        ? `Results at the end: ${count(invalid)} invalid, ${count(duplicate)} duplicate, ${count(missing)} missing.`
        : "The results survive, but the search is not the same.",
  firstWrongStep: "First wrong step",
  instead: (kind: SearchEvent["kind"], choice: string) =>
    `On this step the correct code would ${kind === "solution" ? "record a result" : `${kind} ${choice}`.trim()}.`,
  altered: (before: string, after: string) =>
    `The stored result is the path itself, so this step turns it from ${before} into ${after}.`,
  flaws: { invalid: "invalid", duplicate: "duplicate", missing: "missing" },
  compare: "Compare with",
  stopComparing: "Stop comparing",
  uncounted: "uncounted",
  without: (setting: string) => `no ${setting}`,
  differsAt: (number: number) => `Result ${count(number)} is the first that differs:`,
  noMore: "has no more",
  sameResults: (same: number, partial: boolean) =>
    partial
      ? `The first ${count(same)} results are the same; later ones were not compared.`
      : `Both give the same ${plural(same, "result")}, in the same order.`,
  growth: "Growth",
  growthChart: "The whole search as n grows, on a logarithmic scale. Candidates are all the choices tried.",
  grownInputs: { items: "The items are 1 to n. ", target: "The target is half their sum." } as Record<string, string>,
  candidates: "candidates",
  measuring: (size: number, steps: number) => `Counting n = ${size}: ${count(steps)} steps so far`,
  practise: "Practise",
  stopPractising: "Stop practising",
  practiceKeys: "In practice: pick that choice, or backtrack",
  yourMove: "Your move: pick the next valid choice, or backtrack.",
  backtrack: "Backtrack",
  finish: "Finish",
  right: "Right. ",
  wrong: "Not quite. ",
  explored: "That choice has been explored already.",
  untried: (choice: string) => `${choice} is valid and still untried, and the search takes choices in order.`,
  score: (right: number, turns: number, isExact: boolean) =>
    `Your score: ${right} of ${isExact ? "" : "at least "}${plural(turns, "move")} right at the first try.`,

  share: "Share",
  link: "Link to this step",
  noLink: "No link can point at a player in this page. Hand out the file below.",
  offlinePage: "One file that works offline",
  figures: { tree: "Tree as shown", "whole-tree": "Whole tree", board: "Board" },
  trace: "Every step",
  tag: "Script and tag, for your own pages",
  iframe: "Iframe, for Canvas or Moodle",
  ownProblem: "This problem is defined by the page, so a copy needs that script too.",
  ownFiles: "Put these files beside your page",
  ownPython: "A program also needs its language’s folder from dist beside them.",
  damagedLink: "The program in this link cannot be read. The link may have been cut short: copy all of it again.",
  tooBigForPng: "This is too wide for a PNG. Save it as SVG, or fold it.",
  tooManyResults: (max: number) => `A file holds up to ${count(max)} results. Use a smaller input, or a limit.`,
  tooManySteps: (max: number) => `A file holds up to ${count(max)} steps. Use a smaller input, or a limit.`,
  notCounted: "The end of this run has not been found yet. Let it count on, or set a limit.",

  play: "Play",
  pause: "Pause",
  next: "Next step",
  previous: "Previous step",
  over: "Step over",
  out: "Step out",
  nextSolution: "Next solution",
  previousSolution: "Previous solution",
  restart: "Restart",
  last: "Last step",
  speed: "Speed",
  faster: "Faster",
  slower: "Slower",
  perSecond: (steps: string) => `${steps}/s`,
  fastest: "max",
  timeline: "Timeline",
  stepOf: (step: string, total: string) => `Step ${step} of ${total}`,
  countOn: "Count on",
  stopCounting: "Stop counting",
  seeking: (step: number) => `Searching ahead: at step ${count(step)}`,
  stopHere: "Stop here",
  cancel: "Cancel",
};
