// The tree as a textbook draws it: on screen, pointed at, and taken away.
import { readFileSync } from "node:fs";
import { expect, expectStep, fileUrl, openMore, save, test } from "./support.js";

const END = "step=99999";
const REPEATS = `problem=permutations&items=1,2,2&${END}`;

/** What the nodes say, each with its parts joined by spaces. */
const textsOf = (nodes) =>
  nodes.evaluateAll((all) =>
    all.map((node) => [...node.querySelectorAll("text")].map((it) => it.textContent).join(" ")),
  );

test("nodes show the state, edges the choice, and levels a caption", async ({ page, open }) => {
  await open(`problem=parentheses&${END}`);
  await expect(page.locator(".node.solved .state")).toHaveText(["((()))", "(()())", "(())()", "()(())", "()()()"]);
  await open("step=44");
  await expect(page.locator(".levels text")).toHaveText(["row 0", "row 1", "row 2", "row 3"]);
  await expect(page.locator(".node.solved .pieces")).toHaveAttribute("d", "M150 50h0M350 150h0M50 250h0M250 350h0");
  await expect(page.locator(".node.path .label")).toHaveText(["1", "3", "0", "2"]);
  await open("problem=subset-sum&step=6");
  expect((await textsOf(page.locator(".node.path"))).at(-1)).toBe("2 3 sum 5");
  await expect(page.locator(".node.rejected .note")).toHaveText("10 > 8");
  await open("problem=coloring&nodes=state&step=6&lang=zh");
  await expect(page.locator(".levels text")).toHaveText(["A", "B"]);
  const fills = await page.locator(".node.current .tile").evaluateAll((all) => all.map(({ style }) => style.fill));
  expect(new Set(fills.filter(Boolean)).size).toBe(2);
});

test("each kind of cut has its mark and its line in the legend, and equal items have primes", async ({
  page,
  open,
}) => {
  await open(`${REPEATS}&cuts=all`);
  await expect(page.locator(".legend li")).toHaveText(["already on this branch", "repeat on this level", "solution"]);
  const shape = (selector) => page.locator(selector).first().getAttribute("d");
  for (const mark of ["used", "repeat"])
    expect(await shape(`.node .cut.${mark}`)).toBe(await shape(`.legend .cut.${mark}`));
  expect(await shape(".cut.used")).not.toBe(await shape(".cut.repeat"));
  expect(await textsOf(page.locator(".node.solved"))).toEqual(["1 2 2′", "2 1 2′", "2 2′ 1"]);
});

test("a routine rejection shows while its call is current or pointed at, and `cuts` overrides that", async ({
  page,
  open,
}) => {
  const used = page.locator(".node .cut.used");
  await open("problem=permutations&step=4");
  await expect(used).toHaveCount(1);
  await open(`problem=permutations&${END}`);
  await expect(used).toHaveCount(0);
  await page.locator(".node").nth(2).hover();
  await expect(used).toHaveCount(2);
  await open(`problem=permutations&cuts=all&${END}`);
  await expect(used).toHaveCount(15);
  await open(`${REPEATS}&cuts=none`);
  await expect(page.locator(".node.rejected")).toHaveCount(0);
});

test("`direction` sets the way that the tree grows", async ({ page, open }) => {
  const corners = () => Promise.all([0, 1].map((index) => page.locator(".node .halo").nth(index).boundingBox()));
  await open(`problem=subsets&direction=down&${END}`);
  let [root, child] = await corners();
  expect(child.y).toBeGreaterThan(root.y + root.height);
  await open(`problem=subsets&direction=right&${END}`);
  [root, child] = await corners();
  expect(child.x).toBeGreaterThan(root.x + root.width);
});

test("nodes and future are set from the View menu, and nothing jumps", async ({ page, open, button }) => {
  await open("problem=subsets&step=5");
  const nodes = page.locator(".node");
  const places = () => nodes.evaluateAll((all) => all.map((node) => node.getAttribute("transform")));
  await expect(nodes).toHaveCount(2);
  const early = await places();
  await button("View").click();
  await page.getByLabel("Outline the unexplored part").check();
  await expect(page.locator(".node.future")).toHaveCount(6);
  const outlined = await places();
  expect(outlined.slice(0, 2)).toEqual(early);
  await page.keyboard.press("Escape");
  await page.keyboard.press("End");
  await expect(page.locator(".node.solved")).toHaveCount(8);
  expect(await places()).toEqual(outlined);
  await button("View").click();
  await page.getByLabel("Nodes show").selectOption("choice");
  await expect(nodes.locator(".state")).toHaveText(["1", "2", "3", "3", "2", "3", "3"]);
  await expect(page).toHaveURL(/future=true/);
  await expect(page).toHaveURL(/nodes=choice/);
});

