import "./engine/origin";

export { define } from "./engine/define";
export { search } from "./engine/run";

// Servers import this module too, and some hosts run a script twice.
if (typeof document !== "undefined" && !customElements.get("backtrack-viz")) {
  const { BacktrackViz } = require("./player/element") as typeof import("./player/element");
  customElements.define("backtrack-viz", BacktrackViz);
}
