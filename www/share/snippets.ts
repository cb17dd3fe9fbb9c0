// Ways to carry one moment elsewhere: a tag, an iframe, or a whole page.
import type { Piece } from "../addon";
import { SCRIPT_URL } from "../engine/origin";
import type { Texts } from "../engine/types";
import type { Stop } from "../player/tour/stops";
import { linkQuery } from "./packing";

/**
 * Text for HTML, which may be pasted into Markdown. There a blank line ends the HTML, a tab may become spaces, and site
 * generators read `{{`, `{%` and `{#` as their own template syntax.
 */
export function escaped(text: string): string {
  return text.replace(/[&<>"'\r\n\t]|\{(?=[{%#])/g, (special) => `&#${special.charCodeAt(0)};`);
}

function attributes(pairs: [string, string][], prefix = ""): string {
  return pairs.map(([name, text]) => ` ${prefix}${name}="${escaped(text)}"`).join("");
}

/**
 * A stop as an `<li>`. Simple values go in `data-settings`, and each other value gets a `data-` attribute of its own.
 */
function stopMarkup({ settings, note }: Stop): string {
  const pairs = Object.entries(settings);
  const isPlain = ([, text]: [string, string]) => /^[\w,.=-]{0,40}$/.test(text);
  const compact = pairs.filter(isPlain).map((pair) => pair.join("="));
  const others = pairs.filter((pair) => !isPlain(pair));
  return `\n  <li${attributes([["settings", compact.join(";")], ...others], "data-")}>${note.split("\n").map(escaped).join("<br>\n")}</li>`;
}

function elementMarkup(texts: Texts, stops: Stop[] = []): string {
  const list = stops.length > 0 ? `<ol>${stops.map(stopMarkup).join("")}\n</ol>` : "";
  return `<backtrack-viz${attributes(Object.entries(texts))}>${list}</backtrack-viz>`;
}

/** Whether students could load this URL. Only the teacher can reach a local file or a localhost server. */
export function isPublic(url: string): boolean {
  return /^https?:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(url);
}

/** The URL of a file beside this script, or just the file's name if the script's URL is not public. */
function siblingUrl(name: string): string {
  return isPublic(SCRIPT_URL) ? new URL(name, SCRIPT_URL).href : name;
}

/** Markdown leaves the contents of a `<div>` alone. It would format those of a tag that it does not know. */
export function tag(texts: Texts, stops?: Stop[]): string {
  return `<script src="${escaped(siblingUrl("backtrack-viz.js"))}"></script>\n<div>${elementMarkup(texts, stops)}</div>`;
}

/** `pageLink` is the link to the moment, where the player is a whole page. */
export function iframe(texts: Texts, pageLink: string | undefined, title: string): string {
  const address = pageLink && isPublic(pageLink) ? pageLink : `backtrack-viz.html#${linkQuery(texts)}`;
  const source = address.replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="${escaped(title)}" width="100%" height="720" allowfullscreen></iframe>`;
}

/** The source of this very script, rebuilt from the function that the build wraps it in. */
export function script(): string {
  return `globalThis.BacktrackViz??=(${backtrackViz})();`;
}

/** A whole page, in pieces. `addons` holds the pieces of their scripts, which may be tens of megabytes. */
export function page(texts: Texts, stops?: Stop[], addons: Piece[] = []): Piece[] {
  return [
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>backtrack-viz</title>`,
    ...addons,
    `<script>${script()}</script>${elementMarkup({ page: "", ...texts }, stops)}</html>`,
  ];
}
