// Ways to carry one moment elsewhere: a tag, an iframe, or a whole page.
import { SCRIPT_URL } from "../engine/origin";
import type { Texts } from "../engine/types";
import type { Stop } from "../player/tour/stops";
import { linkQuery } from "./packing";

export function escaped(text: string): string {
  return text.replace(/[&<>"'\r\n]/g, (special) => `&#${special.charCodeAt(0)};`);
}

function attributes(pairs: [string, string][], prefix = ""): string {
  return pairs.map(([name, text]) => ` ${prefix}${name}="${escaped(text)}"`).join("");
}

/** A value that the syntax of `data-settings` would alter gets an attribute of its own. */
function item({ settings, note }: Stop): string {
  const [pairs, isPlain] = [Object.entries(settings), ([, text]: [string, string]) => /^[\w,.=-]{0,40}$/.test(text)];
  const compact = pairs.filter(isPlain).map((pair) => pair.join("="));
  const others = pairs.filter((pair) => !isPlain(pair));
  return `\n  <li${attributes([["settings", compact.join(";")], ...others], "data-")}>${note.split("\n").map(escaped).join("<br>\n")}</li>`;
}

function element(texts: Texts, stops: Stop[] = []): string {
  const list = stops.length > 0 ? `<ol>${stops.map(item).join("")}\n</ol>` : "";
  return `<backtrack-viz${attributes(Object.entries(texts))}>${list}</backtrack-viz>`;
}

/** Whether students could load it: a file or a server on this computer is the teacher's alone. */
function isPublic(url: string): boolean {
  return /^https?:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(url);
}

/** A file that was built beside this script. */
function sibling(name: string): string {
  return isPublic(SCRIPT_URL) ? new URL(name, SCRIPT_URL).href : name;
}

export function tag(texts: Texts, stops?: Stop[]): string {
  return `<script src="${escaped(sibling("backtrack-viz.js"))}"></script>\n${element(texts, stops)}`;
}

/** `own` is the link to the moment, where the player is a whole page. */
export function iframe(texts: Texts, own: string | undefined, title: string): string {
  const address = own && isPublic(own) ? own : `backtrack-viz.html#${linkQuery(texts)}`;
  const source = address.replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="${escaped(title)}" width="100%" height="720" allowfullscreen></iframe>`;
}

export function script(): string {
  return `globalThis.BacktrackViz??=(${backtrackViz})();`;
}

export function page(texts: Texts, stops?: Stop[]): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>backtrack-viz</title><script>${script()}</script>${element({ page: "", ...texts }, stops)}</html>`;
}
