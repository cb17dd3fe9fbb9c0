import { expect, test } from "@playwright/test";
import { unknownMarks } from "../../tools/check-listings.js";

const KNOWN = { flags: ["prune"], mistakes: ["no-undo"], inputs: ["n"] };

test("a listing may use the marks of its problem", () => {
  const listing = ["§if prune !limit", "f(«n», «item», «prune?a¦b») § reject:full -no-undo", "§end"];
  expect(unknownMarks(listing.join("\n"), KNOWN)).toEqual([]);
});

test("each kind of unknown mark is reported with its line", () => {
  const listing = ["§iff prune", "§if !prone", "«m»", "«prune?a¦reuse?b»", "pop() § *no-redo", "pop() § redo"];
  expect(unknownMarks(listing.join("\n"), KNOWN)).toEqual([
    'line 1: unknown directive "iff"',
    'line 2: unknown flag "!prone"',
    'line 3: unknown placeholder "m"',
    'line 4: unknown flag "reuse"',
    'line 5: unknown mistake "*no-redo"',
    'line 6: unknown cue or role "redo"',
  ]);
});
