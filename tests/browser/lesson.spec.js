import { allReady, expect, fileUrl, test, violations } from "./support.js";

/** What the notes of each chapter say its player is showing: the latest event, and the path. */
const MOMENTS = [
  ["return []", "recurse [2]", "choose 3 [2,3]", "solution [2,3,4]", "undo 3 [2]", "recurse [3]"],
  [
    "reject 3 [2,3]",
    "reject 3 [2,3]",
    "reject 4 [2,3,4]",
    "solution [2,4,3]",
    "choose 3 [3]",
    "solution [4,3]",
    "recurse [f,k,i,j,l,c,d,h,a,e,b]",
    "solution [1,3,4]",
  ],
  ["recurse [2]", "solution [2,2]", "reject 2 [1]", "recurse [2,3]", "recurse []"],
  ["recurse [0]", "reject 1 [0,2]", "reject 1 [0,2]", "reject 1 [0,2]", "return []", "recurse []"],
  [
    "reject take 1 [take 0]",
    "solution [take 0,skip 1,skip 2]",
    "recurse [skip 0]",
    "reject skip 1 [skip 0]",
    "recurse []",
  ],
  ["recurse []", "choose 0 [0]", "reject 2 [0]", "reject 0 []", "recurse [1,4,0]"],
  ["return []", "return []", "return []", "return []", "recurse []"],
];

for (const [lang, heading, width] of [
  ["en", "Backtracking, one step at a time", 1366],
  ["zh", "一步一步学回溯", 375],
]) {
  test(`the lesson in ${lang} is offered to a newcomer, and each stop is on its step`, async ({ page, open }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await open(`lang=${lang}`);
    await page.locator("a.offer").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await page.setViewportSize({ width, height: 768 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.waitForLoadState();
    await allReady(page);
    const moments = await page.locator("backtrack-viz").evaluateAll((players) =>
      Promise.all(
        players.map(async (player) => {
          const seen = [];
          for (const index of [...player.querySelectorAll("li")].keys()) {
            await player.showStop(index);
            const { event, path } = player.state;
            const alert = player.shadowRoot.querySelector(".alert").textContent;
            seen.push(alert || [event?.kind ?? [], event?.choice ?? [], `[${path}]`].flat().join(" "));
          }
          return seen;
        }),
      ),
    );
    expect(moments).toEqual(MOMENTS);
    await expect(page.locator(`.app[lang=${lang}] :is(.stop-content form, .practising)`)).toHaveCount(MOMENTS.length);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await violations(page)).toEqual([]);
    expect(requests.filter((url) => !url.startsWith(fileUrl(".")))).toEqual([]);
  });
}
