// What a handout looks like on paper.
import { expect, fileUrl, save, test } from "./support.js";
import { makeTour } from "./touring.js";

/** Runs in the page, on a figure: its calls, and the size in points at which its smallest text prints. */
function printed(image) {
  const holder = document.createElement("div");
  const root = document.body.appendChild(holder).attachShadow({ mode: "open" });
  root.innerHTML = decodeURIComponent(image.src.replace(/^.*?,/, ""));
  const scale = image.width / root.firstElementChild.width.baseVal.value;
  const sizes = [...root.querySelectorAll("text")]
    .filter((text) => text.textContent.trim())
    .map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);
  const blanks = [...root.querySelectorAll(".node.future")];
  const seen = {
    points: 0.75 * scale * Math.min(...sizes),
    places: [...root.querySelectorAll(".node")].map((node) => node.getAttribute("transform")),
    blanks: blanks.length,
    givenAway: blanks.filter((node) => node.textContent.trim() || node.querySelector(".star, .item")).length,
  };
  holder.remove();
  return seen;
}

async function openHandout(page, info) {
  await page.goto(fileUrl(await save(page, "Handout to print: HTML", info)));
  await page.setViewportSize({ width: 720, height: 1000 });
}

test("no tree prints under 7 points", async ({ page }, info) => {
  await makeTour(page, [
    ["problem=permutations&items=2,3,5,4&step=382", "Whole"],
    ["n=8&step=900", "Folded"],
    ["n=6&open=all&step=1000", "Larger than a page"],
    ["problem=combinations&n=5&k=4&compare=prune&step=50", "Compared"],
  ]);
  await openHandout(page, info);
  const trees = await page.locator("img.tree").all();
  expect(trees.length).toBeGreaterThanOrEqual(4);
  for (const tree of trees) expect((await tree.evaluate(printed)).points).toBeGreaterThan(7);
});

for (const [settings, step, until] of [
  ["problem=permutations", 5, 30],
  ["problem=knapsack", 0, undefined],
  ["n=8", 40, 260],
]) {
  test(`a practice sheet of ${settings} has a blank for each call of its task, as its key has`, async ({
    page,
  }, info) => {
    await makeTour(page, [[`${settings}&step=${step}`, "Fill", "practice"]]);
    if (until) await page.getByLabel("Up to step").fill(String(until));
    await page.keyboard.press("Tab");
    const moves = await page.evaluate(
      async ([settings, step, until = Infinity]) => {
        const run = await BacktrackViz.search(Object.fromEntries(new URLSearchParams(settings)));
        await run.seek(step);
        let count = 0;
        for (const event of run) {
          if (event.step > until) break;
          if (event.kind === "choose") count++;
        }
        return count;
      },
      [settings, step, until],
    );
    await openHandout(page, info);
    const [sheet, key] = await Promise.all(
      [0, 1].map((list) => page.locator("ol").nth(list).locator("img.tree").first().evaluate(printed)),
    );
    expect(sheet).toMatchObject({ blanks: moves, givenAway: 0, places: key.places });
    expect(key.blanks).toBe(0);
  });
}
