/** The settings that decide what a program does when it runs. The core and the add-ons share this file. */
export const PROGRAM = ["source", "input", "call"];
