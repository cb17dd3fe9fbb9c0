/** The settings that decide what a program does when it runs. */
export const PROGRAM = ["source", "input", "call"];

/** The settings that say what the problem is: an exercise, or an example from the gallery. */
export const EXERCISE = ["exercise", "cases", "statement", "example"];

/** Every setting that this add-on adds. */
export const SETTINGS = [...PROGRAM, "draw", "label", "result", ...EXERCISE];
