// Prints what a job's call gives: its value, or else the argument that it has filled in place.
import { inspect } from "node-inspect-extracted";

const written = (value: unknown): string => inspect(value, { depth: 20, maxArrayLength: null });

export function display(print: (text: string) => void): Record<"watch" | "show", (value: unknown) => unknown> {
  const watched = new Map<unknown, string>();
  return {
    watch(argument) {
      watched.set(argument, written(argument));
      return argument;
    },
    show(value) {
      const shown = value === undefined ? [...watched].find(([it, before]) => written(it) !== before)?.[0] : value;
      if (shown !== undefined) print(`${written(shown)}\n`);
    },
  };
}
