// A tour as a SCORM package, on a mock of a course platform.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { test as base, expect, expectStep, save, serve } from "./support.js";
import { answerCount, makeTour, move, showStop, told, tourOf } from "./touring.js";

const SCRIPT = readFileSync("dist/backtrack-viz.js", "utf8");
const packageOf = (stops) =>
  `<!doctype html><meta charset="utf-8"><script>${SCRIPT}</script>${tourOf(stops, "page scorm")}`;

const test = base.extend({
  /** Launches a package's page for a student. `before` runs in the platform's window first. */
  async platform({ page }, use) {
    const pages = {
      "/": `<link rel="icon" href="data:,"><script src="scorm12.js"></script><iframe width="1300" height="700"></iframe>`,
    };
    const server = await serve("node_modules/scorm-again/dist", pages);
    const course = page.frameLocator("iframe");
    async function launch(html, { student = "s1", suspendData = "", score = "" } = {}, before = () => {}) {
      pages["/course"] = html;
      await page.goto(server.url);
      await page.evaluate(
        (cmi) => {
          window.API = new Scorm12API({ logLevel: 5 });
          API.loadFromJSON({ cmi });
        },
        { core: { student_id: student, score: { raw: score } }, suspend_data: suspendData },
      );
      await page.evaluate(before);
      await page.evaluate(() => (document.querySelector("iframe").src = "/course"));
      await expect(told(course)).toBeVisible();
      return course.locator("backtrack-viz");
    }
    const record = () =>
      page.evaluate(() => ({
        score: API.cmi.core.score.raw,
        status: API.cmi.core.lesson_status,
        suspendData: API.cmi.suspend_data,
      }));
    await use({ course, launch, record });
    server.close();
  },
});

async function exported(page, info) {
  const files = unzipSync(readFileSync(await save(page, "SCORM 1.2 package: ZIP", info)));
  const manifest = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, "text/xml");
    return {
      href: parsed.querySelector("resource").getAttribute("href"),
      title: parsed.querySelector("title").textContent,
    };
  }, strFromU8(files["imsmanifest.xml"]));
  return { html: strFromU8(files[manifest.href]), title: manifest.title };
}

test("a package varies by student, reports its score and resumes", async ({ page, platform }, info) => {
  const { course, launch, record } = platform;
  await makeTour(page, [
    ["step=9", "Look"],
    ["step=1", "Count", "calls"],
  ]);
  await page.getByLabel("Variants for SCORM students").fill("n=4|n=5|n=6");
  await page.getByLabel("Variants for SCORM students").press("Enter");
  const { html } = await exported(page, info);
  const sizes = [];
  for (const student of ["s1", "s2", "s3", "s1"]) {
    const player = await launch(html, { student });
    await showStop(player, 1);
    sizes.push(await player.getAttribute("n"));
  }
  expect(sizes[3]).toBe(sizes[0]);
  expect(new Set(sizes).size).toBeGreaterThan(1);

  await answerCount(course, { 4: "17", 5: "54", 6: "153" }[sizes[0]]);
  await expect.poll(record).toMatchObject({ score: "100", status: "completed" });
  expect(await page.evaluate(() => API.LMSGetLastError())).toBe("0");
  const saved = await record();
  await expect(await launch(html, saved)).toHaveJSProperty("stop", 1);
  await expect(told(course)).toContainText("Right");
  await expect(course.getByRole("button", { name: /Try again|Start over/ })).toHaveCount(0);

  // Wherever the stop moves to, the student keeps her variant.
  for (const before of [[], ["step=1", "step=2"], ["step=1", "step=2", "step=3"]]) {
    await launch(packageOf([...before, "step=1;ask=calls;vary=n=4|n=5|n=6"]), { suspendData: saved.suspendData });
    await expect.poll(record).toMatchObject({ score: "100" });
  }
});

test("a title is cut to 200 characters", async ({ page, open, button }, info) => {
  const problems =
    "queens permutations permutations-swap combinations subsets subset-sum parentheses sudoku coloring hamiltonian knight maze word-search palindromes knapsack tsp";
  await open();
  await page.evaluate(
    (json) => (localStorage["backtrack-viz tour draft"] = json),
    JSON.stringify(problems.split(" ").map((problem) => [{ problem }, ""])),
  );
  await button("Teach").click();
  await button("Make a tour").click();
  expect((await exported(page, info)).title).toHaveLength(200);
});

