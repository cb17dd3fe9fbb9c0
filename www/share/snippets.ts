// Ways to carry one moment elsewhere: a link, a tag, an iframe, or a whole page.
import { SCRIPT_URL } from "../engine/origin";
import { toQuery } from "../engine/settings";
import type { Texts } from "../engine/types";

function escaped(text: string): string {
  return text.replace(/[&<>"'\r\n]/g, (special) => `&#${special.charCodeAt(0)};`);
}

function element(texts: Texts): string {
  const attributes = Object.entries(texts).map(([name, text]) => ` ${name}="${escaped(text)}"`);
  return `<backtrack-viz${attributes.join("")}></backtrack-viz>`;
}

/** Whether students could load it: a file or a server on this computer is the teacher's alone. */
function isPublic(url: string): boolean {
  return /^https?:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(url);
}

/** A file that was built beside this script. */
function sibling(name: string): string {
  return isPublic(SCRIPT_URL) ? new URL(name, SCRIPT_URL).href : name;
}

/** The query is left out, since a course platform may have put a login in it. */
export function link(texts: Texts, isPage: boolean): string {
  const beside = SCRIPT_URL ? new URL("backtrack-viz.html", SCRIPT_URL).href : "backtrack-viz.html";
  return `${isPage ? location.href.replace(/[?#].*/, "") : beside}#${toQuery(texts)}`;
}

export function tag(texts: Texts): string {
  return `<script src="${escaped(sibling("backtrack-viz.js"))}"></script>\n${element(texts)}`;
}

export function iframe(texts: Texts, isPage: boolean, title: string): string {
  const own = link(texts, isPage);
  const address = isPublic(own) ? own : `backtrack-viz.html#${toQuery(texts)}`;
  const source = address.replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="${escaped(title)}" width="100%" height="720" allowfullscreen></iframe>`;
}

export function script(): string {
  return `globalThis.BacktrackViz??=(${backtrackViz})();`;
}

export function page(texts: Texts): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>backtrack-viz</title><script>${script()}</script>${element({ page: "", ...texts })}</html>`;
}
