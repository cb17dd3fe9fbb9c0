/** The settings that decide what a program does when it runs. */
export const PROGRAM = ["source", "input", "call"];

/** Every setting that this add-on adds. */
export const SETTINGS = [...PROGRAM, "draw", "label", "exercise"];
