// Frameworks pass values as properties. Each setting is therefore a property too, which writes its attribute.
import type { Setting } from "../api";
import { NAMES, toText } from "../engine/settings";

/** A property that has a getter already, as `step` does, keeps it. The others read their attribute. */
export function defineSettingProperties(prototype: HTMLElement): void {
  for (const name of NAMES) {
    Object.defineProperty(prototype, name, {
      get(this: HTMLElement): string | null {
        return this.getAttribute(name);
      },
      ...Object.getOwnPropertyDescriptor(prototype, name),
      set(this: HTMLElement, value: Setting): void {
        if (value === undefined || value === null || value === false) this.removeAttribute(name);
        else this.setAttribute(name, value === true ? "" : toText(value));
      },
    });
  }
}

/** A property that was set before the script loaded hides the real one, so it is set again. */
export function adoptEarlyProperties(element: HTMLElement): void {
  for (const [name, value] of Object.entries(element)) {
    if (NAMES.includes(name) && Reflect.deleteProperty(element, name)) Reflect.set(element, name, value);
  }
}
