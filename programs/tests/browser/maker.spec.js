// A teacher makes an exercise in the page.
import { expect as base, test, violations } from "../../../tests/browser/support.js";
import { check, openProgram } from "./support.js";

const expect = base.configure({ timeout: 45_000 });

const SOLUTION = `function secret(n, path = "") {
  if (path.length === n) return [path];
  return [...(path.endsWith("1") ? "0" : "01")].flatMap((bit) => secret(n, path + bit));
}`;
const STUDENT = `def strings(n):
    return [s for s in (f"{x:0{n}b}" for x in range(2 ** n)) if "11" not in s]`;

test("its link has the answers and not her code, and takes another language", async ({
  page,
  open,
  player,
  button,
  context,
}) => {
  await openProgram(open, { source: SOLUTION, call: "n = 3" });
  await button("Make an exercise").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Statement").fill("No two ones in a row.");
  await dialog.getByLabel("Input 2", { exact: true }).fill("Input: n = 1\nOutput: whatever");
  await dialog.getByLabel("Input 3", { exact: true }).fill("n = two");
  await button("Get the answers").click();
  await expect(dialog.locator(".answer")).toHaveText([/"000","001"/, '["0","1"]', /Give plain values/]);
  expect(await violations(page)).toEqual([]);

  // Neither Escape nor a reload loses the form.
  await page.keyboard.press("Escape");
  await page.reload();
  await button("Make an exercise").click();
  await dialog.getByLabel("Input 3", { exact: true }).fill("n = 12");
  await button("Get the answers").click();
  await button("Make the exercise").click();
  await expect(page.locator(".statement")).toContainText("No two ones in a row.");
  await expect(page.locator(".cm-content")).toContainText("function solve(n)");
  await expect(page).toHaveURL(/packed=/);

  const student = await context.newPage();
  await student.goto(page.url().replace("javascript", "python"));
  await expect(student.locator(".cm-content")).toContainText("def solve(n)");
  expect(await student.locator("backtrack-viz").evaluate((it) => it.outerHTML)).not.toContain("secret");
  await expect(student.getByRole("button", { name: /an exercise|the exercise/ })).toHaveCount(0);
  await student.locator(".cm-content").fill(STUDENT.replace('"11"', '"111"'));
  expect((await check(student)).counterexample).toMatchObject({ input: { n: 3 }, extra: ["011", "110"] });
  await student.locator(".cm-content").fill(STUDENT);
  expect(await check(student)).toMatchObject({ passed: true, cases: 3 });

  await button("Edit the exercise").click();
  await expect(dialog.getByLabel("Your solution")).toHaveValue(SOLUTION);
  await button("Close").click();
  await button("Bring my code back").click();
  await expect(player).toHaveAttribute("source", SOLUTION);
});

test("a whole program's output is its answer, and a crash is shown beside its input", async ({
  page,
  open,
  player,
  button,
}) => {
  await openProgram(open, { source: `${SOLUTION}\nconsole.log(secret(Number(readline())).join("\\n"));`, input: "2" });
  await button("Make an exercise").click();
  await page.getByLabel("Results come").selectOption("fixed");
  await page.getByLabel("Input 2", { exact: true }).fill("-1");
  await button("Get the answers").click();
  await expect(page.locator(".answer").nth(1)).toContainText("300 calls deep");
  await button("Remove input 2").click();
  await button("Make the exercise").click();
  await expect(player).toHaveAttribute("cases", JSON.stringify([{ input: "2", output: "00\n01\n10", order: "fixed" }]));
});

test("a form outlasts its tab, is only offered to the next reader, and can be forgotten", async ({ page, host }) => {
  const { url } = await host(`<backtrack-viz problem="javascript"></backtrack-viz>`);
  async function visit() {
    const tab = await page.context().newPage();
    await tab.goto(url);
    const button = (name) => tab.getByRole("button", { name, exact: true });
    await button("Make an exercise").click();
    return { tab, button, statement: tab.getByLabel("Statement"), solution: tab.getByLabel("Your solution") };
  }
  for (const statement of ["Older", "Newer"]) {
    const earlier = await visit();
    await earlier.solution.fill(SOLUTION);
    await earlier.statement.fill(statement);
    await earlier.tab.close();
  }

  const next = await visit();
  await expect(next.solution).not.toHaveValue(SOLUTION);
  for (const statement of ["Newer", "Older"]) {
    await next.button("Open an earlier exercise").click();
    await expect(next.statement).toHaveValue(statement);
  }
  await expect(next.solution).toHaveValue(SOLUTION);
  await next.statement.fill("Revised");
  await expect(next.button("Open an earlier exercise")).toHaveCount(0);

  await (await visit()).button("Forget earlier exercises").click();
  await expect((await visit()).button("Open an earlier exercise")).toHaveCount(0);
});
