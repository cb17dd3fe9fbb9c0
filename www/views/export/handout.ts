// A tour as a page to print: each stop as a figure with its note, and the key on a page of its own.
import { subjectOf } from "../../engine/subjects";
import type { Texts } from "../../engine/types";
import type { Words } from "../../locales";
import { solve } from "../../player/question";
import type { Stop } from "../../player/stops";
import { momentOf, taskOf } from "../../player/tour";
import { escaped } from "../../share/snippets";
import { keyInWords } from "../panels/tour";

const STYLE = `body{max-width:46em;margin:auto;font:16px/1.5 system-ui,sans-serif}li{break-inside:avoid;margin-block:1.5em}
p{white-space:pre-line}img{max-width:100%;max-height:14cm;vertical-align:top}.board{max-height:9cm}h2{break-before:page}`;

/** Inputs that cannot be pictured from a line of text. */
const DRAWN_FORMS = ["grid", "maze", "letters", "edges", "distances"];

/** A figure of a moment, from a player that nobody sees. */
async function drawn(moment: Texts, t: Words, figure: "tree" | "board" = "tree"): Promise<string> {
  const player = document.createElement("backtrack-viz");
  const settings = { ...moment, lang: t.lang, theme: "light", panels: "tree" };
  for (const [name, text] of Object.entries(settings)) if (name !== "practice") player.setAttribute(name, text);
  player.style.cssText = "position:fixed;left:-9999px;width:1000px;height:700px";
  document.body.append(player);
  try {
    // What is outlined is for the student to fill in.
    const image = (await player.toSVG(figure)).replace("</style>", ".future .label{display:none}$&");
    const source = `data:image/svg+xml,${encodeURIComponent(image)}`;
    return `<img class="${figure}" alt="${t.figures[figure]}" src="${source}">`;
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
  const board = needsBoard ? await drawn(moment, t, "board") : "";
  const figure = board + (await drawn(task === "practice" ? { ...moment, future: "" } : moment, t));
  if (!task || task === "exercise") return [figure];
  if (task === "practice") {
    const whole = await drawn({ ...moment, step: stop.settings.until ?? String(Number.MAX_SAFE_INTEGER) }, t);
    return [`<p><b>${t.tours.fillIn}</b></p>${figure}`, whole];
  }
  const run = await subject.run(moment);
  const solved = await solve(task, run, Number(moment.step)).finally(() => run.dispose());
  const question = `<p><b>${t.tours.questions[task]}</b> ____________________</p>`;
  return [figure + question, escaped(solved ? keyInWords(solved, t) : t.tours.tooLong)];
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