test("a slip outlives Restart and a new launch", async ({ platform: { course, launch, record } }) => {
  const html = packageOf(["practice;until=7"]);
  await launch(html);
  await move(course, "01");
  await course.getByRole("button", { name: "Restart" }).click();
  await expectStep(await launch(html, await record()), 3);
  await move(course, "2");
  await expect.poll(record).toMatchObject({ score: "50", status: "completed" });
});

test("a revised package keeps the answers to the same tasks, and no others", async ({
  platform: { course, launch, record },
}) => {
  const player = await launch(packageOf(["ask=calls", "n=5;ask=calls", "n=6;ask=calls"]));
  for (const [stop, calls] of ["17", "54", "153"].entries()) {
    await showStop(player, stop);
    await answerCount(course, calls);
    await expect(told(course)).toContainText("Right");
  }
  const saved = await record();
  await launch(packageOf(["n=3;ask=calls", "n=2;ask=calls"]), saved);
  await expect.poll(record).toMatchObject({ score: "0", status: "incomplete" });
  await launch(packageOf(["n=3;ask=calls", "n=5;ask=calls"]), await record());
  await expect.poll(record).toMatchObject({ score: "50", status: "incomplete" });
});

test("the data of format version 2 resumes, but not in a package that it does not fit", async ({
  platform: { launch, record },
}) => {
  const old = { suspendData: '{"stop":1,"marks":{"0":1,"2":0.5}}', score: "50" };
  await expect(await launch(packageOf(["ask=calls", "ask=solution", "practice"]), old)).toHaveJSProperty("stop", 1);
  await expect.poll(async () => (await record()).suspendData).toContain('"mark":0.5');
  await expect.poll(record).toMatchObject({ score: "50", status: "incomplete" });
  await launch(packageOf(["n=5;ask=calls"]), old);
  await expect.poll(record).toMatchObject({ score: "0", status: "incomplete" });
});

test("a refused write is told, kept and sent again", async ({ page, platform: { course, launch, record } }) => {
  const html = packageOf(["ask=calls"]);
  const refuseWrites = () => (API.LMSSetValue = () => "false");
  await launch(html, {}, refuseWrites);
  await answerCount(course, "17");
  await expect(told(course)).toContainText("Right");
  await expect(course.locator(".saved")).toContainText("has not been reported");

  await launch(html, { student: "s2" });
  await expect(course.locator(".stop-content input")).toHaveValue("");
  await launch(html, {}, () => (API.LMSCommit = () => "false"));
  await expect(told(course)).toContainText("Right");
  await expect(course.locator(".saved")).toContainText("has not been reported");
  await page.evaluate(() => (API.LMSCommit = () => "true"));
  await expect(course.locator(".saved")).toBeEmpty();
  expect(await record()).toMatchObject({ score: "100", status: "completed" });
});

test("a platform that is missing at first gets the answers when it appears", async ({
  page,
  platform: { course, launch, record },
}) => {
  await launch(packageOf(["ask=calls"]), {}, () => {
    [window.lateApi, window.API] = [API, undefined];
  });
  await answerCount(course, "17");
  await expect(told(course)).toContainText("Right");
  await expect(course.locator(".saved")).toContainText("no course platform was found");
  await page.evaluate(() => {
    window.API = lateApi;
  });
  await expect.poll(record).toMatchObject({ score: "100", status: "completed" });
  await expect(course.locator(".saved")).toBeEmpty();
});

test("the answers to 80 questions fit in 4,096 characters", async ({ platform: { course, launch, record } }) => {
  const html = packageOf(Array.from({ length: 80 }, (_, index) => `n=6;step=${index + 1};ask=solution`));
  await (await launch(html)).evaluate(async (player) => {
    for (let stop = 0; stop < 80; stop++) {
      await player.showStop(stop);
      [...player.shadowRoot.querySelectorAll(".stop-content form button")].at(-1).click();
      while (!player.shadowRoot.querySelector(".outcome").textContent)
        await new Promise((resolve) => setTimeout(resolve));
    }
  });
  const saved = await record();
  expect(saved.suspendData.length).toBeLessThanOrEqual(4096);
  await expect(course.locator(".saved")).toBeEmpty();
  await launch(html, saved);
  await expect.poll(record).toMatchObject({ status: "completed" });
});
