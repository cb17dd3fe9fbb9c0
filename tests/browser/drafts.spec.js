// Nothing that a reader has typed or earned is lost.
import { PLACES } from "./places.js";
import { allReady, expect, expectStep, openStrategy, pickProblem, problemButton, test } from "./support.js";

const REFUSED = "1, 2, ..., 5";

const box = (scope, name = "items") => scope.getByRole("textbox", { name, exact: true });
const part = (scope, name) => scope.locator(`[part~=${name}]`);

async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

for (const [place, visit] of Object.entries(PLACES)) {
  test(`${place}: refused text outlives reloads and other problems`, async ({ page, open, host }) => {
    const [scope, reload] = await visit({ page, open, host }, "problem=subsets");
    await pickProblem(scope, "permutations");
    await enter(box(scope), REFUSED);
    await reload();
    await expect(box(scope)).toHaveValue(REFUSED);
    await expect(box(scope)).toHaveAttribute("aria-invalid", "true");

    await pickProblem(scope, "queens");
    await reload();
    await expect(problemButton(scope)).toHaveText("N-Queens");
    await pickProblem(scope, "permutations");
    await expect(box(scope)).toHaveValue(REFUSED);
  });

  test(`${place}: text that is typed just before a reload is kept`, async ({ page, open, host }) => {
    const [scope, reload] = await visit({ page, open, host }, "problem=subsets");
    await box(scope).fill("7, 8, 9");
    await reload();
    await expect(box(scope)).toHaveValue("7, 8, 9");
  });

  test(`${place}: refused text that an example replaces can be brought back`, async ({ page, open, host }) => {
    const [scope] = await visit({ page, open, host }, "problem=permutations");
    await enter(box(scope), REFUSED);
    await scope.getByLabel("Examples").selectOption({ label: "Repeated items" });
    await expect(box(scope)).not.toHaveValue(REFUSED);
    await scope.getByLabel("Examples").selectOption({ label: `Your earlier input: ${REFUSED}` });
    await expect(box(scope)).toHaveValue(REFUSED);
  });

  test(`${place}: practice keeps its score and its teacher's step`, async ({ page, open, host }) => {
    const [scope, reload] = await visit({ page, open, host }, "step=43&check=scan&practice");
    const [controls, player] = [part(scope, "controls"), scope.locator("backtrack-viz")];
    await scope.getByRole("button", { name: "Backtrack" }).click();
    await expect(controls).toContainText("1 / 1");
    await reload();
    await expect(controls).toContainText("1 / 1");
    await openStrategy(scope);
    await scope.getByRole("combobox", { name: "check" }).selectOption("sets");
    await expect(controls).toContainText("1 / 1");
    await reload();
    await expect(controls).toContainText("1 / 1");
    for (const problem of ["subsets", "queens"]) await pickProblem(scope, problem);
    await expect(controls).toContainText("1 / 1");
    await scope.getByRole("button", { name: "Restart" }).click();
    await expect(controls).toContainText("0 / 0");
    await expectStep(player, 44);
  });
}

test("each player of a page has drafts of its own", async ({ page, host }) => {
  const frame = `<iframe src="/backtrack-viz.html#problem=subsets" width="1300" height="500"></iframe>`;
  await host(`<backtrack-viz problem="subsets"></backtrack-viz>`.repeat(2) + frame.repeat(2));
  const scopes = ["backtrack-viz", "iframe"].flatMap((tag) =>
    [0, 1].map((index) => page.locator(tag).nth(index)).map((it) => (tag === "iframe" ? it.contentFrame() : it)),
  );
  for (const [index, scope] of scopes.entries()) await enter(box(scope), `${index}, 9`);
  await page.reload();
  for (const [index, scope] of scopes.entries()) await expect(box(scope)).toHaveValue(`${index}, 9`);
});

test("a link replaces older edits, and newer ones outlive it", async ({ page, host }) => {
  const { url } = await host(`<backtrack-viz problem="subsets"></backtrack-viz>`);
  await enter(box(page), "1, 1");
  await page.goto(`${url}/#backtrack-viz=1&problem=subsets&items=2,2`);
  await expect(box(page)).toHaveValue("2,2");
  await page.reload();
  await expect(box(page)).toHaveValue("2,2");
  for (const [hash, text] of [
    ["#backtrack-viz=1&problem=subsets&items=3,3", "4, 4"],
    ["#a-heading", "5, 5"],
  ]) {
    await page.goto(`${url}/${hash}`);
    await allReady(page);
    await enter(box(page), text);
    await page.reload();
    await expect(box(page)).toHaveValue(text);
  }
});

