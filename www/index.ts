import "./engine/origin";
import { BacktrackViz } from "./element/element";

export * from "addon-exports";
export { define } from "./engine/define";
export { search } from "./engine/search";

// Servers import this module too, and some hosts run a script twice.
if (typeof document !== "undefined" && !customElements.get("backtrack-viz")) {
  customElements.define("backtrack-viz", BacktrackViz);
}
