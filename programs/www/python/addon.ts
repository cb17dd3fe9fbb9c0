// dist/python/addon.js: the editor, the sandbox, and a copy of the engine that reads records.
import { python } from "@codemirror/lang-python";
import runtime from "../../../build/python/parts.json";
import { register } from "../addon";
import { prepare, run, session } from "./pool";

register({ name: "python", title: "Python", syntax: python(), runtime, prepare, run, session });
