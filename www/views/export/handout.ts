// A tour as a page to print: each stop as a figure with its note, and the answer key on a page of its own.
import { subjectOf } from "../../engine/subjects";
import type { Texts } from "../../engine/types";
import { type Words, worded } from "../../locales";
import { Lane } from "../../player/lane";
import { findKeyWithTimeout } from "../../player/tour/marks";
import type { Stop } from "../../player/tour/stops";
import { isQuestion, momentOf, taskOf } from "../../player/tour/tasks";
import type { Task } from "../../player/tour/types";
import { escaped } from "../../share/snippets";
import { keyInWords, wording } from "../panels/question";
import { pictureBlock } from "./figures";
import { PAGE, type PrintedPart, printedParts } from "./pages";
import { svgFile } from "./svg";
import { worksheet } from "./worksheet";

const STYLE = `body{max-width:${PAGE.width + 40}px;margin:auto;font:16px/1.5 system-ui,sans-serif}li{break-inside:avoid;margin-block:1.5em}
p{white-space:pre-line}img{max-width:100%;vertical-align:top}h2{break-before:page}
li:has(.tree+.tree){break-inside:auto}.tree:has(+.tree),.tree+.tree{display:block}p:has(~img){break-after:avoid}`;
/** On screen the future is faint. On paper the student draws on it. */
const BLANK_STYLE = ".edge.future,.node.future .box{stroke:#566072}";

/** Kinds of input that are hard to imagine from text, so the handout also draws the board. */
const FORMS_NEEDING_BOARD = ["grid", "maze", "letters", "edges", "distances"];

const BOARD_SIDE = 280;

const MARGIN = 20;

function images(figure: "tree" | "board", file: string, t: Words): string {
  const image = ({ file, width }: PrintedPart): string =>
    `<img class="${figure}" width="${width}" alt="${t.figures[figure]}" src="data:image/svg+xml,${encodeURIComponent(file)}">`;
  return printedParts(file).map(image).join("");
}

/** Renders a moment in an off-screen player as wide as the paper. Returns its tree, its board, and their CSS. */
async function renderFigures(moment: Texts, t: Words): Promise<{ tree: string; board: string; style: string }> {
  const player = document.createElement("backtrack-viz");
  const settings = { ...moment, lang: t.lang, theme: "light", panels: "tree" };
  for (const [name, text] of Object.entries(settings)) if (name !== "practice") player.setAttribute(name, text);
  // Two compared trees share the player's width, and are printed one above the other.
  const width = moment.compare ? 990 : PAGE.width - 2 * MARGIN;
  player.style.cssText = `position:fixed;left:-9999px;width:${width}px;height:640px`;
  document.body.append(player);
  try {
    // Hide the labels of the future nodes, which the student has to fill in.
    const tree = (await player.toSVG()).replace("</style>", ".future .label{display:none}$&");
    // The board reuses the tree's style, and needs no heading of its own.
    const [, style = ""] = /<style>(.*)<\/style>/.exec(tree) ?? [];
    const needsBoard = subjectOf(moment.problem).entry?.fields.some(({ form }) =>
      FORMS_NEEDING_BOARD.includes(form.kind),
    );
    const board = needsBoard && player.state && svgFile(pictureBlock(player.state, t, BOARD_SIDE), style, MARGIN);
    return { tree: images("tree", tree, t), board: board ? images("board", board, t) : "", style };
  } finally {
    player.remove();
  }
}

/** The trees of a practice, to fill in and filled in. Returns nothing if it is too long for paper. */
async function practiceTrees(task: Task, style: string, t: Words): Promise<string[] | undefined> {
  const subject = subjectOf(task.moment.problem);
  const lane = new Lane(subject, await subject.run(task.moment));
  const blocks = await worksheet(lane, task, t).finally(() => lane.dispose());
  return blocks?.map((block) => images("tree", svgFile(block, style + BLANK_STYLE, MARGIN), t));
}

/** The HTML of one stop on the student's sheet, and in the answer key. */
async function stopContent(stop: Stop, t: Words): Promise<[sheet: string, key?: string]> {
  const moment = momentOf(stop);
  const task = taskOf(stop);
  const subject = subjectOf(moment.problem);
  if (subject.panel) return [`<p>${escaped(moment.statement ?? "")}</p><pre>${escaped(moment.source ?? "")}</pre>`];
  const { tree, board, style } = await renderFigures(moment, t);
  const figure = tree + board;
  if (task?.kind === "practice") {
    const [sheet, key] = (await practiceTrees(task, style, t)) ?? [];
    return sheet ? [`<p><b>${t.tours.fillIn}</b></p>${sheet}${board}`, key] : [figure, t.tours.tooLongForPaper];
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
