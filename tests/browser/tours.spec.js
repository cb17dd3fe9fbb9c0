// Taking a tour, making one, and handing it out.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { allReady, expect, expectStep, fileUrl, save, serve, stepOf, test, violations } from "./support.js";

const TOUR = `<backtrack-viz problem="queens" n="4"><ol>
  <li data-settings="step=3">First <b>queen</b>.</li>
  <li data-settings="step=9">Row 2 has no safe square.</li>
  <li data-settings="n=5;step=7;ask=rejects">Which?</li>
  <li data-settings="step=44;ask=solution">Next?</li>
  <li data-settings="practice;until=7">Now you.</li>
  <li data-settings="ask=calls;vary=n=4|n=5|n=6">How many?</li>
</ol></backtrack-viz>`;
const NOTE = `<img src=x onerror="alert(1)"> & 皇后\nsecond line`;

const told = (page) => page.locator(".told");
const showStop = (player, index) => player.evaluate((it, index) => it.showStop(index), index);

async function answer(scope, text) {
  await scope.locator(".told input").fill(text);
  await scope.locator(".told input").press("Enter");
}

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
  await answer(page, "【２，０，３，１】");
  await expect(told(page)).toContainText("Right");

  await showStop(player, 4);
  for (const key of "012") await page.locator(".app").press(key);
  await expect(told(page)).toContainText("Your mark for this task: 50%");

  await showStop(player, 5);
  await expect(page.locator(".way")).toContainText("Score: 63%");
  await answer(page, "sixteen");
  await expect(page.locator(".notice")).toContainText("in digits");
  await answer(page, "16");
  await expect(told(page)).toContainText("The answer is: 17.");
  await page.reload();
  await allReady(page);
  await expect(player).toHaveJSProperty("stop", 5);
  await expect(page.locator(".way")).toContainText("Score: 63%");
  await button("Try again").click();
  await answer(page, "17 calls");
  await expect(page.locator(".way")).toContainText("Score: 88%");
});

test("a question can be answered in a sandboxed frame, and one without an answer says so", async ({ page, host }) => {
  const tour = JSON.stringify([
    [{ ask: "calls" }, ""],
    [{ ask: "calls", n: "32" }, ""],
  ]);
  const link = `backtrack-viz.html#${new URLSearchParams({ tour })}`;
  await host(`<iframe sandbox="allow-scripts" width="1200" height="700" src="${link}"></iframe>`);
  const frame = page.frameLocator("iframe");
  await answer(frame, "17");
  await expect(told(frame)).toContainText("Right");
  await frame.getByRole("button", { name: "Next", exact: true }).click();
  await answer(frame, "17");
  await expect(frame.locator(".notice")).toContainText("too long", { timeout: 20_000 });
  await expect(frame.locator(".told input")).toHaveValue("17");
});

test("a slip in practice still counts in another tab", async ({ page, host, player, context }) => {
  const { url } = await host(TOUR);
  await showStop(player, 4);
  for (const key of "01") await page.locator(".app").press(key);
  const step = await stepOf(player);
  const later = await context.newPage();
  await later.goto(url);
  await expectStep(later.locator("backtrack-viz"), step);
  await later.locator(".app").press("2");
  await expect(told(later)).toContainText("Your mark for this task: 50%");
});

test("a solution may be written as the results or the path have it", async ({ page, host, button }) => {
  await host(
    `<backtrack-viz problem="knapsack"><ol><li data-settings="step=12;ask=solution">Next?</ol></backtrack-viz>`,
  );
  for (const [text, mark] of Object.entries({
    "[0, 1, 1] → 50": "Right",
    "skip 0, take 1, take 2": "Right",
    "a=0 b=1 c=1": "Right",
    "1, 1, 0": "Not quite",
  })) {
    await answer(page, text);
    await expect(told(page), text).toContainText(mark);
    await button("Try again").click();
  }
});

test("a round trip may be written with dashes, or back to its start", async ({ page, host, button }) => {
  await host(`<backtrack-viz problem="tsp"><ol><li data-settings="ask=solution">First?</ol></backtrack-viz>`);
  for (const [text, mark] of Object.entries({ "A-B-C-D": "Right", "A B C D A": "Right", "A-C": "You wrote “A-C”" })) {
    await answer(page, text);
    await expect(told(page), text).toContainText(mark);
    await button("Try again").click();
  }
});

test("a stored link opens on its first stop, even over another link", async ({ page, open, player }) => {
  await open("step=3");
  await page.goto(`${fileUrl("index.html")}#tour=%5B%5B%7B%22n%22%3A%225%22,%22step%22%3A%229%22%7D,%22Look%22%5D%5D`);
  await expect(told(page)).toHaveText("Look");
  await expectStep(player, 9);
  await expect(player).toHaveAttribute("n", "5");
});

test("an exercise keeps its code, and is marked when it passes", async ({ page, host, player, button }) => {
  await host(
    `<backtrack-viz><ol><li>Look.</li><li data-settings="problem=javascript;exercise=subsets">Count.</li></ol></backtrack-viz>`,
  );
  await showStop(player, 1);
  await expect(page.locator(".cm-content")).toContainText("function solve(items)");
  await page.locator(".cm-content").fill("const solve = (items) => 2 ** items.length;");
  await showStop(player, 0);
  await page.reload();
  await allReady(page);
  await showStop(player, 1);
  await button("Check").click();
  await expect(told(page)).toContainText("Your mark for this task: 100%", { timeout: 30_000 });
});

test("practice exports none of the moves to come", async ({ open, button }) => {
  await open("practice");
  await button("Share").click();
  await expect(button("Tree as shown: SVG")).toBeVisible();
  await expect(button("Results: CSV")).toHaveCount(0);
});

