// A tour as a page to print: each stop as a figure with its note, and the answer key on a page of its own.
import { subjectOf } from "../../engine/subjects";
import type { Texts } from "../../engine/types";
import { type Words, worded } from "../../locales";
import { findKeyWithTimeout } from "../../player/tour/marks";
import type { Stop } from "../../player/tour/stops";
import { isQuestion, momentOf, taskOf } from "../../player/tour/tasks";
import { escaped } from "../../share/snippets";
import { keyInWords, wording } from "../panels/question";
import { pictureBlock } from "./figures";
import { svgFile } from "./svg";

const STYLE = `body{max-width:46em;margin:auto;font:16px/1.5 system-ui,sans-serif}li{break-inside:avoid;margin-block:1.5em}
p{white-space:pre-line}img{max-width:100%;max-height:14cm;vertical-align:top}h2{break-before:page}`;

/** Kinds of input that are hard to imagine from text, so the handout also draws the board. */
const FORMS_NEEDING_BOARD = ["grid", "maze", "letters", "edges", "distances"];

const BOARD_SIDE = 280;

/** Renders a moment's tree, and optionally its board, in an off-screen player. */
async function renderFigures(moment: Texts, t: Words, hasBoard = false): Promise<string> {
  const image = (figure: "tree" | "board", file: string): string =>
    `<img class="${figure}" alt="${t.figures[figure]}" src="data:image/svg+xml,${encodeURIComponent(file)}">`;
  const player = document.createElement("backtrack-viz");
  const settings = { ...moment, lang: t.lang, theme: "light", panels: "tree" };
  for (const [name, text] of Object.entries(settings)) if (name !== "practice") player.setAttribute(name, text);
  player.style.cssText = "position:fixed;left:-9999px;width:1000px;height:700px";
  document.body.append(player);
  try {
    // Hide the labels of the future nodes, which the student has to fill in.
    const tree = (await player.toSVG()).replace("</style>", ".future .label{display:none}$&");
    // The board reuses the tree's style, and needs no heading of its own.
    const [, style = ""] = /<style>(.*)<\/style>/.exec(tree) ?? [];
    const board = hasBoard && player.state && svgFile(pictureBlock(player.state, t, BOARD_SIDE), style, 20);
    return image("tree", tree) + (board ? image("board", board) : "");
  } finally {
    player.remove();
  }
}

/** The HTML of one stop on the student's sheet, and in the answer key. */
async function stopContent(stop: Stop, t: Words): Promise<[sheet: string, key?: string]> {
  const moment = momentOf(stop);
  const task = taskOf(stop);
  const subject = subjectOf(moment.problem);
  if (subject.panel) return [`<pre>${escaped(moment.source ?? "")}</pre>`];
  const needsBoard = subject.entry?.fields.some(({ form }) => FORMS_NEEDING_BOARD.includes(form.kind));
  const figure = await renderFigures(task?.kind === "practice" ? { ...moment, future: "" } : moment, t, needsBoard);
  if (task?.kind === "practice") {
    const whole = await renderFigures({ ...moment, step: String(Math.min(task.until, Number.MAX_SAFE_INTEGER)) }, t);
    return [`<p><b>${t.tours.fillIn}</b></p>${figure}`, whole];
  }
  if (!task || !isQuestion(task.kind)) return [figure];
  const key = await findKeyWithTimeout(task);
  const withQuestion = (question: string, blank = " ____________________"): string =>
    `${figure}<p><b>${question}</b>${escaped(blank)}</p>`;
  if (!key) return [withQuestion(t.tours.questions[task.kind]), t.tours.tooLong];
  const checkboxes = key.state.choices.map(({ label }) => ` ☐\u00a0${worded(label, t)}`);
  return [
    withQuestion(wording(task.kind, key.state, t), task.kind === "rejects" ? checkboxes.join("\u2003") : undefined),
    escaped(keyInWords(key, t)),
  ];
}

export async function handout(stops: Stop[], title: string, t: Words): Promise<string> {
  let sheets = "";
  let keys = "";
  for (const [index, stop] of stops.entries()) {
    const [sheet, key] = await stopContent(stop, t);
    sheets += `<li><p>${escaped(stop.note)}</p>${sheet}</li>`;
    if (key) keys += `<li value="${index + 1}">${key}</li>`;
  }
  return `<!doctype html><html lang="${t.lang}"><meta charset="utf-8"><title>${escaped(title)}</title><style>${STYLE}</style>
<h1>${escaped(title)}</h1><ol>${sheets}</ol>${keys && `<h2>${t.tours.key}</h2><ol>${keys}</ol>`}</html>`;
}
