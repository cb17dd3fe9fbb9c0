// Taking a tour, making one, and handing it out.
import { allReady, expect, expectStep, fileUrl, openMore, save, test, violations } from "./support.js";
import { answerCount, answerSolution, makeTour, notesIn, openEditor, showStop, told, tourOf } from "./touring.js";

const TOUR = `<backtrack-viz problem="queens" n="4"><ol>
  <li data-settings="step=3">First <b>queen</b>.</li>
  <li data-settings="step=9">Row 2 has no safe square.</li>
  <li data-settings="n=5;step=7;ask=rejects">Which?</li>
  <li data-settings="step=44;ask=solution">Next?</li>
  <li data-settings="practice;until=7">Now you.</li>
  <li data-settings="ask=calls;vary=n=4|n=5|n=6">How many?</li>
</ol></backtrack-viz>`;
const NOTE = `<img src=x onerror="alert(1)"> & 皇后\nsecond line`;

test("Next plays the way to a stop, and the reader can wander off and come back", async ({
  page,
  host,
  player,
  button,
}) => {
  await host(`<main><h1>Queens</h1>${TOUR}</main>`);
  await expectStep(player, 3);
  await expect(told(page).locator("b").first()).toHaveText("queen");
  await player.evaluate((it) => {
    window.steps = [];
    it.addEventListener("step", ({ detail }) => steps.push(detail.step));
  });
  await button("Next").click();
  await expectStep(player, 9);
  expect(await page.evaluate(() => steps)).toContain(6);
  await page.getByLabel("n", { exact: true }).fill("6");
  await button("Back to the stop").click();
  await expectStep(player, 9);
  await expect(player).toHaveAttribute("n", "4");
  await page.locator(".app").press("PageDown");
  await expect(player).toHaveJSProperty("stop", 2);
  await expect(player).toHaveAttribute("n", "5");
  await page.keyboard.press("PageUp");
  await expect(player).toHaveAttribute("n", "4");
  expect(await violations(page)).toEqual([]);
});

test("tasks keep their answers, are marked by the engine, and outlive a reload", async ({
  page,
  host,
  player,
  button,
}) => {
  await host(TOUR);
  await showStop(player, 2);
  await page.locator(".app").press("End");
  await expectStep(player, 7);
  await expect(page.locator("[part=settings], [part=controls]")).toHaveCount(0);
  for (const column of "0123") await page.getByRole("checkbox", { name: column }).check();
  await button("Answer").click();
  await expect(told(page)).toContainText(/Right.*The answer is: 0, 1, 2, 3\./);

  await showStop(player, 3);
  await answerSolution(page, "2031");
  await expect(told(page)).toContainText("Right");

  await showStop(player, 4);
  for (const key of "012") await page.locator(".app").press(key);
  await expect(told(page)).toContainText("Your mark for this task: 50%");

  await showStop(player, 5);
  await expect(page.locator(".stop-navigation")).toContainText("Score: 63%");
  await answerCount(page, "sixteen");
  await expect(page.locator(".notice")).toContainText("in digits");
  await answerCount(page, "16");
  await expect(told(page)).toContainText("The answer is: 17.");
  await page.reload();
  await allReady(page);
  await expect(player).toHaveJSProperty("stop", 5);
  await expect(page.locator(".stop-navigation")).toContainText("Score: 63%");
  await button("Try again").click();
  await answerCount(page, "１７");
  await expect(page.locator(".stop-navigation")).toContainText("Score: 88%");
});

test("a question can be answered in a sandboxed frame, and one without an answer says so", async ({ page, host }) => {
  const tour = JSON.stringify([
    [{ ask: "calls" }, ""],
    [{ ask: "calls", n: "32" }, ""],
  ]);
  const link = `backtrack-viz.html#${new URLSearchParams({ tour })}`;
  await host(`<iframe sandbox="allow-scripts" width="1200" height="700" src="${link}"></iframe>`);
  const frame = page.frameLocator("iframe");
  await answerCount(frame, "17");
  await expect(told(frame)).toContainText("Right");
  await frame.getByRole("button", { name: "Next", exact: true }).click();
  await answerCount(frame, "17");
  await expect(frame.locator(".notice")).toContainText("too long", { timeout: 20_000 });
  await expect(frame.locator(".stop-content input")).toHaveValue("17");
});

