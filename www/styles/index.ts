import { load, packedText } from "../engine/load";
import host from "./host.css";

let shared: CSSStyleSheet | undefined;

/** A constructed sheet, since a strict Content-Security-Policy blocks `<style>`. Most of it arrives with the engine. */
export function styleSheet(): CSSStyleSheet {
  if (shared) return shared;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(host);
  load().then(
    () => sheet.replaceSync(host + packedText("player.css")),
    // The element reports this.
    () => {},
  );
  shared = sheet;
  return sheet;
}
