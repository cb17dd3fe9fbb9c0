// dist/javascript/addon.js: the editor, the sandbox, and a copy of the engine that reads records.
import { javascript } from "@codemirror/lang-javascript";
import { register } from "../addon";
import { Sandbox } from "../sandbox";

/** Started while the learner types. No program has run in it. */
let spare: Sandbox | undefined;

function prepare(): Sandbox {
  if (!spare?.isUsable) spare = new Sandbox();
  return spare;
}

register({
  name: "javascript",
  title: "JavaScript",
  syntax: javascript(),
  prepare,
  run(job, t, progress, signal) {
    const sandbox = prepare();
    spare = undefined;
    return sandbox.run(job, t, progress, signal);
  },
});