test("a stored link opens on its first stop, even over another link", async ({ page, open, player }) => {
  await open("step=3");
  await page.goto(`${fileUrl("index.html")}#tour=%5B%5B%7B%22n%22%3A%225%22,%22step%22%3A%229%22%7D,%22Look%22%5D%5D`);
  await expect(told(page)).toHaveText("Look");
  await expectStep(player, 9);
  await expect(player).toHaveAttribute("n", "5");
});

test("practice exports none of the moves to come", async ({ page, open, button }) => {
  await open("practice");
  await button("Share").click();
  await expect(button("Tree as shown: SVG")).toBeVisible();
  await openMore(page);
  await expect(button("Board: SVG")).toBeVisible();
  await expect(button("Results: CSV")).toHaveCount(0);
});

test("a tour is made in the page, and its draft, link and file hold the same text", async ({
  page,
  button,
  context,
  player,
}, info) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await makeTour(page, [
    ["step=9", "second"],
    ["problem=permutations&items=%22a%3Bb%26%22,c&step=2", NOTE],
  ]);
  const notes = () => notesIn(page);
  await button("Move up").last().click();
  await button("Delete").last().click();
  await page.reload();
  await button("Teach").click();
  await button("Make a tour").click();
  expect(await notes()).toEqual([NOTE]);
  await button("Undo").click();
  expect(await notes()).toEqual([NOTE, "second"]);
  expect(await violations(page)).toEqual([]);

  const file = await save(page, "One file that works offline: HTML", info);
  await button("Link: Copy").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await button("Delete").first().click();
  await page.locator("[type=file]").setInputFiles(file);
  await expect.poll(notes).toEqual([NOTE, "second"]);

  await button("Preview").click();
  await expect(told(page)).toHaveText(NOTE);
  await button("Edit").click();
  expect(await notes()).toEqual([NOTE, "second"]);
  await expect(page).toHaveURL(/tour=/);
  await page.goBack();
  await expect(told(page)).toHaveCount(0);
  await expect(player).toHaveAttribute("problem", "permutations");

  for (const address of [link, fileUrl(file)]) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(told(page)).toHaveText(NOTE);
    await expect(player).toHaveAttribute("items", '"a;b&",c');
    await expectStep(player, 2);
    await expect(page.locator("img")).toHaveCount(0);
  }
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("The tour in this link cannot be read");
});

test("a handout has a figure for each stop, and its key apart", async ({ page }, info) => {
  await makeTour(page, [
    ["step=9", NOTE],
    ["problem=subsets&step=0", "Fill", "practice"],
    ["n=5&step=1", "Count", "calls"],
    ["problem=coloring&step=5", "A graph comes with its picture"],
  ]);
  await page.goto(fileUrl(await save(page, "Handout to print: HTML", info)));
  const [sheets, key] = await page.locator("ol").all();
  await expect(sheets.locator("img")).toHaveClass(["tree", "tree", "tree", "tree", "board"]);
  await expect(sheets.locator("p").first()).toHaveText(NOTE);
  await expect(key.locator("li")).toHaveText(["", "54"]);
  await expect(key.locator("img")).toHaveCount(1);
});

test("a handout names the call that it asks about, the bound, and no bug in practice", async ({ page }, info) => {
  await makeTour(page, [
    ["problem=knapsack&step=2", "Caller", "rejects"],
    ["problem=knapsack&step=3", "Callee", "rejects"],
    ["mistake=no-undo&step=2", "Fill", "practice"],
  ]);
  await page.goto(fileUrl(await save(page, "Handout to print: HTML", info)));
  await expect(page.locator("p:has(b)")).toContainText([
    /the first call reject\? ☐.take 0\s+☐.skip 0/,
    /the call at depth 1 reject\? ☐.take 1\s+☐.skip 1/,
  ]);
  const figures = await page.locator("img").evaluateAll((all) => all.map(({ src }) => decodeURIComponent(src)));
  expect(figures[0]).toContain("fraction");
  expect(figures.join()).not.toContain("A bug is on");
});

test("a bug's banner gives no answer away", async ({ page, host, button }) => {
  await host(
    `<backtrack-viz problem="tsp" mistake="tight-bound"><ol><li data-settings="ask=solution">?</ol></backtrack-viz>`,
  );
  await expect(page.locator(".banner")).toHaveText("A bug is on: The bound takes each dearest edge, not the cheapest");
  await answerSolution(page, "BCD");
  await expect(told(page)).toContainText("Right");
  await expect(button("First wrong step")).toBeVisible();
});

