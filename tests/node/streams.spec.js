// Stored links name steps, so the events of every released setting must stay as they are.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { search } from "../../dist/backtrack-viz.mjs";

const FIRST_STEPS = 20_000;

async function digest(query) {
  const hash = createHash("sha256");
  for (const { kind, step, depth, choice, reason, path } of await search(
    Object.fromEntries(new URLSearchParams(query)),
  )) {
    hash.update(JSON.stringify([kind, step, depth, choice, reason && Object.entries(reason).sort(), path]));
    if (step === FIRST_STEPS) break;
  }
  return hash.digest("hex").slice(0, 12);
}

test("links of format version 1 give the events that they gave", async () => {
  const lines = readFileSync("tests/node/streams.txt", "utf8").trim().split(/\r?\n/);
  expect(lines.length).toBeGreaterThan(150);
  for (const line of lines) {
    const query = line.slice(13);
    expect(`${await digest(query)} ${query}`).toBe(line);
  }
});
