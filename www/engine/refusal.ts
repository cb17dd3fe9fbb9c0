import type { Refusal } from "./types";

/** The error for an invalid setting. Rust reports one as a `Refusal`, which is plain data. */
export type SettingError = Error & Refusal;

export function settingError(refusal: Refusal): SettingError {
  return Object.assign(new Error(refusal.message), refusal);
}

/** Checks the fields instead of using `instanceof`, because an add-on has its own copy of this module. */
export function isRefusal<T>(thrown: T): thrown is T & Refusal {
  return thrown instanceof Object && "setting" in thrown && "fault" in thrown;
}

/** Calls the engine, and turns a refusal into an `Error`. */
export function withSettingErrors<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw isRefusal(thrown) ? settingError(thrown) : thrown;
  }
}
