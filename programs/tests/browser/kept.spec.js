// Nothing that the reader has typed in the editor is lost, and a link keeps its step.
import { expect as base, expectStep, pickProblem, stepOf, test } from "../../../tests/browser/support.js";
import { COUNTDOWNS } from "./support.js";

const expect = base.configure({ timeout: 45_000 });
const MINE = COUNTDOWNS.javascript;

const query = (settings) => new URLSearchParams({ problem: "javascript", ...settings }).toString();

async function paste(page, code) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

test("the reader's code comes back before an edited example, and neither is lost", async ({
  page,
  open,
  player,
  button,
}) => {
  await open(query({ source: MINE }));
  await page.getByLabel("Start from…").selectOption({ index: 2 });
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.insertText("// changed");
  await expect(player).toHaveAttribute("source", /changed$/);
  await page.getByLabel("Start from…").selectOption({ index: 3 });
  await button("Bring my code back").click();
  await expect(player).toHaveAttribute("source", MINE);
  await button("Bring my code back").click();
  await expect(player).toHaveAttribute("source", /changed$/);
  await button("Bring my code back").click();
  await expect(player).toHaveAttribute("source", MINE);
});

test("a switch of language sets that language's draft aside", async ({ page, open, player, button }) => {
  const pasted = "#include <vector>\nusing namespace std;\nint main() { vector<int> path; return 0; }";
  await open("problem=cpp");
  await paste(page, COUNTDOWNS.cpp);
  await pickProblem(page, "javascript");
  await expect(page.getByRole("textbox", { name: "Your JavaScript program" })).toBeVisible();
  await paste(page, pasted);
  await button("Switch to C++").click();
  await expect(player).toHaveAttribute("source", pasted);
  await button("Bring my code back").click();
  await expect(player).toHaveAttribute("source", COUNTDOWNS.cpp);
  await button("Bring my code back").click();
  await expect(player).toHaveAttribute("source", pasted);
});

test("text that the address does not hold yet survives a reload, but not a new link", async ({
  page,
  open,
  player,
}) => {
  await open(query({ source: "// given" }));
  await expect(page.locator(".cm-content")).toHaveText("// given");
  const link = page.url();
  // The page goes before its address is next written.
  await page.evaluate(() => (history.replaceState = () => {}));
  await paste(page, MINE);
  await page.reload();
  await expect(player).toHaveAttribute("source", MINE);
  await expect(page).toHaveURL(/depth/);
  await page.goto(link);
  await expect(player).toHaveAttribute("source", "// given");
  await page.reload();
  await expect(page.locator(".cm-content")).toHaveText("// given");
});

test("a link made after Check opens on its step", async ({ page, open, player, button }) => {
  const source = "function count(n, row = 0) { return row === n ? 1 : count(n, row + 1) + count(n, row + 1); }";
  await open(query({ exercise: "queens", source }));
  await button("Check").click();
  await expect(page.locator(".hints")).toContainText("Wrong");
  const blamed = await stepOf(player);
  const step = blamed === 2 ? 3 : 2;
  await player.evaluate((element, goal) => element.seek(goal), step);
  await expect(page).toHaveURL(new RegExp(`step=${step}`));
  await open(new URL(page.url()).hash.slice(1));
  await button("Check").click();
  await expectStep(player, step);
  await button("Check").click();
  await expectStep(player, blamed);
});

test("code that a link to another exercise replaces can be brought back", async ({ page, open, player, button }) => {
  await open(query({ exercise: "subsets" }));
  await paste(page, MINE);
  await expect(player).toHaveAttribute("source", MINE);
  await page.evaluate((link) => location.assign(`#${link}`), query({ exercise: "queens" }));
  await button("Bring my code back").click();
  await expect(player).toHaveAttribute("source", MINE);
});
