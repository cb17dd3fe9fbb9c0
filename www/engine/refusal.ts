import type { Refusal } from "./types";

/** A setting that cannot be used. */
export type SettingError = Error & Refusal;

export function settingError(refusal: Refusal): SettingError {
  return Object.assign(new Error(refusal.message), refusal);
}

/** This goes by its fields and not by a class, since an add-on has its own copy of this module. */
export function isRefusal<T>(thrown: T): thrown is T & Refusal {
  return thrown instanceof Object && "setting" in thrown && "fault" in thrown;
}

/** Calls the engine, and turns a refusal into an `Error`. */
export function refusing<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw isRefusal(thrown) ? settingError(thrown) : thrown;
  }
}
