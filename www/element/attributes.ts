import type { Changes } from "../engine/settings";
import type { Texts } from "../engine/types";

/** The element's settings. */
export interface Attributes {
  read(): Texts;
  apply(changes: Changes): void;
  /** Replaces them all. */
  show(texts: Texts): void;
}
