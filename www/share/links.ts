// Links to a moment, either of a whole-page player or of a player embedded in another page.
import { fromQuery } from "../engine/settings";
import type { Texts } from "../engine/types";
import { linkQuery } from "./packing";

/** The position of an element among the players of its document, from 1. */
export function playerNumber(element: Element): number {
  return [...document.querySelectorAll(element.localName)].indexOf(element) + 1;
}

function prefix(element: Element): string {
  return `#backtrack-viz=${playerNumber(element)}&`;
}

/** The settings that the URL has for this embedded player, if it is a link to it. */
export function linkedSettings(element: Element): Texts {
  const isLink = location.hash.startsWith("#backtrack-viz=") && location.hash.startsWith(prefix(element));
  return isLink ? { step: "0", ...fromQuery(location.hash.slice(1)) } : {};
}

/**
 * A link to these settings. It omits the page's query string, where a course platform may have put a login token. So
 * there is no link to an embed whose page needs a query or a hash route, or has no URL.
 */
export function link(texts: Texts, element: Element): string | undefined {
  const address = location.href.replace(/[?#].*/, "");
  if (!/^(https?|file):/.test(address)) return undefined;
  if (element.hasAttribute("page")) return `${address}#${linkQuery(texts)}`;
  const isFindable = !location.search && !/^#[/!]/.test(location.hash) && playerNumber(element) > 0;
  return isFindable ? address + prefix(element) + linkQuery(texts) : undefined;
}
