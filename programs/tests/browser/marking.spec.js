// Students hand in files, and a teacher marks them.
import { readFileSync } from "node:fs";
import { expect as base, save, test, violations } from "../../../tests/browser/support.js";
import { openProgram } from "./support.js";

const expect = base.configure({ timeout: 45_000 });

const CASES = JSON.stringify([1, 2, 3].map((n) => ({ call: `n = ${n}`, output: 2 ** n })));
const RIGHT = "function count(n) {\n  if (n === 0) return 1;\n  return count(n - 1) + count(n - 1);\n}";
const WRONG = RIGHT.replace("n === 0", "n === 1");
const TOUR = JSON.stringify([
  [{ problem: "queens", n: "4", ask: "calls" }, "How many calls?"],
  [{ problem: "queens", n: "4", step: "3" }, "Only look."],
  [{ problem: "queens", n: "4", practice: "", until: "9" }, "Now you."],
  [{ problem: "javascript", cases: CASES }, "Count the strings of n bits."],
]);

async function handIn(page, name, testInfo) {
  await page.getByRole("button", { name: "Hand in" }).first().click();
  await page.getByLabel("Your name").fill(name);
  return JSON.parse(readFileSync(await save(page, "Save the file", testInfo), "utf8"));
}

/** Each file is its JSON, or its text. */
async function drop(page, files) {
  const texts = Object.entries(files).map(([name, it]) => [name, typeof it === "string" ? it : JSON.stringify(it)]);
  await page.locator("dialog.marking").evaluate((dialog, texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of texts) dataTransfer.items.add(new File([text], name));
    dialog.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, texts);
}

const rows = (page) =>
  page
    .locator(".marks tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));

test("a class's answers are marked again, and its programs run only on request", async ({
  page,
  open,
  button,
}, testInfo) => {
  await open(String(new URLSearchParams({ tour: TOUR })));
  await page.locator(".tour-bar input").fill("17");
  await page.keyboard.press("Enter");
  await expect(page.locator(".outcome")).toContainText("17");
  for (const _ of [1, 2, 3]) await page.locator(".tour-bar").getByRole("button", { name: "Next" }).click();
  await expect(page.locator(".cm-content")).toContainText("solve");
  await page.locator(".cm-content").fill(RIGHT);
  const ada = await handIn(page, "Ada", testInfo);
  const [calls, practice, exercise] = Object.keys(ada.attempts);
  expect(ada).toMatchObject({ handIn: 1, name: "Ada", attempts: { [practice]: null } });

  const edited = (name, attempts) => ({ ...ada, name, attempts: { ...ada.attempts, ...attempts } });
  await button("Mark a class’s files").click();
  await drop(page, {
    "ada.json": ada,
    "eve.json": edited("=1+1<b>", {
      [calls]: { kind: "mark", mark: 1, isFinished: true },
      [practice]: { kind: "practice", made: 4, slips: [0, 1, 2, 3], isFinished: true, share: 1 },
      [exercise]: {
        kind: "exercise",
        program: { problem: "javascript", source: WRONG, cases: "[]" },
        isFinished: true,
      },
    }),
    "cut.json": JSON.stringify(ada).slice(0, 60),
    "odd.json": edited("Odd", { [calls]: { kind: "question", answer: { question: "rejects", positions: [] } } }),
    "other.json": { ...ada, attempts: { elsewhere: null } },
  });
  await drop(page, { "ada.json": ada });
  await expect
    .poll(() => rows(page))
    .toEqual([
      ["=1+1<b>", "no answer", "0", "not run", ""],
      ["Ada", "100", "no answer", "not run", ""],
    ]);
  await expect(page.locator(".refused p")).toHaveText([
    /cut.json.*damaged/,
    /odd.json.*damaged/,
    /other.json.*other tasks/,
  ]);
  expect(await violations(page)).toEqual([]);

  await button("Run 2 programs").click();
  await expect(page.locator(".marks tfoot td").last()).toHaveText("33");
  expect(readFileSync(await save(page, "Download CSV", testInfo), "utf8").split("\r\n")).toEqual([
    '\ufeff"Student","File","1. Calls","3. Practice","4. Program","Total"',
    `"'=1+1<b>","eve.json",0,0,0,0`,
    '"Ada","ada.json",100,0,100,67',
    "",
  ]);

  await page.getByRole("button", { name: /open the program of =1/ }).click();
  await expect(page.locator(".marking .ruling")).toContainText("n = 1");
  await expect(page.locator(".marking .repair")).toContainText("Line 2");
  await button("Back to the marks").click();
  await page.keyboard.press("Escape");
  await expect(page.locator(".cm-content")).toContainText("n === 0");
});

test("an exercise on its own is handed in from any language", async ({ page, open, button }, testInfo) => {
  await openProgram(open, { cases: CASES, source: RIGHT });
  const file = await handIn(page, "李雷", testInfo);
  // Later releases must give a task this digest too.
  expect(Object.keys(file.attempts)).toEqual(["q9amcz00sje5"]);
  await openProgram(open, { problem: "cpp", cases: CASES });
  await button("Hand in").click();
  await button("Mark a class’s files").click();
  await drop(page, { "li.json": file });
  await button("Run 1 program").click();
  await expect.poll(() => rows(page)).toEqual([["李雷", "100", "100"]]);
});
