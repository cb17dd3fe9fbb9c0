// A mark follows from a student's answers to its own task, and from nothing else.
import { expect, expectStep, test, violations } from "./support.js";
import { answerCount, answerSolution, move, pickChoices, revise, showStop, told, tourOf } from "./touring.js";

const AUSTRALIA = "problem=coloring;edges=WA-NT,WA-SA,NT-SA,NT-Q,SA-Q,SA-NSW,SA-V,Q-NSW,NSW-V";
/** Four queens, up to the second queen: 0, then 2. */
const TWO_MOVES = "practice;until=7";

test("a solution is given by picking choices, with no feedback until it is submitted", async ({
  page,
  host,
  button,
}) => {
  await host(`<main><h1>Maps</h1>${tourOf([`${AUSTRALIA};ask=solution`])}</main>`);
  await pickChoices(page, "1112");
  await expect(page.locator(".picked")).toHaveText("WA 1 NT 1 SA 1 Q 2");
  await expect(page.locator(".stop-content .options button")).toHaveText(["1", "2", "3"]);
  await expect(page.locator(".outcome")).toBeEmpty();
  expect(await violations(page)).toEqual([]);
  await answerSolution(page, "21");
  await expect(page.locator(".outcome")).toContainText("Not quite. You answered: WA 1 NT 1 SA 1 Q 2 NSW 2 V 1");
  await button("Try again").click();
  await button("There is none").click();
  await expect(page.locator(".outcome")).toContainText("Not quite. You answered: none");
  await button("Try again").click();
  await pickChoices(page, "13");
  await button("Undo the last choice").click();
  await answerSolution(page, "23121");
  await expect(page.locator(".outcome")).toContainText("Right");
});

test("ticking candidate 12 is not ticking 1 and 2", async ({ page, host, button }) => {
  await host(tourOf(["problem=subset-sum;items=1,20,21,2,3,4,5,6,7,8,9,10,11;target=15;ask=rejects"]));
  await page.getByRole("checkbox").nth(12).check();
  await button("Answer").click();
  await expect(page.locator(".outcome")).toContainText("Not quite. You answered: 11. The answer is: 20, 21.");
});

test("an unsubmitted answer and half-done practice outlive other stops and a reload", async ({
  page,
  host,
  player,
}) => {
  await host(tourOf(["ask=solution", "step=3;ask=rejects", "ask=calls", "practice;until=44"]));
  await pickChoices(page, "13");
  await showStop(player, 1);
  await page.getByRole("checkbox", { name: "1" }).check();
  await showStop(player, 2);
  await page.locator(".stop-content input").fill("1");
  await showStop(player, 3);
  await move(page, "012");
  await showStop(player, 0);
  await page.reload();
  await expect(page.locator(".picked")).toHaveText("row 0 1 row 1 3");
  await showStop(player, 1);
  await expect(page.getByRole("checkbox", { checked: true })).toHaveAccessibleName("1");
  await showStop(player, 2);
  await expect(page.locator(".stop-content input")).toHaveValue("1");
  await showStop(player, 3);
  await expectStep(player, 7);
  await expect(page.locator(".practising")).toContainText("1 / 2");
});

test("each practice on one search is a task of its own, also after free practice", async ({
  page,
  host,
  player,
  button,
}) => {
  await host(`<backtrack-viz practice></backtrack-viz>`);
  await move(page, "0");
  await button("Finish").click();
  await page.evaluate(
    (list) => (document.querySelector("backtrack-viz").innerHTML = list),
    `<ol><li data-settings="${TWO_MOVES}">A<li data-settings="practice;until=3">B</ol>`,
  );
  await expect(told(page)).toContainText("A");
  await move(page, "02");
  await expect(told(page)).toContainText("100%");
  await showStop(player, 1);
  await expect(page.locator(".practising")).toContainText("0 / 0");
  await move(page, "0");
  await expect(page.locator(".stop-navigation")).toContainText("Score: 100%");
});

/** Each is something that a student might do in the middle of a task. It resolves to the page to go on in. */
const DETOURS = {
  async restart(page) {
    await page.getByRole("button", { name: "Restart" }).click();
    await move(page, "0");
  },
  async "another stop"(page) {
    for (const index of [1, 0]) await showStop(page.locator("backtrack-viz"), index);
  },
  reload: (page) => page.reload().then(() => undefined),
  async "another page and Back"(page) {
    await page.goto("about:blank");
    await page.goBack();
  },
  async "a second tab"(page) {
    const other = await page.context().newPage();
    await other.goto(page.url());
    return other;
  },
};

for (const [name, detour] of Object.entries(DETOURS)) {
  test(`a slip still counts after ${name}`, async ({ page, host }) => {
    await host(tourOf([TWO_MOVES, "step=9"]));
    await move(page, "01");
    const next = (await detour(page)) ?? page;
    await expectStep(next.locator("backtrack-viz"), 3);
    await move(next, "2");
    for (const tab of [next, page]) await expect(told(tab)).toContainText("Your mark for this task: 50%");
  });
}

test("notes, order, language and other tasks leave a mark alone, and another search does not inherit it", async ({
  page,
  host,
  player,
}) => {
  await host(tourOf([["ask=calls", "Cuont."], TWO_MOVES], 'n="4"'));
  await answerCount(page, "17");
  await expect(told(page)).toContainText("Right");
  await showStop(player, 1);
  await move(page, "012");
  await expect(page.locator(".stop-navigation")).toContainText("Score: 75%");

  await revise(page, tourOf([TWO_MOVES, "step=9", ["ask=calls;check=sets", "数一数。"], "n=5;ask=calls"], 'lang="zh"'));
  await expect(told(page)).toContainText("50%");
  await showStop(player, 2);
  await expect(told(page)).toContainText("答案是：17");
  await showStop(player, 3);
  await expect(page.locator(".stop-content input")).toHaveValue("");
  await expect(page.locator(".stop-navigation")).toContainText("50%");
});

test("resumed work can be cleared for the next student, and brought back", async ({ page, host, button }) => {
  await host(tourOf(["ask=calls"]));
  await answerCount(page, "17");
  await expect(told(page)).toContainText("Right");
  await expect(button("Start over")).toHaveCount(0);
  await page.reload();
  await button("Start over").click();
  await expect(page.locator(".stop-content input")).toHaveValue("");
  await button("Undo").click();
  await expect(told(page)).toContainText("Right");
});

test("a task states its problem, and a misspelt one says so", async ({ page, host, player }) => {
  await host(tourOf(["problem=word-search;practice", "ask=solutoin"]));
  await expect(page.locator(".statement")).toContainText("HERE");
  await showStop(player, 1);
  await expect(page.getByRole("alert")).toContainText('ask = "solutoin": it must be one of rejects, solution, calls');
});

test("a double click makes one pick, and submits nothing", async ({ page, host }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await host(tourOf(["step=4;ask=solution"]));
  for (const name of "1302")
    await page.locator(".stop-content .options").getByRole("button", { name }).dblclick({ delay: 60 });
  await expect(page.locator(".picked .chip")).toHaveText([..."1302"]);
  await expect(page.locator(".outcome")).toBeEmpty();
});
