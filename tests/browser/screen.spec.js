// What is on the screen, and that it can be read, on a laptop and on a phone.
import { allReady, expect, jump, problemNames, test } from "./support.js";

const part = (page, name) => page.locator(`[part~=${name}]`);

async function set(page, settings) {
  await page.locator("backtrack-viz").evaluate((element, settings) => {
    for (const [name, text] of Object.entries(settings)) element.setAttribute(name, text);
  }, settings);
  await allReady(page);
}

test("the first screen has the task, the board, the root and Play, and no jargon", async ({ page, open, button }) => {
  await open();
  await expect(page.locator(".task")).toHaveText(/Place 4 queens/);
  await expect(part(page, "sentence")).toHaveText(/Press Play/);
  for (const it of [part(page, "board"), page.locator(".node"), button("Play")])
    await expect(it).toBeInViewport({ ratio: 1 });
  await expect(part(page, "player")).not.toContainText(/scan|comparison|Embed/);
  await jump(page, "Next solution");
  await expect(page.locator(".counter")).toHaveText(["9 calls", "18 rejected", "1 solution"]);
});

test("the lecture layout fills the stage, and so does any choice of panels", async ({ page, open, button }) => {
  await open("step=44");
  const width = async (name) => (await part(page, name).boundingBox()).width;
  const before = await width("tree");
  await button("View").click();
  await button("Lecture").click();
  await expect(page.locator(".panel")).toHaveCount(0);
  expect(await width("tree")).toBeGreaterThan(1.2 * before);
  expect((await width("tree")) + (await width("board"))).toBeGreaterThan(0.9 * 1366);
  expect((await part(page, "tree").boundingBox()).height).toBeGreaterThan(0.65 * 768);
  await button("View").click();
  await page.getByRole("checkbox", { name: "Board" }).uncheck();
  await expect.poll(() => width("tree")).toBeGreaterThan(0.9 * 1366);
  await button("Everything").click();
  await expect.poll(() => width("tree")).toBe(before);
  await expect(page).not.toHaveURL(/panels/);
});

test("a comparison ends with a verdict, in either language", async ({ page, open }) => {
  await open("problem=combinations&n=5&k=4&compare=prune&step=9");
  const banner = part(page, "banner");
  await expect(banner).not.toContainText("in place of");
  await page.keyboard.press("End");
  await expect(banner).toHaveText("B · pruning: 15 calls in place of 31, the same 5 results.");
  await set(page, { lang: "zh" });
  await expect(banner).toHaveText(/剪枝：15 次调用（另一边是 31 次），5 个结果完全相同。/);
  await open("problem=permutations&compare=problem=permutations-swap&step=999");
  await expect(banner).toContainText("10 calls in place of 16, the same 6 results in another order.");
  await open("compare=check=sets&step=999");
  await expect(banner).toContainText(/three sets: \d+ comparisons in place of \d+, the same 2 results\./);
});

test("every function is wholly in view, with its helper", async ({ page, open }) => {
  await open();
  const hiddenLines = (body) => {
    const box = body.getBoundingClientRect();
    const isCut = (line) => {
      const text = new Range();
      text.selectNodeContents(line);
      const { top, bottom } = line.getBoundingClientRect();
      return top < box.top - 1 || bottom > box.bottom + 1 || text.getBoundingClientRect().right > box.right + 1;
    };
    const lines = [...body.querySelectorAll(".function")];
    return lines.length > 5 ? lines.filter(isCut).map((line) => line.textContent) : "no function";
  };
  for (const problem of await problemNames(page)) {
    for (const code of ["python", "cpp", "java", "javascript"]) {
      await set(page, { problem, code });
      expect.soft(await part(page, "code").locator(".body").evaluate(hiddenLines), `${problem} ${code}`).toEqual([]);
    }
  }
});

test("lines are named in the reader's language, and the end condition is in the code's", async ({ page, open }) => {
  await open("problem=permutations&step=3&lang=zh");
  const roles = await page.locator("[data-role]").evaluateAll((lines) => lines.map(({ dataset }) => dataset.role));
  expect(roles).toEqual(["结束条件", "选择列表", "做选择", "递归", "撤销选择"]);
  for (const [code, test] of Object.entries({
    python: "len(path) ==",
    cpp: "path.size() ==",
    javascript: "path.length ===",
  })) {
    await set(page, { code });
    await expect(part(page, "state")).toContainText(test);
    await expect(page.locator("[data-role=结束条件]")).toContainText(test);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  /** The visible texts whose letters are under 11 pixels, after any scaling of their drawing. */
  const smallPrint = (app) => {
    const hasText = (element) => [...element.childNodes].some((it) => it instanceof Text && it.data.trim());
    const size = (element) => Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    return [...app.querySelectorAll("*")]
      .filter((it) => hasText(it) && it.checkVisibility() && !it.closest(".visually-hidden") && size(it) < 10.95)
      .map((it) => `${it.getAttribute("class")} "${it.textContent.trim()}" ${size(it).toFixed(1)}`)
      .slice(0, 3);
  };

  test("no text is under 11 pixels, and the board and the tree get the whole width", async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open();
    for (const problem of await problemNames(page)) {
      await set(page, { problem, step: 20 });
      for (const [index, name] of ["tree", "board", "code", "stack", "results"].entries()) {
        await page.locator(".tab").nth(index).dispatchEvent("click");
        expect((await part(page, name).boundingBox()).width).toBeGreaterThan(340);
        expect.soft(await part(page, "player").evaluate(smallPrint), `${problem} ${name}`).toEqual([]);
      }
    }
  });

  test("each tab has its own scroll, and the examples are at hand", async ({ page, open, button }) => {
    await open("problem=sudoku&code=java&step=9");
    await expect(page.getByLabel("Examples")).toBeInViewport();
    await button("Code").tap();
    const scrollToEnd = (body) => Object.assign(body, { scrollTop: 9999 }).scrollTop;
    expect(await part(page, "code").locator(".body").evaluate(scrollToEnd)).toBeGreaterThan(0);
    await button("Board").tap();
    await expect(page.locator(".parts .path")).toBeInViewport({ ratio: 1 });
  });

  test("on its side it still reaches the code, the stack and the results", async ({ page, open, button }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await open("step=44");
    for (const [tab, content] of [
      ["Code", ".listing [aria-current]"],
      ["Call stack", ".frames li"],
      ["Results (1)", ".result"],
    ]) {
      await button(tab).tap();
      await expect(page.locator(content).first()).toBeInViewport();
    }
    await expect(button("Play")).toBeInViewport({ ratio: 1 });
  });
});

test("a tab opens its own panel in fast play", async ({ page, open, button }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open("n=12&speed=50&autoplay");
  for (const [tab, name] of [
    ["Code", "code"],
    ["Call stack", "stack"],
    ["Code", "code"],
    ["Tree", "tree"],
  ]) {
    await button(tab).click();
    await expect(page.locator(".column > *").first()).toHaveAttribute("part", name);
  }
});

test("a phone on its side shows the whole of the current node", async ({ page, open }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  for (const settings of [
    "problem=knapsack&compare=bound=none&step=20",
    "problem=subset-sum&mistake=no-undo&step=12",
    "problem=sudoku&step=10",
  ]) {
    await open(`${settings}&lang=zh`);
    await expect(page.locator(".node.current .halo").first(), settings).toBeInViewport({ ratio: 1 });
  }
});
