import type { Changes } from "../engine/settings";
import type { Texts } from "../engine/types";

/** Reads and writes the element's attributes, which hold its settings. */
export interface Attributes {
  read(): Texts;
  apply(changes: Changes): void;
  /** Replaces all the settings with these. */
  show(texts: Texts): void;
}