test("opened folds are part of a link, and go with their search", async ({ page, open, button }) => {
  await open(`n=8&nodes=choice&cuts=all&open=none&${END}`);
  await page.locator(".fold").nth(2).click();
  await expect(page).toHaveURL(/open=2(&|$)/);
  await button("中文").click();
  await expect(page).toHaveURL(/lang=zh/);
  await open(new URL(page.url()).hash.slice(1));
  await expect(page.locator(".node")).toHaveCount(17);
  await page.getByLabel("n", { exact: true }).fill("7");
  await expect(page).toHaveURL(/n=7/);
  await expect(page).not.toHaveURL(/open/);
  await open("open=some");
  await expect(page.getByRole("alert")).toContainText("all, none");
});

test("the mouse and the keyboard point at nodes", async ({ page, open, player }) => {
  await open(REPEATS);
  const tip = page.getByRole("tooltip");
  await page.locator(".node.solved .state").last().hover();
  await expect(tip).toHaveText("Path [2, 2′, 1] · Solution 3");
  await page.mouse.move(0, 0);
  await expect(tip).toHaveCount(0);

  await open(`${REPEATS}&cuts=all&direction=down`);
  await page.getByRole("button", { name: "Explore the tree" }).focus();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(tip).toHaveText("Path [1]");
  await page.keyboard.press("ArrowDown");
  await expect(tip).toContainText("Reject 1");
  const sentence = await tip.textContent();
  await page.keyboard.press("Enter");
  await expectStep(player, 4);
  await expect(page.locator(".sentence")).toHaveText(sentence);
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 375, height: 760 }, hasTouch: true, isMobile: true });

  test("a first tap explains, and a second goes there", async ({ page, open, player, button }) => {
    await open("problem=subsets&step=9");
    await button("Tree").tap();
    const node = page.locator(".node .state").first();
    await node.tap();
    await expect(page.getByRole("tooltip")).toHaveText("Path [1] · Solution 2");
    await expectStep(player, 9);
    await node.tap();
    await expectStep(player, 5);
  });
});

test("zooming in brings states back, and zooming out takes them away", async ({ page, open, button }) => {
  await open(`problem=permutations&items=abcde&open=all&${END}`);
  const states = page.locator(".node .state");
  const zoomUntil = (name, hasStates) =>
    expect(async () => {
      await button(name).click();
      expect((await states.count()) > 0).toBe(hasStates);
    }).toPass({ intervals: [50], timeout: 15_000 });
  await zoomUntil("Zoom out", false);
  await zoomUntil("Zoom in", true);
});

test("an exported tree has a title, its inputs and a legend, and no cursor", async ({
  page,
  open,
  button,
}, testInfo) => {
  await open("problem=permutations&items=1,2,2&step=20");
  await button("Share").click();
  const paths = [await save(page, "Tree as shown: SVG", testInfo), await save(page, "Whole tree: SVG", testInfo)];
  await expect(page.locator(".node.current")).toHaveCount(1);
  for (const [index, path] of paths.entries()) {
    await page.goto(fileUrl(path));
    await expect(page.locator(".heading")).toHaveText("Permutations");
    await expect(page.locator(".aside").first()).toHaveText(`items = [1, 2, 2]${index ? "" : " · step 20"}`);
    await expect(page.getByText("solution", { exact: true })).toBeInViewport();
    await expect(page.locator(".node.solved")).toHaveCount(index ? 3 : 1);
    await expect(page.locator(".current")).toHaveCount(0);
    const strokes = await page
      .locator(".node:not(.path) .halo")
      .evaluateAll((all) => all.map((it) => getComputedStyle(it).strokeOpacity));
    expect(new Set(strokes)).toEqual(new Set(["0"]));
  }
});

test("both sides of a comparison are in one figure", async ({ page, open, button }, testInfo) => {
  await open("problem=combinations&n=5&k=4&compare=prune");
  await button("Share").click();
  await page.goto(fileUrl(await save(page, "Whole tree: SVG", testInfo)));
  await expect(page.locator(".heading")).toHaveText([/^A · no pruning/, /^B · pruning/]);
  await expect(page.locator(".node:not(.rejected)")).toHaveCount(31 + 15);
  expect((await textsOf(page.locator(".node.solved"))).filter((text) => text === "2 3 4 5")).toHaveLength(2);
});

