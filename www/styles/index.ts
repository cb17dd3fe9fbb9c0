import style from "./player.css";

let shared: CSSStyleSheet | undefined;

/** A constructed sheet, since a strict Content-Security-Policy blocks `<style>`. All players share it. */
export function styleSheet(): CSSStyleSheet {
  if (!shared) {
    shared = new CSSStyleSheet();
    shared.replaceSync(style);
  }
  return shared;
}
