/** The settings that decide what a program does when it runs. */
export const PROGRAM = ["source", "input", "call"];

/** The settings that state an exercise. */
export const EXERCISE = ["exercise", "cases", "statement"];

/** Every setting that this add-on adds. */
export const SETTINGS = [...PROGRAM, "draw", "label", ...EXERCISE];
