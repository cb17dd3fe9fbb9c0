import { allReady, expect, expectStep, test, violations } from "./support.js";

const cell = (page, spot) => page.locator(".target.cell").nth(spot);
const grid = (page) => page.locator("textarea[name=grid]");

test("a maze is edited only after Edit, and Back brings the lecture back", async ({ page, open, player, button }) => {
  await open("problem=maze&step=20");
  await page.locator(".picture svg").click();
  await expectStep(player, 20);
  await button("Edit").click();
  await expectStep(player, 20);
  expect(await violations(page)).toEqual([]);
  await cell(page, 5).click();
  await cell(page, 1).click();
  await expect(grid(page)).toHaveValue("S#.. ...# ..E#");
  await cell(page, 3).click();
  await button("E here").click();
  await expect(grid(page)).toHaveValue("S#.E ...# ...#");
  for (const key of ["ArrowLeft", "ArrowDown", "s", "#", "ArrowDown", "Space", "Enter"]) await page.keyboard.press(key);
  await expect(grid(page)).toHaveValue(".#.E ..S# ..##");
  await expect(button("Edit")).toBeFocused();
  await expect(page).toHaveURL(/grid=\.%23\.E.*S%23.\.\.%23%23/);
  await page.goBack();
  await expect(grid(page)).toHaveValue("S... .#.# ..E#");
  await expectStep(player, 20);
});

test("letters and digits are typed into cells, and a clash loses nothing", async ({ page, open, button }) => {
  await open("problem=word-search");
  await button("Edit").click();
  await cell(page, 2).click();
  await page.keyboard.type("x?yz");
  await expect(grid(page)).toHaveValue("HEX YZA");
  await button("Next step").click();
  await expect(page.locator(".target.cell")).toHaveCount(0);

  await open("problem=sudoku");
  await button("Edit").click();
  await page.keyboard.type("4");
  await expect(page.getByRole("alert")).toContainText("clashes");
  await cell(page, 0).click();
  await page.keyboard.type("3");
  await cell(page, 2).click();
  await page.keyboard.press("Backspace");
  await expect(grid(page)).toHaveValue("3... .4.3 ...2 2134");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a finger edits a maze", async ({ browser, page, open }) => {
  await open("problem=maze");
  const phone = await browser.newPage({ hasTouch: true, viewport: { width: 375, height: 667 } });
  await phone.goto(page.url());
  await allReady(phone);
  await phone.getByRole("button", { name: "Board" }).tap();
  await phone.getByRole("button", { name: "Edit" }).tap();
  await cell(phone, 1).tap();
  await expect(grid(phone)).toHaveValue("S#.. .#.# ..E#");
  await phone.close();
});

test("nothing is edited in practice, without the settings, or on a board", async ({ page, open, button }) => {
  for (const settings of ["problem=maze&practice", "problem=maze&panels=board", "problem=knight"]) {
    await open(settings);
    await expect(page.locator(".picture")).toBeVisible();
    await expect(button("Edit")).toHaveCount(0);
  }
});

test("take and skip are in the reader's language, and an item of that name is not", async ({ page, open, player }) => {
  await open("problem=subsets&form=binary&items=3,3&lang=zh&step=3");
  await expect(page.locator(".parts .choices .chip")).toContainText(["选 3′", "不选 3′"]);
  await player.evaluate((element) => element.seek(999));
  await expect(page.locator(".tag text")).toHaveText(["选 3", "选 3′", "不选 3′", "不选 3", "选 3′", "不选 3′"]);
  expect(await player.evaluate((element) => element.toSVG("tree"))).toContain("不选 3");
  await open("problem=subsets&items=take 3, skip 3&lang=zh");
  await expect(page.locator(".parts .choices .chip")).toContainText(["take 3", "skip 3"]);
});

for (const settings of [
  "maze",
  "maze&mistake=no-unmark",
  "word-search",
  "palindromes",
  "subsets&form=binary&items=1,1",
  "subset-sum&form=binary&items=2,2,3&target=4&reuse",
]) {
  test(`${settings}: every step has its words and its line`, async ({ open, player }) => {
    for (const view of ["lang=en&code=template", "lang=zh&code=java"]) {
      await open(`problem=${settings}&${view}`);
      const gaps = await player.evaluate(async (element) => {
        const gaps = [];
        while (!element.state.finished) {
          await element.next();
          const text = element.shadowRoot.querySelector(".sentence").textContent;
          const isLit = element.shadowRoot.querySelector(".listing [aria-current]");
          if (/undefined|NaN|\u2060|: (wall|letter|visited|skipped)\./.test(text) || !isLit) gaps.push(text);
        }
        return gaps;
      });
      expect(gaps).toEqual([]);
    }
  });
}
