import { expect, test } from "./support.js";

const AUSTRALIA = "WA, Q, V, NT, NSW, SA, T, WA-NT-Q-NSW-V-SA-WA, SA-NT, SA-Q, SA-NSW";
const MAP = `problem="coloring" edges="${AUSTRALIA}"`;

/** Settings, the sentence, and how many values are drawn as struck, restored and emptied. */
const MOMENTS = [
  ['propagate="forward" step="2"', "place a queen in row 0, column 0. That strikes out 6 squares.", [6, 0, 0]],
  ['propagate="forward" step="4"', "Reject row 1, column 2: row 2 would have no square left.", [2, 0, 1]],
  ['propagate="forward" step="9" lang="zh"', "拿走第 1 行第 3 列的皇后。恢复 2 个格子。", [0, 2, 0]],
  ['test="late" step="4"', "Choose: place a queen in row 1, column 0.", [0, 0, 0]],
  [`${MAP} propagate="arc" step="2"`, "give WA colour 1. That strikes out 2 options.", [2, 0, 0]],
  [`${MAP} order="fewest" step="4"`, "Reject colour 1 for NT: its neighbour WA has it.", [0, 0, 0]],
  ['problem="sudoku" grid="1..2...........3" propagate="arc" step="2"', "write 3 in row 0, column 1.", [12, 0, 0]],
];

for (const [settings, sentence, counts] of MOMENTS) {
  test(`the sentence and the picture agree: ${settings}`, async ({ page, host }) => {
    await host(`<backtrack-viz ${settings}></backtrack-viz>`);
    await expect(page.locator("[part~=sentence]")).toContainText(sentence);
    const drawn = [".value.struck", ".value.restored", ".emptied"].map((look) => page.locator(look).count());
    expect(await Promise.all(drawn)).toEqual(counts);
  });
}

test("a screen reader is told the values that are left", async ({ page, host }) => {
  await host(`<backtrack-viz propagate="forward" step="2"></backtrack-viz>
    <backtrack-viz ${MAP} propagate="forward" step="2"></backtrack-viz>`);
  const [board, map] = [0, 1].map((index) => page.locator("[part~=board] > svg").nth(index));
  await expect(board).toHaveAttribute(
    "aria-label",
    /left for row 1: 2, 3; left for row 2: 1, 3; left for row 3: 1, 2$/,
  );
  await expect(map).toHaveAttribute("aria-label", /left for NT: 2, 3; left for NSW: 1, 2, 3/);
});

test("a phone, which has no room for the menu, says that propagation is on", async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open("n=5&propagate=forward");
  await expect(page.locator(".reading")).toHaveText("propagation · forward checking");
  await open("n=5");
  await expect(page.locator(".reading")).toHaveCount(0);
});
