// dist/python/addon.js: the editor, the sandbox, and a copy of the engine that reads records.
import { record } from "./record";
import { Bench } from "./workbench";

globalThis.BacktrackVizPython ??= { record: (texts) => record(texts), workbench: (desk) => new Bench(desk) };
