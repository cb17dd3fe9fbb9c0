// A reader's code is never lost, and a host can replace it.
import { PLACES } from "../../../tests/browser/places.js";
import { allReady, expect, pickProblem, problemButton, test } from "../../../tests/browser/support.js";

const CODE = "print('my own work')";

const editor = (scope) => scope.locator("[contenteditable=true]");

for (const [place, visit] of Object.entries(PLACES)) {
  test(`${place}: code outlives reloads and other problems`, async ({ page, open, host }) => {
    const [scope, reload] = await visit({ page, open, host }, "problem=python");
    await editor(scope).fill(CODE);
    await reload();
    await expect(editor(scope)).toHaveText(CODE);

    await pickProblem(scope, "queens");
    await reload();
    await expect(problemButton(scope)).toHaveText("N-Queens");
    await pickProblem(scope, "python");
    await expect(editor(scope)).toHaveText(CODE);
  });
}

test("a frame keeps its code when the reader goes away, comes back and reloads", async ({ page, open, host }) => {
  const [scope, reload] = await PLACES.iframe({ page, open, host }, "problem=python");
  await editor(scope).fill("first = 1");
  await expect.poll(() => page.frames()[1].url()).toContain("first");
  await page.goto("about:blank");
  await page.goBack();
  await expect(editor(scope)).toHaveText("first = 1");
  await editor(scope).fill(CODE);
  await reload();
  await expect(editor(scope)).toHaveText(CODE);
});

test("without storage, leaving asks first only if there is code to lose", async ({ page, host }) => {
  await host(`<iframe sandbox="allow-scripts allow-modals" src="/backtrack-viz.html#problem=python"
    width="1300" height="720"></iframe>`);
  const [scope, asked] = [page.frameLocator("iframe"), []];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await editor(scope).click();
  await page.reload();
  expect(asked).toEqual([]);

  await editor(scope).click();
  await editor(scope).fill(CODE);
  await pickProblem(scope, "queens");
  await pickProblem(scope, "python");
  await expect(editor(scope)).toHaveText(CODE);
  await pickProblem(scope, "queens");
  await page.reload();
  expect(asked).toEqual(["beforeunload"]);
});

test("a script can change the source after a run", async ({ page, host, player, button }) => {
  const source = "def f(n):&#10; if n: f(n - 1)&#10;f(2)";
  await host(`<backtrack-viz problem="python" source="${source}"></backtrack-viz>`);
  await button("Run").click();
  await button("Next step").click({ timeout: 60_000 });
  await player.evaluate((element) => element.setAttribute("source", "other = 1"));
  await allReady(page);
  await expect(page.locator("[contenteditable=true]")).toHaveText("other = 1");
  await expect(player).toHaveJSProperty("state", null);
});

test("the picker finds a language by its name, and suggests pasting a problem that it lacks", async ({
  page,
  open,
}) => {
  await open("lang=en");
  await problemButton(page).click();
  await page.getByRole("searchbox").fill("P79");
  await expect(page.locator(".families")).toHaveText(
    "No problem here has that name. You can paste its solution as your own program.",
  );
  await page.getByRole("searchbox").fill("c++");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/problem=cpp/);
});
