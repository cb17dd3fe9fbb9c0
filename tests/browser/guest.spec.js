import { allReady, expect, expectStep, fileUrl, jump, pickProblem, stepOf, test } from "./support.js";

const PLAYER = "<backtrack-viz></backtrack-viz>";
const background = (page) => page.locator(".app").evaluate((app) => getComputedStyle(app).backgroundColor);

test("twenty players share one engine, stay independent and leave the host alone", async ({ page, host }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiate = (...args) => ++window.instances && instantiate(...args);
  });
  const server = await host(`${PLAYER.repeat(20)}<script src="/backtrack-viz.js"></script>`);
  await jump(page.locator("backtrack-viz").nth(3), "Next solution");
  const steps = await page.locator("backtrack-viz").evaluateAll((players) => players.map((player) => player.step));
  expect(steps).toEqual(Array.from({ length: 20 }, (_, index) => (index === 3 ? 44 : 0)));
  const traces = () => [
    instances,
    location.hash,
    document.title,
    document.styleSheets.length,
    document.adoptedStyleSheets.length,
  ];
  expect(await page.evaluate(traces)).toEqual([1, "", "Course", 0, 0]);
  expect(server.requests.filter((url) => !["/", "/blank", "/backtrack-viz.js"].includes(url))).toEqual([]);
});

test("attributes take effect at once, and errors are events", async ({ host, player }) => {
  await host(PLAYER);
  const seen = await player.evaluate(async (element) => {
    const seen = [];
    element.addEventListener("error", ({ detail }) => seen.push(detail.setting));
    for (const [name, value] of Object.entries({ problem: "permutations", items: "a b", step: 4 }))
      element.setAttribute(name, value);
    await element.ready;
    seen.push(element.state.path);
    element.next();
    seen.push(element.step);
    element.setAttribute("theme", "dark");
    await element.ready;
    seen.push(element.step);
    element.setAttribute("check", "sets");
    await element.ready;
    return seen;
  });
  expect(seen).toEqual([["a"], 5, 5, "check"]);
});

test("it follows the host's dark mode, language and colours, and ignores its text styles", async ({ page, host }) => {
  const hostile =
    "<style>html{font-size:62.5%}*{font:40px serif;color:red;letter-spacing:9px;text-transform:uppercase}</style>";
  await host(`${hostile}<div lang="zh-CN">${PLAYER}</div>`);
  await expect(page.getByRole("button", { name: "播放" })).toHaveCSS("font-size", "15px");
  await expect(page.locator(".sentence")).toHaveCSS("letter-spacing", "normal");
  expect(await background(page)).toBe("rgb(255, 255, 255)");
  await page.addStyleTag({ content: "html{color-scheme:dark}" });
  expect(await background(page)).toBe("rgb(20, 24, 31)");
  await page.addStyleTag({
    content: "backtrack-viz{--bv-background:#000}backtrack-viz::part(sentence){font-style:italic}",
  });
  expect(await background(page)).toBe("rgb(0, 0, 0)");
  await expect(page.locator(".sentence")).toHaveCSS("font-style", "italic");
});

test("keys are ours only while focused, and the wheel is always the page's", async ({ page, host, player }) => {
  await host(`${PLAYER}<div style="height:3000px"></div><script>keys=[];onkeydown=(e)=>void keys.push(e.key)</script>`);
  await page.keyboard.press("n");
  await page.locator(".picture").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Escape");
  await page.keyboard.press("p");
  expect([await stepOf(player), await page.evaluate(() => keys)]).toEqual([1, ["n", "p"]]);
  await page.locator(".viewport").hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test("it survives being hidden, moved and removed", async ({ page, host, player, button }) => {
  await host(`<div hidden><backtrack-viz step="9" nodes="choice" future></backtrack-viz></div><main></main>`);
  await player.evaluate((element) => document.querySelector("main").append(element));
  await expect(page.locator(".node:not(.rejected)")).toHaveCount(17);
  await player.evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    document.body.append(element);
  });
  await button("Next step").click();
  await expectStep(player, 10);
});

test("autoplay waits to be seen, and a loop repeats its range", async ({ page, host, player }) => {
  await host(
    `<div style="height:3000px"></div><backtrack-viz autoplay speed="8" step="10" loop="10-14"></backtrack-viz>`,
  );
  await player.evaluate((element) => {
    window.steps = [];
    element.addEventListener("step", ({ detail }) => steps.push(detail.step));
  });
  await page.waitForTimeout(300);
  await expectStep(player, 10);
  await player.scrollIntoViewIfNeeded();
  await page.waitForFunction(() => steps.filter((step) => step === 14).length > 2);
  expect(await page.evaluate(() => [Math.min(...steps), Math.max(...steps)])).toEqual([10, 14]);
});

test("the layout fits any container, and panels picks its parts", async ({ page, host, player, button }) => {
  await host(`<backtrack-viz problem="combinations" step="20"></backtrack-viz>`);
  for (const width of [320, 480, 600, 900, 1100, 1340]) {
    await player.evaluate((element, width) => element.style.setProperty("width", `${width}px`), width);
    const strays = () =>
      page
        .locator(".app :is(button, select, input, .timeline):visible")
        .evaluateAll(
          (controls, width) =>
            controls.filter((it) => it.getBoundingClientRect().right > width + 9 && !it.closest(".tabs")).length,
          width,
        );
    await expect.poll(strays).toBe(0);
  }
  await player.evaluate((element) => element.setAttribute("panels", "tree, controls"));
  await expect(page.locator(".picture, .panel, .header")).toHaveCount(0);
  await button("Full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.localName)).toBe("backtrack-viz");
});

test("a sandboxed iframe works, reports its height, and fits a fixed one", async ({ page, host }) => {
  const listen = "<script>onmessage = ({ data }) => (window.message = data)</script>";
  await host(
    `${listen}<iframe sandbox="allow-scripts" width="640" height="420" src="/backtrack-viz.html#n=5"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await jump(frame, "Next solution");
  await expect(frame.locator(".sentence")).toHaveText("Solution 1: record [0, 2, 4, 1, 3].");
  await expect(frame.getByRole("slider")).toBeInViewport({ ratio: 1 });
  expect(await frame.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([640, 420]);
  await expect.poll(() => page.evaluate(() => window.message?.subject)).toBe("lti.frameResize");
  expect(await page.evaluate(() => message.height)).toBeGreaterThan(600);
});

test("a strict Content-Security-Policy is enough", async ({ page, host }) => {
  await host(PLAYER, { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" });
  await pickProblem(page, "permutations");
  await jump(page, "Next solution");
  await expect(page.locator(".sentence")).toHaveText("Solution 1: record [1, 2, 3].");
  await expect(page.locator(".app")).toHaveCSS("display", "flex");
});

test("blocked WebAssembly is explained in words", async ({ page, host, problems }) => {
  await host(PLAYER, { "content-security-policy": "default-src 'self'" });
  await expect(page.getByRole("alert")).toContainText("wasm-unsafe-eval");
  problems.length = 0;
});

test("the one-file page opens from disk", async ({ page, player }) => {
  await page.goto(`${fileUrl("dist/backtrack-viz.html")}?n=6&step=30`);
  await allReady(page);
  await expectStep(player, 30);
});
