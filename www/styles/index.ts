import controls from "./controls.css";
import figures from "./figures.css";
import layout from "./layout.css";
import motion from "./motion.css";
import panels from "./panels.css";
import picker from "./picker.css";
import teaching from "./teaching.css";
import theme from "./theme.css";
import tree from "./tree.css";

let shared: CSSStyleSheet | undefined;

/** A constructed sheet, since a strict Content-Security-Policy blocks `<style>`. */
export function styleSheet(): CSSStyleSheet {
  if (!shared) {
    shared = new CSSStyleSheet();
    shared.replaceSync(theme + layout + controls + panels + figures + tree + teaching + picker + motion);
  }
  return shared;
}