test("a handout still asks a question whose key takes too long", async ({ page }, info) => {
  await makeTour(page, [["n=32&step=1", "Count", "calls"]]);
  await page.goto(fileUrl(await save(page, "Handout to print: HTML", info)));
  await expect(page.locator("p:has(b)")).toContainText("How many calls");
  await expect(page.locator("ol").last()).toContainText("too long");
});

test("a key in an older tab keeps the newer tab's stops, and every version can be brought back", async ({
  page,
  context,
  button,
}) => {
  // This tab hears nothing of the other, as one that the browser has frozen does not.
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation(), { capture: true }),
  );
  await makeTour(page, [["step=1", "one"]]);
  const newer = await context.newPage();
  await makeTour(newer, [
    ["step=2", "two"],
    ["step=3", "three"],
  ]);
  await newer.getByRole("button", { name: "Move up" }).nth(1).click();
  expect(await notesIn(page)).toEqual(["one"]);
  await page.keyboard.type("!");
  expect(await notesIn(page)).toEqual(["two", "one!", "three"]);
  await expect.poll(() => notesIn(newer)).toEqual(["two", "one!", "three"]);
  await button("Undo").click();
  await button("Undo").click();
  expect(await notesIn(page)).toEqual(["one", "two", "three"]);
  await button("Redo").click();
  await button("Start over").click();
  await button("Undo").click();
  expect(await notesIn(page)).toEqual(["two", "one", "three"]);
});

test("a stop can be visited, and moved to another step", async ({ page, button, player }) => {
  await makeTour(page, [
    ["n=5&step=7", "first", "rejects"],
    ["problem=subsets&step=2", "second"],
  ]);
  await page.locator(".stops").getByRole("button", { name: "N-Queens" }).click();
  await expect(player).toHaveAttribute("n", "5");
  await expectStep(player, 7);
  await button("Next step").click();
  await openEditor(page);
  await button("Use the current step").first().click();
  await page.getByLabel("Step", { exact: true }).last().fill("5");
  await button("Preview").click();
  await expectStep(player, 8);
  await expect(told(page)).toContainText(/first.*Which candidates/s);
  await showStop(player, 1);
  await expectStep(player, 5);
});

test("a task that would not work is named, and is not handed out", async ({ page, button }) => {
  await makeTour(page, [["step=30", "Go", "practice"]]);
  for (const [label, text, message] of [
    ["Up to step", "the end", "must be the number of a step"],
    ["Up to step", "20", "end before its first move"],
    ["Variants for SCORM students", "n=4|n=99", "In the variant “n=99”: Cannot use n"],
    ["Variants for SCORM students", "n=4|size=5", "size"],
    ["Variants for SCORM students", "n=4|n=2", "In the variant “n=2”: This search ends on step"],
  ]) {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press("Enter");
    await expect(page.locator(".fault")).toContainText(message);
    await expect(button("Link: Copy")).toHaveCount(0);
    await page.getByLabel(label).fill("");
    await page.keyboard.press("Enter");
    await expect(button("Link: Copy")).toBeVisible();
  }
});

test("a long tour's link is packed", async ({ page, host, button, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const note = "皇后不能互相攻击。".repeat(8);
  await host(tourOf(Array.from({ length: 12 }, (_, step) => [`step=${step}`, note])));
  await openEditor(page);
  await button("Edit this tour").click();
  await button("Link: Copy").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length).toBeLessThan(600);
  await page.goto(`${fileUrl("index.html")}#${link.slice(link.indexOf("packed="))}`);
  await expect(told(page)).toHaveText(note);
  await expect(page.locator(".stop-navigation")).toContainText("1 / 12");
});

test("the board does not mark the attacked squares until a question is answered", async ({ page, host, button }) => {
  await host(`<backtrack-viz><ol><li data-settings="step=3;ask=rejects">Which?</li></ol></backtrack-viz>`);
  const marks = page.locator(".picture .attacked").first();
  await expect(marks).toHaveCSS("display", "none");
  await button("Answer").click();
  await expect(marks).toBeVisible();
});