test("no click on a panel wipes the score", async ({ page, open, button, player }) => {
  await open("step=43&check=scan&practice");
  await button("Backtrack").click();
  await expect(part(page, "controls")).toContainText("1 / 1");
  const step = await player.evaluate((element) => element.step);
  for (const name of ["results", "stack", "code"]) {
    await part(page, name).getByRole("listitem").first().click({ force: true });
  }
  await part(page, "tree").click();
  await expect(part(page, "controls")).toContainText("1 / 1");
  await expectStep(player, step);
});

test("the score counts against the whole task, even from the last step", async ({ page, open, button }) => {
  await open("n=3&step=999");
  await button("Teach").click();
  await button("Practise").click();
  await page.getByRole("group", { name: "Choice list" }).getByRole("button", { name: "0" }).click();
  await button("Finish").click();
  await expect(part(page, "sentence")).toContainText("1 of 11 moves");
  await page.reload();
  await expect(part(page, "sentence")).toContainText("1 of 11 moves");
});

for (const width of [360, 800, 1366]) {
  test(`at ${width} px, Backtrack stays under the pointer`, async ({ page, host, button }) => {
    await page.setViewportSize({ width, height: 1400 });
    await host(`<backtrack-viz step="43" practice></backtrack-viz>`);
    const { x, y, width: across, height } = await button("Backtrack").boundingBox();
    for (const score of ["1 / 1", "2 / 2", "3 / 3", "4 / 4"]) {
      await page.mouse.click(x + across / 2, y + height / 2);
      await expect(part(page, "controls")).toContainText(score);
    }
  });
}

test("a double click costs no point, on a button or on the board", async ({ page, open }) => {
  await open("practice");
  await page.getByRole("group", { name: "Choice list" }).getByRole("button", { name: "0" }).dblclick();
  await expect(part(page, "controls")).toContainText("1 / 1");
  await open("problem=permutations&practice");
  await part(page, "board").locator(".target").first().dblclick();
  await expect(part(page, "controls")).toContainText("1 / 1");
});

test("Back and Forward skip half-typed lists, and keep the reader's preferences", async ({ page, open, player }) => {
  await open("problem=subsets&items=7");
  await box(page).fill("");
  for (const text of ["1", ",2", ",3"]) {
    await box(page).pressSequentially(text);
    await expect(page).toHaveURL(new RegExp(`items=${await box(page).inputValue()}$`));
  }
  await page.getByRole("combobox", { name: "Programming language" }).selectOption("java");
  await page.getByRole("button", { name: "View" }).click();
  await page.getByLabel("Theme").selectOption("dark");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "中文" }).click();
  await expect(page).toHaveURL(/lang=zh/);
  for (const [move, items] of [
    ["goBack", "7"],
    ["goForward", "1,2,3"],
  ]) {
    await page[move]();
    for (const [name, text] of Object.entries({ items, code: "java", theme: "dark", lang: "zh" })) {
      await expect(player).toHaveAttribute(name, text);
    }
    await expect(page).toHaveURL(/lang=zh/);
  }
});

test("the address follows the page while an error shows", async ({ page, open }) => {
  await open();
  await enter(box(page, "n"), "99");
  await expect(page).toHaveURL(/n=99/);
  await page.getByRole("combobox", { name: "Programming language" }).selectOption("java");
  await expect(page).toHaveURL(/code=java/);
  await expect(page.getByRole("alert")).toContainText("99");
});

test("Back returns to text that was refused", async ({ page, open }) => {
  await open("problem=permutations");
  await enter(box(page), REFUSED);
  await expect(page).toHaveURL(/items=1/);
  await page.getByLabel("Examples").selectOption({ label: "Four letters" });
  await expect(page).not.toHaveURL(/items=1/);
  await page.goBack();
  await expect(box(page)).toHaveValue(REFUSED);
});

test("no run stands under another problem's title", async ({ page, open, player }) => {
  await open("problem=permutations&items=a,b,c");
  await pickProblem(page, "subset-sum");
  await expect(box(page)).toHaveValue("2, 3, 5, 6");
  await pickProblem(page, "permutations");
  await player.evaluate((element) => element.setAttribute("problem", "subset-sum"));
  await expect(page.getByRole("alert")).toContainText("items");
  await expect(part(page, "tree")).toHaveCount(0);
});
