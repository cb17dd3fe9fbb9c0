// dist/javascript/addon.js: the editor, the sandbox, and a copy of the engine that reads records.
import { javascript } from "@codemirror/lang-javascript";
import { register } from "../addon";
import { WarmSandbox } from "../sandbox";

const spare = new WarmSandbox();

register({
  name: "javascript",
  title: "JavaScript",
  syntax: javascript(),
  prepare: () => spare.prepare(),
  run: (...given) => spare.run(...given),
  session: () => spare.session(),
});
