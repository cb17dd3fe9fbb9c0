// What the `problem` setting can name: a built-in problem, a defined one, or one that an add-on has registered.
import { Handle } from "../../build/engine.js";
import type { AddonSubject, PanelProvider } from "../addon";
import type { Stories } from "../locales/story";
import { ADDON_SUBJECTS } from "./addons";
import { type Defined, defined } from "./define";
import { catalog, word } from "./load";
import { withSettingErrors } from "./refusal";
import { EngineRun } from "./run";
import type { Entry, Texts } from "./types";

/** A subject is whatever the `problem` setting names. Every kind of subject gives the same kind of run. */
export interface Subject {
  /** Its keyword in settings. */
  name: string;
  /** The settings that are its own inputs. */
  inputs: string[];
  /** A built-in problem's fields, examples and mistakes. */
  entry?: Entry;
  /** What `define` was given. It exists only on this page. */
  definition?: Defined;
  /** The words of a subject that is not built in. */
  stories?: Stories;
  /** The inputs that keep their values when the reader comes here from another subject. */
  carriedInputs?: string[];
  /** An add-on's panel. It takes the place of the input boxes and the listing. */
  panel?: PanelProvider;
  /** Whether a run starts only when the reader asks for one. If not, every change of the settings opens a run. */
  runsOnRequest: boolean;
  /** What a saved page needs beside the main script, for a subject from an add-on. */
  bundle?: AddonSubject["bundle"];
  /** Opens its run synchronously. Returns nothing if the subject runs only on request. */
  open(texts: Texts): EngineRun | undefined;
  /** Opens its run, even if that means loading an add-on and running a program. */
  run(texts: Texts): Promise<EngineRun>;
}

function synchronousOpeners(makeHandle: (pairs: string[]) => Handle): Pick<Subject, "runsOnRequest" | "open" | "run"> {
  const open = (texts: Texts): EngineRun =>
    new EngineRun(withSettingErrors(() => makeHandle(Object.entries(texts).flat())));
  return { runsOnRequest: false, open, run: async (texts) => open(texts) };
}

function builtIn(entry: Entry): Subject {
  return {
    name: entry.name,
    inputs: entry.fields.map(({ name }) => name),
    entry,
    ...synchronousOpeners(Handle.builtIn),
  };
}

function definedProblem(definition: Defined): Subject {
  return {
    name: word(definition.name),
    inputs: [],
    definition,
    ...synchronousOpeners((pairs) => Handle.defined(pairs, definition)),
  };
}

function fromAddon(subject: AddonSubject): Subject {
  return { ...subject, runsOnRequest: true, open: () => undefined };
}

/** The subject for an unknown name. Opening it throws the engine's error, which lists the valid names. */
const UNKNOWN: Subject = { name: "", inputs: [], ...synchronousOpeners(Handle.builtIn) };

/**
 * All subjects, in menu order. A defined problem cannot take a built-in name, so that a link means the same on every
 * page.
 */
export function subjects(): Subject[] {
  const builtIns = catalog().map(builtIn);
  const added = ADDON_SUBJECTS.map(fromAddon);
  const own = new Map(defined.map(definedProblem).map((subject) => [subject.name, subject]));
  for (const { name } of [...builtIns, ...added]) own.delete(name);
  return [...builtIns, ...own.values(), ...added];
}

export function subjectOf(problem = ""): Subject {
  const name = word(problem);
  return subjects().find((subject) => name === "" || subject.name === name) ?? UNKNOWN;
}
