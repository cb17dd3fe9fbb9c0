// What the `problem` setting can name: a built-in problem, a defined one, or one that an add-on has registered.
import { Handle } from "../../build/engine.js";
import type { AddonSubject, PanelProvider } from "../addon";
import type { Stories } from "../locales/story";
import { ADDON_SUBJECTS } from "./addons";
import { type Defined, defined } from "./define";
import { catalog, word } from "./load";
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
  /** The words of a subject that is not built in. */
  stories?: Stories;
  /** The inputs that keep their values when the reader comes here from another subject. */
  carriedInputs?: string[];
  /** An add-on's panel. It takes the place of the input boxes and the listing. */
  panel?: PanelProvider;
  /** Whether a run starts only when the reader asks for one. If not, every change of the settings opens a run. */
  runsOnRequest: boolean;
  /** Whether the main script alone can run it, so that it works in a saved page. */
  isPortable: boolean;
  /** Opens its run at once. It gives nothing if the subject runs on request. */
  open(texts: Texts): EngineRun | undefined;
  /** Its run, whatever that takes. */
  run(texts: Texts): Promise<EngineRun>;
}

function immediate(makeHandle: (pairs: string[]) => Handle): Pick<Subject, "runsOnRequest" | "open" | "run"> {
  const open = (texts: Texts): EngineRun => new EngineRun(refusing(() => makeHandle(Object.entries(texts).flat())));
  return { runsOnRequest: false, open, run: async (texts) => open(texts) };
}

function builtIn(entry: Entry): Subject {
  return {
    name: entry.name,
    inputs: entry.fields.map(({ name }) => name),
    entry,
    isPortable: true,
    ...immediate(Handle.builtIn),
  };
}

function ownProblem(definition: Defined): Subject {
  return {
    name: word(definition.name),
    inputs: [],
    definition,
    isPortable: false,
    ...immediate((pairs) => Handle.defined(pairs, definition)),
  };
}

function fromAddon(subject: AddonSubject): Subject {
  return { ...subject, runsOnRequest: true, isPortable: false, open: () => undefined };
}

/** Stands in for a name that is nobody's. Opening it gives the engine's refusal, which lists the names. */
const UNKNOWN: Subject = { name: "", inputs: [], isPortable: true, ...immediate(Handle.builtIn) };

/** In the order of a menu. Ours keep their names, so that a stored link means the same on every page. */
export function subjects(): Subject[] {
  const [builtIns, added] = [catalog().map(builtIn), ADDON_SUBJECTS.map(fromAddon)];
  const own = new Map(defined.map(ownProblem).map((subject) => [subject.name, subject]));
  for (const { name } of [...builtIns, ...added]) own.delete(name);
  return [...builtIns, ...own.values(), ...added];
}

export function subjectOf(problem = ""): Subject {
  const name = word(problem);
  return subjects().find((subject) => name === "" || subject.name === name) ?? UNKNOWN;
}
