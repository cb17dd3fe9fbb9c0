import { allReady, expect, fileUrl, test, violations } from "./support.js";

/** What the prose says each player is showing: the latest event, and the path. */
const MOMENTS = [
  "return []",
  "choose 3 [2,3]",
  "reject 3 [2,3]",
  "reject 3 [2,3]",
  "choose 3 [3]",
  "solution [4,3]",
  "recurse [2]",
  "solution [2,2]",
  "reject 1 [0,2]",
  "reject 1 [0,2]",
  "reject 1 [0,2]",
  "reject 4 [2,3,4]",
  "solution [2,4,3]",
  "recurse [f,k,i,j,l,c,d,h,a,e,b]",
  "recurse [2,3]",
  "recurse []",
];

for (const [lang, heading, width] of [
  ["en", "Backtracking, one step at a time", 1366],
  ["zh", "一步一步学回溯", 375],
]) {
  test(`the lesson in ${lang} opens from the page, offline, with each player on its step`, async ({ page, open }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await open(`lang=${lang}`);
    await page.locator("a.lesson").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await page.setViewportSize({ width, height: 768 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.waitForLoadState();
    await allReady(page);
    const moments = await page
      .locator("backtrack-viz")
      .evaluateAll((players) =>
        players.map(({ state: { event, path } }) => [event.kind, event.choice ?? [], `[${path}]`].flat().join(" ")),
      );
    expect(moments).toEqual(MOMENTS);
    await expect(page.locator(`.app[lang=${lang}]`)).toHaveCount(MOMENTS.length);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await violations(page)).toEqual([]);
    expect(requests.filter((url) => !url.startsWith(fileUrl(".")))).toEqual([]);
  });
}
