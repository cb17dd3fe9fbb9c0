// A link to a moment: of the whole page, or of one player in somebody else's.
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
 * The query is left out, since a course platform may have put a login in it. So an embed has no link where its page
 * needs a query or a route to be found, or has no address at all.
 */
export function link(texts: Texts, element: Element): string | undefined {
  const address = location.href.replace(/[?#].*/, "");
  if (!/^(https?|file):/.test(address)) return undefined;
  if (element.hasAttribute("page")) return `${address}#${linkQuery(texts)}`;
  const isFindable = !location.search && !/^#[/!]/.test(location.hash) && playerNumber(element) > 0;
  return isFindable ? address + prefix(element) + linkQuery(texts) : undefined;
}
