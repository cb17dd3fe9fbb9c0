// The hook that finds the Python add-on, and all that the core knows of it.
import type { Handle } from "../../build/engine.js";
import type { Finding, Run, State } from "../api";
import { SCRIPT_URL } from "./origin";
import { problemKey } from "./settings";
import type { Language, Texts } from "./types";

export interface Recorded {
  handle: Handle;
  findings: Finding[];
  error: Run["error"];
}

/** What the player offers the add-on's editor. */
export interface Desk {
  root: ShadowRoot;
  setSource(source: string): void;
  /** Shows a run, or none. */
  show(recorded: Recorded | undefined, step?: number): void;
  seek(step: number): void;
  /** The built-in programs, by title. */
  examples(): [title: string, source: () => string][];
}

export interface Workbench {
  element: HTMLElement;
  update(texts: Texts, lang: Language, state: State | undefined): void;
}

export interface PythonAddon {
  record(texts: Texts): Promise<Recorded>;
  workbench(desk: Desk): Workbench;
}

/** The add-on could not be loaded. */
export class AddonError extends Error {}

declare global {
  var BacktrackVizPython: PythonAddon | undefined;
}

export function isPython({ problem }: Texts): boolean {
  return problemKey(problem) === "python";
}

let loading: Promise<PythonAddon> | undefined;

export async function loadPython(): Promise<PythonAddon> {
  if (typeof document === "undefined") throw new Error('Cannot use problem = "python": it runs only in a browser.');
  loading ??= new Promise((resolve, reject) => {
    if (globalThis.BacktrackVizPython) return resolve(globalThis.BacktrackVizPython);
    const script = document.createElement("script");
    script.src = (SCRIPT_URL || document.baseURI).replace(/[^/?#]*([?#].*)?$/, "python/addon.js");
    script.onload = script.onerror = () => {
      script.remove();
      if (globalThis.BacktrackVizPython) return resolve(globalThis.BacktrackVizPython);
      loading = undefined;
      reject(
        new AddonError(
          `Python needs an add-on, and ${script.src} did not load. Copy the folder dist/python to that place.`,
          { cause: script.src },
        ),
      );
    };
    document.head.append(script);
  });
  return loading;
}