/** Runs in the page, whose decoder needs a secure context: for each frame, its duration and the blank pixels round its sentence. */
async function decodeGif(bytes) {
  const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const frames = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const context = new OffscreenCanvas(image.displayWidth, 80).getContext("2d");
    context.drawImage(image, 0, 80 - image.displayHeight);
    const foot = new Uint32Array(context.getImageData(0, 0, image.displayWidth, 80).data.buffer);
    frames.push({ paper: foot.filter((pixel) => pixel === 0xffffffff).length, milliseconds: image.duration / 1000 });
    image.close();
  }
  return frames;
}

test("a GIF has a frame for each step of its range", async ({ page, host, player, button }, testInfo) => {
  await host(`<backtrack-viz step="20" speed="4"></backtrack-viz>`);
  await button("Share").click();
  await openMore(page);
  const pick = async (first, last) => {
    await page.getByRole("textbox", { name: "First step" }).fill(first);
    await page.getByRole("textbox", { name: "Last step" }).fill(last);
  };
  for (const [first, last, message] of [
    ["100", "113", "past the last step"],
    ["1.5", "4", "rising order"],
    ["9", "3", "rising order"],
    ["0", "300", "at most 300 frames"],
  ]) {
    await pick(first, last);
    await button("Animation of steps: GIF").click();
    await expect(page.getByRole("status")).toContainText(message);
  }
  await pick("４０", "44");
  const bytes = readFileSync(await save(page, "Animation of steps: GIF", testInfo));
  const frames = await page.evaluate(decodeGif, [...bytes]);
  expect(frames.map(({ milliseconds }) => milliseconds)).toEqual([250, 250, 250, 250, 2500]);
  const paper = frames.map((frame) => frame.paper);
  expect(new Set(paper).size).toBe(5);
  // The last sentence is the shortest, and those before it leave no ghost.
  expect(paper.at(-1)).toBe(Math.max(...paper));
  await expectStep(player, 20);
  await expect(page.locator(".node.solved")).toHaveCount(0);
});

/** Two bits, drawn by this `node` function. */
const bits = (name, node) => `<script>
  BacktrackViz.define("${name}", { choices: () => [0, 1], isSolution: (path) => path.length === 2, node: ${node} });
</script><backtrack-viz problem="${name}" step="999" panels="tree" style="height:600px"></backtrack-viz>`;

test("a defined problem gives its nodes text, a note, a level or a grid", async ({ page, host }) => {
  await host(
    bits("text", `(path) => ({ state: "<" + path.join("") + ">", note: path.length, level: "bit " + path.length })`),
  );
  await expect(page.locator(".node.solved .state")).toHaveText(["<00>", "<01>", "<10>", "<11>"]);
  await expect(page.locator(".node .note").first()).toHaveText("0");
  await expect(page.locator(".levels text")).toHaveText(["bit 0", "bit 1"]);
  await host(bits("grid", `(path) => ({ state: ["x.", [path[0], path[1]]] })`));
  await expect(page.locator(".node.solved").nth(1).locator(".written")).toHaveText(["x", "0", "1"]);
  await expect(page.locator(".levels text")).toHaveText(["choice 1", "choice 2"]);
});

test("a bad answer from node is named", async ({ page, host }) => {
  const answers = [
    [`() => "text"`, /node\(\) at path \[\]: it must return/],
    ["(path) => ({ state: path })", /node\(\) at path \[0\]: it must return/],
    [`() => ({ state: ["x".repeat(33)] })`, /at most 32 rows/],
    ["(path) => (path.length ? path.missing.part : {})", /node\(\) at path \[0\]: .*undefined/],
    [`async () => ({ state: "x" })`, /node\(\) at path \[\]: .*(async|[Pp]romise)/],
  ];
  await host(answers.map(([node], index) => bits(`bad${index}`, node)).join(""));
  await expect(page.getByRole("alert")).toHaveText(answers.map(([, message]) => message));
});

test("a tree that cannot fit folds what is finished, and ends on the paths to its solutions", async ({
  page,
  open,
}) => {
  await open("n=8&step=3000");
  await expect(page.locator(".node .fold").first()).toBeVisible();
  await expect(page.locator(".node.path").first()).toBeInViewport();
  await open(`n=8&limit=1&${END}`);
  await expect(page.locator(".node.solved")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".crowd")).toHaveCount(0);
});
