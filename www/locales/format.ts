import type { Value } from "../api";

// `Intl.NumberFormat` takes tens of milliseconds to start, and both languages group digits in the
// same way.
export function count(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A number in at most four characters, such as `1.2k`, for the count on a folded subtree. */
export function brief(number: number): string {
  const power = Math.floor(Math.log10(Math.max(1, number * 1.0005)) / 3);
  const scaled = number / 1000 ** power;
  return `${+scaled.toFixed(scaled < 10 ? 1 : 0)}${" kMGTP"[power]}`.trim();
}

export function show(value: Value): string {
  return typeof value === "object" ? `(${value.map(show).join(", ")})` : String(value);
}

export function shorten(value: Value, most: number): string {
  const letters = [...show(value)];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
}

/** How many of the values fit in `room` characters, allowing two for each separator. The first always counts. */
export function fitting(values: readonly Value[], room: number): number {
  let used = 0;
  return values.filter((value, index) => {
    used += show(value).length + 2;
    return index === 0 || used <= room;
  }).length;
}

export function list(values: readonly Value[], most = 16): string {
  return `[${values.slice(0, most).map(show).join(", ")}${values.length > most ? ", …" : ""}]`;
}

export function ordinal(number: number): string {
  return (
    number + ((number % 100 < 11 || number % 100 > 13 ? ["th", "st", "nd", "rd"][number % 10] : undefined) ?? "th")
  );
}

/** A part of a whole, such as "1 of 4 rows". */
export function outOf(part: Value, whole: Value, noun: string): string {
  return `${part} of ${plural(whole, noun)}`;
}

export function plural(number: Value | undefined, noun: string): string {
  return `${count(Number(number))} ${noun}${number === 1 ? "" : "s"}`;
}

/** For a story whose choices are "take X" and "skip X": whether this one takes, and its X. */
export function decision(choice: string): [takes: boolean, item: string] {
  return [choice.startsWith("take"), choice.slice(choice.indexOf(" ") + 1)];
}
