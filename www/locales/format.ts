import type { Value } from "../api";

// Creating the first formatter takes tens of milliseconds, and both languages group digits alike.
export function count(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** At most four characters, for the counts on a fold. */
export function brief(number: number): string {
  const power = Math.floor(Math.log10(Math.max(1, number * 1.0005)) / 3);
  const scaled = number / 1000 ** power;
  return `${+scaled.toFixed(scaled < 10 ? 1 : 0)}${" kMGTP"[power]}`.trim();
}

export function show(value: Value): string {
  return typeof value === "object" ? `(${value.map(show).join(", ")})` : String(value);
}

export function list(values: readonly Value[], most = 16): string {
  return `[${values.slice(0, most).map(show).join(", ")}${values.length > most ? ", …" : ""}]`;
}

export function plural(number: Value | undefined, noun: string): string {
  return `${count(Number(number))} ${noun}${number === 1 ? "" : "s"}`;
}
