// What the `problem` setting can name: a built-in problem, a defined one, or a learner's program.
import { Handle } from "../../build/engine.js";
import { LANGUAGES, loadAddon } from "./addons";
import { type Defined, defined } from "./define";
import { catalog, word } from "./load";
import { PROGRAM } from "./program";
import { refusing } from "./refusal";
import { EngineRun } from "./run";
import type { Entry, Texts } from "./types";

export interface Subject {
  /** Its keyword in settings. */
  name: string;
  /** The settings that are its own inputs. */
  inputs: string[];
  /** A built-in problem's fields, examples and mistakes. */
  entry?: Entry;
  /** What `define` was given. It exists only on this page. */
  definition?: Defined;
  /** Whether it is a program, which has an editor and runs only when its reader says so. */
  isProgram?: true;
  /** Its run, if that can be had at once and without the reader's say. */
  open(texts: Texts): EngineRun | undefined;
  /** Its run, whatever that takes. */
  run(texts: Texts): Promise<EngineRun>;
}

function immediate(makeHandle: (pairs: string[]) => Handle): Pick<Subject, "open" | "run"> {
  const open = (texts: Texts): EngineRun => new EngineRun(refusing(() => makeHandle(Object.entries(texts).flat())));
  return { open, run: async (texts) => open(texts) };
}

function builtIn(entry: Entry): Subject {
  return { name: entry.name, inputs: entry.fields.map(({ name }) => name), entry, ...immediate(Handle.builtIn) };
}

function ownProblem(definition: Defined): Subject {
  return { name: word(definition.name), inputs: [], definition, ...immediate((it) => Handle.defined(it, definition)) };
}

function program(name: string): Subject {
  const run = async (texts: Texts): Promise<EngineRun> => (await loadAddon(name)).record(texts);
  return { name, inputs: [...PROGRAM, "draw", "label", "exercise"], isProgram: true, open: () => undefined, run };
}

/** Stands in for a name that is nobody's. Opening it gives the engine's refusal, which lists the names. */
const UNKNOWN: Subject = { name: "", inputs: [], ...immediate(Handle.builtIn) };

/** In the order of a menu. Ours keep their names, so that a stored link means the same on every page. */
export function subjects(): Subject[] {
  const [builtIns, programs] = [catalog().map(builtIn), LANGUAGES.map(program)];
  const own = new Map(defined.map(ownProblem).map((subject) => [subject.name, subject]));
  for (const { name } of [...builtIns, ...programs]) own.delete(name);
  return [...builtIns, ...own.values(), ...programs];
}

export function subjectOf(problem = ""): Subject {
  const name = word(problem);
  return subjects().find((subject) => name === "" || subject.name === name) ?? UNKNOWN;
}
