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

const HARD = "..589.2.1 78..3.... .2945...3 5.1943... ...521..9 ......4.. ...28..5. 4....596. ....6.127";
const OTHER = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79";

test("a puzzle typed over another is kept through its clashes and a reload", async ({ page, open, button }) => {
  const digits = OTHER.replaceAll(" ", "").replaceAll(".", "0");
  await open(`problem=sudoku&grid=${HARD}`);
  await button("Edit").click();
  await page.keyboard.type(digits.slice(0, 2));
  // The 5 is also further along its row, and further down its column.
  await expect(page.locator(".picture .culprit")).toHaveText(["5", "5", "5"]);
  await expect(button("Done")).toBeDisabled();
  await page.keyboard.type(digits.slice(2, 9));
  await expect(page).toHaveURL(/grid=53\.\.7\.\.\.\./);
  await page.reload();
  await expect(page.locator(".clash").first()).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await cell(page, 9).click();
  await page.keyboard.type(digits.slice(9));
  await expect(grid(page)).toHaveValue(OTHER);
  await expect(page.getByRole("alert")).toBeHidden();
  await button("Done").click();
  await expect(page.locator(".picture .digit")).toHaveCount(30);
});

test("Clear, a new size and a paste can each be undone", async ({ page, open, button }) => {
  await open("problem=sudoku");
  await button("Edit").click();
  await button("Clear").click();
  await page.keyboard.type("192");
  await expect(grid(page)).toHaveValue("12.. .... .... ....");
  await button("New 9×9").click();
  await expect(page.locator(".target.cell")).toHaveCount(81);
  await page.locator(".editing input").evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text.replaceAll(" ", "\n"));
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, OTHER);
  await expect(grid(page)).toHaveValue(OTHER);
  for (let change = 0; change < 4; change++) await page.keyboard.press("Control+z");
  await expect(grid(page)).toHaveValue(".... .... .... ....");
  await button("Undo").click();
  await expect(grid(page)).toHaveValue("..4. .4.3 ...2 2134");
  await expect(button("Undo")).toBeDisabled();
});

test("letters are kept while another input is refused", async ({ page, open, button }) => {
  await open("problem=word-search");
  await page.locator("textarea[name=word]").fill("a b");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toBeVisible();
  await button("Edit").click();
  await page.keyboard.type("xyz");
  await expect(grid(page)).toHaveValue("XYZ ERA");
});

test("a maze and a word grid are resized, and a maze keeps its S and E", async ({ page, open, button }) => {
  const resize = (side, size) => page.getByRole("combobox", { name: side }).selectOption(String(size));
  await open("problem=maze");
  await button("Edit").click();
  await resize("Columns", 5);
  await expect(grid(page)).toHaveValue("S.... .#.#. ..E#.");
  await resize("Rows", 2);
  await expect(grid(page)).toHaveValue("S.... .#E#.");
  await button("Undo").click();
  await button("Clear").click();
  await expect(grid(page)).toHaveValue("S.... ..... ..E..");
  await open("problem=word-search");
  await button("Edit").click();
  await resize("Rows", 3);
  await expect(grid(page)).toHaveValue("HEN ERA AAA");
  for (const side of ["Rows", "Columns"]) await resize(side, 15);
  await expect(page.locator(".target.cell")).toHaveCount(225);
  await expect(page.getByRole("alert")).toBeHidden();
});

async function middle(page, spot) {
  const { x, y, width, height } = await cell(page, spot).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a drag draws or erases walls with no gaps, or moves S, and is one change", async ({ page, open, button }) => {
  const drag = async (...spots) => {
    for (const spot of spots) {
      const { x, y } = await middle(page, spot);
      await page.mouse.move(x, y);
      if (spot === spots[0]) await page.mouse.down();
    }
    await page.mouse.up();
  };
  await open("problem=maze&grid=S.... ..... ....E");
  await button("Edit").click();
  await drag(5, 9, 14, 12);
  await expect(grid(page)).toHaveValue("S.... ##### ..##E");
  await drag(6, 8);
  await expect(grid(page)).toHaveValue("S.... #...# ..##E");
  await drag(0, 5, 10);
  await expect(grid(page)).toHaveValue("..... #...# S.##E");
  await button("Undo").click();
  await button("Undo").click();
  await expect(grid(page)).toHaveValue("S.... ##### ..##E");
});

test("a finger taps and drags on a maze", async ({ browser, page, open }) => {
  await open("problem=maze");
  const phone = await browser.newPage({ hasTouch: true, viewport: { width: 375, height: 667 } });
  await phone.goto(page.url());
  await allReady(phone);
  await phone.getByRole("button", { name: "Board" }).tap();
  await phone.getByRole("button", { name: "Edit" }).tap();
  await cell(phone, 1).tap();
  await expect(grid(phone)).toHaveValue("S#.. .#.# ..E#");
  const devtools = await phone.context().newCDPSession(phone);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await middle(phone, 4));
  for (const spot of [8, 9]) await touch("touchMove", await middle(phone, spot));
  await touch("touchEnd");
  await expect(grid(phone)).toHaveValue("S#.. ##.# ##E#");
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
  await expect(page.locator(".legend li")).toContainText(["选", "不选"]);
  expect(await player.evaluate((element) => element.toSVG("tree"))).toContain("不选");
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
