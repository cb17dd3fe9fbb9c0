// A tour as a page to print: each stop as a figure with its note, and the key on a page of its own.
import { subjectOf } from "../../engine/subjects";
import type { Texts } from "../../engine/types";
import { type Words, worded } from "../../locales";
import { keyInTime } from "../../player/tour/marks";
import type { Stop } from "../../player/tour/stops";
import { isQuestion, momentOf, taskOf } from "../../player/tour/tasks";
import { escaped } from "../../share/snippets";
import { keyInWords, wording } from "../panels/question";
import { pictureBlock } from "./figures";
import { svgFile } from "./svg";

const STYLE = `body{max-width:46em;margin:auto;font:16px/1.5 system-ui,sans-serif}li{break-inside:avoid;margin-block:1.5em}
p{white-space:pre-line}img{max-width:100%;max-height:14cm;vertical-align:top}h2{break-before:page}`;

/** Inputs that cannot be pictured from a line of text. */
const DRAWN_FORMS = ["grid", "maze", "letters", "edges", "distances"];

const BOARD_SIDE = 280;

/** The tree of a moment, and if asked its board too, from a player that nobody sees. */
async function drawn(moment: Texts, t: Words, hasBoard = false): Promise<string> {
  const image = (figure: "tree" | "board", file: string): string =>
    `<img class="${figure}" alt="${t.figures[figure]}" src="data:image/svg+xml,${encodeURIComponent(file)}">`;
  const player = document.createElement("backtrack-viz");
  const settings = { ...moment, lang: t.lang, theme: "light", panels: "tree" };
  for (const [name, text] of Object.entries(settings)) if (name !== "practice") player.setAttribute(name, text);
  player.style.cssText = "position:fixed;left:-9999px;width:1000px;height:700px";
  document.body.append(player);
  try {
    // What is outlined is for the student to fill in.
    const tree = (await player.toSVG()).replace("</style>", ".future .label{display:none}$&");
    // The tree's heading does for both.
    const [, style = ""] = /<style>(.*)<\/style>/.exec(tree) ?? [];
    const board = hasBoard && player.state && svgFile(pictureBlock(player.state, t, BOARD_SIDE), style, 20);
    return image("tree", tree) + (board ? image("board", board) : "");
  } finally {
    player.remove();
  }
}

/** What the student gets for a stop, and what the key has. */
async function parts(stop: Stop, t: Words): Promise<[sheet: string, key?: string]> {
  const [moment, task] = [momentOf(stop), taskOf(stop)];
  const subject = subjectOf(moment.problem);
  if (subject.isProgram) return [`<pre>${escaped(moment.source ?? "")}</pre>`];
  const needsBoard = subject.entry?.fields.some(({ form }) => DRAWN_FORMS.includes(form.kind));
  const figure = await drawn(task?.kind === "practice" ? { ...moment, future: "" } : moment, t, needsBoard);
  if (task?.kind === "practice") {
    const whole = await drawn({ ...moment, step: String(Math.min(task.until, Number.MAX_SAFE_INTEGER)) }, t);
    return [`<p><b>${t.tours.fillIn}</b></p>${figure}`, whole];
  }
  if (!task || !isQuestion(task.kind)) return [figure];
  const key = await keyInTime(task);
  const asked = (question: string, blank = " ____________________"): string =>
    `${figure}<p><b>${question}</b>${escaped(blank)}</p>`;
  if (!key) return [asked(t.tours.questions[task.kind]), t.tours.tooLong];
  const ticks = key.state.choices.map(({ label }) => ` ☐\u00a0${worded(label, t)}`);
  return [
    asked(wording(task.kind, key.state, t), task.kind === "rejects" ? ticks.join("\u2003") : undefined),
    escaped(keyInWords(key, t)),
  ];
}

export async function handout(stops: Stop[], title: string, t: Words): Promise<string> {
  let [sheets, keys] = ["", ""];
  for (const [index, stop] of stops.entries()) {
    const [sheet, key] = await parts(stop, t);
    sheets += `<li><p>${escaped(stop.note)}</p>${sheet}</li>`;
    if (key) keys += `<li value="${index + 1}">${key}</li>`;
  }
  return `<!doctype html><html lang="${t.lang}"><meta charset="utf-8"><title>${escaped(title)}</title><style>${STYLE}</style>
<h1>${escaped(title)}</h1><ol>${sheets}</ol>${keys && `<h2>${t.tours.key}</h2><ol>${keys}</ol>`}</html>`;
}
