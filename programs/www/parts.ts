// Downloads a runtime, which the build has cut into classic scripts. Scripts load where `fetch` cannot, such as from disk.
import { ADDON_URL } from "./sandbox";

declare global {
  /** Where each `part-*.js` leaves its piece of a file, gzipped and in base64. */
  var BacktrackVizParts: Record<string, string>;
}

globalThis.BacktrackVizParts ??= {};

/** Its message is the address of a script that did not load. */
export class MissingPart extends Error {}

export async function loadPart(language: string, index: number | "sandbox"): Promise<string> {
  if (inlineParts) return inlineParts[index] ?? "";
  const script = Object.assign(document.createElement("script"), { src: new URL(`part-${index}.js`, ADDON_URL).href });
  await new Promise((settle) => Object.assign(document.head.appendChild(script), { onload: settle, onerror: settle }));
  script.remove();
  const piece = BacktrackVizParts[`${language}/${index}`];
  delete BacktrackVizParts[`${language}/${index}`];
  if (piece) return piece;
  throw new MissingPart(script.src);
}
