import "./engine/origin";

export { define } from "./engine/define";
export { search } from "./engine/search";

// Servers import this module too, and some hosts run a script twice.
if (typeof document !== "undefined" && !customElements.get("backtrack-viz")) {
  const { BacktrackViz } = require("./element/element") as typeof import("./element/element");
  customElements.define("backtrack-viz", BacktrackViz);
}