async function make(page, button, stops) {
  for (const [hash, note, task] of stops) {
    await page.goto(`${fileUrl("index.html")}#${hash}`);
    await expect(page.locator("backtrack-viz")).toHaveJSProperty("step", Number(/step=(\d+)/.exec(hash)[1]));
    await page.keyboard.press("Escape");
    await button("Teach").click();
    await button("Make a tour").click();
    await button("Add this moment").click();
    await page.keyboard.insertText(note);
    if (task) await page.getByLabel("Task").last().selectOption(task);
  }
}

test("a tour is made in the page, and its draft, link and file hold the same text", async ({
  page,
  button,
  context,
  player,
}, info) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await make(page, button, [
    ["step=9", "second"],
    ["problem=permutations&items=%22a%3Bb%26%22,c&step=2", NOTE],
  ]);
  const notes = () => page.getByLabel("Note").evaluateAll((all) => all.map(({ value }) => value));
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

test("a handout has a figure for each stop, and its key apart", async ({ page, button }, info) => {
  await make(page, button, [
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

test("a handout names the call that it asks about, the bound, and no bug in practice", async ({
  page,
  button,
}, info) => {
  await make(page, button, [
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

test("a bug's banner gives no answer away, and an answer may be in either case", async ({ page, host, button }) => {
  await host(
    `<backtrack-viz problem="tsp" mistake="tight-bound"><ol><li data-settings="ask=solution">?</ol></backtrack-viz>`,
  );
  await expect(page.locator(".banner")).toHaveText("A bug is on: The bound takes each dearest edge, not the cheapest");
  await answer(page, "a b c d");
  await expect(told(page)).toContainText("Right");
  await expect(button("First wrong step")).toBeVisible();
});

test("a SCORM package varies by student, reports its score and resumes", async ({ page, button }, info) => {
  await make(page, button, [
    ["step=9", "Look"],
    ["step=1", "Count", "calls"],
  ]);
  await page.getByLabel("Variants for SCORM students").fill("n=4|n=5|n=6");
  await page.getByLabel("Variants for SCORM students").press("Enter");
  const { course, launch, server } = await onPlatform(page, info);
  const sizes = [];
  for (const student of ["s1", "s2", "s3", "s1"]) {
    const player = await launch(student);
    await showStop(player, 1);
    sizes.push(await player.getAttribute("n"));
  }
  expect(sizes[3]).toBe(sizes[0]);
  expect(new Set(sizes).size).toBeGreaterThan(1);

  await answer(course, { 4: "17", 5: "54", 6: "153" }[sizes[0]]);
  const reported = () =>
    page.evaluate(() => [API.cmi.core.score.raw, API.cmi.core.lesson_status, API.LMSGetLastError()]);
  await expect.poll(reported).toEqual(["100", "completed", "0"]);
  const player = await launch("s1", await page.evaluate(() => API.cmi.suspend_data));
  await expect(player).toHaveJSProperty("stop", 1);
  await expect(course.locator(".told")).toContainText("Right");
  server.close();
});

test("a SCORM package resumes practice with its slip", async ({ page, button }, info) => {
  await make(page, button, [["step=0", "Go", "practice"]]);
  const { course, launch, server } = await onPlatform(page, info);
  await launch("s1");
  for (const key of "01") await course.locator(".app").press(key);
  const suspended = () => page.evaluate(() => API.cmi.suspend_data);
  await expect.poll(suspended).toContain('"hasSlipped":true');
  await expectStep(await launch("s1", await suspended()), 3);
  await course.locator(".app").press("2");
  await expect.poll(async () => JSON.parse(await suspended()).practice).toMatchObject({ made: 2, right: 1 });
  server.close();
});

/** Exports the tour that is being made, and serves it under a mock of a course platform. */
async function onPlatform(page, info) {
  const files = unzipSync(readFileSync(await save(page, "SCORM 1.2 package: ZIP", info)));
  const launched = await page.evaluate(
    (xml) => new DOMParser().parseFromString(xml, "text/xml").querySelector("resource").getAttribute("href"),
    strFromU8(files["imsmanifest.xml"]),
  );
  const server = await serve("node_modules/scorm-again/dist", {
    "/": `<link rel="icon" href="data:,"><script src="scorm12.js"></script><iframe width="1300" height="700"></iframe>`,
    "/course": strFromU8(files[launched]),
  });
  const course = page.frameLocator("iframe");
  async function launch(student_id, suspend_data = "") {
    await page.goto(server.url);
    await page.evaluate(
      (cmi) => {
        window.API = new Scorm12API({ logLevel: 5 });
        API.loadFromJSON({ cmi });
        document.querySelector("iframe").src = "/course";
      },
      { core: { student_id }, suspend_data },
    );
    await expect(course.locator(".told")).toBeVisible();
    return course.locator("backtrack-viz");
  }
  return { course, launch, server };
}

test("letter case counts where it tells two items apart", async ({ page, host }) => {
  await host(
    `<backtrack-viz><ol><li data-settings="problem=subsets;items=a,A;step=3;ask=solution">?</ol></backtrack-viz>`,
  );
  await answer(page, "A");
  await expect(told(page)).toContainText("Not quite");
  await expect(told(page)).toContainText("[a]");
});

test("a handout still asks a question whose key takes too long", async ({ page, button }, info) => {
  await make(page, button, [["n=32&step=1", "Count", "calls"]]);
  await page.goto(fileUrl(await save(page, "Handout to print: HTML", info)));
  await expect(page.locator("p:has(b)")).toContainText("How many calls");
  await expect(page.locator("ol").last()).toContainText("too long");
});
