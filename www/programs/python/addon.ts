// dist/python/addon.js: the editor, the sandbox, and a copy of the engine that reads records.

import { Bench } from "../workbench";
import { record } from "./record";

globalThis.BacktrackVizAddons ??= {};
globalThis.BacktrackVizAddons.python ??= {
  record: (texts) => record(texts),
  workbench: (host) => new Bench(host, record),
};
