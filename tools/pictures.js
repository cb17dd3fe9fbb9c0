// Takes the pictures in docs/guides by following the guides' steps on the built page, in both languages.
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../tests/browser/support.js";
import { browserPath } from "./browser.js";

const LECTURE = "panels=settings,board,tree,sentence,controls";
const PERMUTATIONS = `problem=permutations&items=2,3,4&${LECTURE}`;
const SOLUTION = `def strings(n, path=""):
    if len(path) == n:
        return [path]
    results = []
    for bit in "01":
        if bit == "1" and path.endswith("1"):
            continue
        results += strings(n, path + bit)
    return results
`;

const coursePage = (
  lang,
  heading,
  text,
) => `<!doctype html><html lang="${lang}"><script src="backtrack-viz.js"></script>
  <body style="max-width:700px;margin:0 auto;font:17px sans-serif"><h2>${heading}</h2><p>${text}</p>
  <backtrack-viz problem="queens" n="4" step="44" panels="board, tree, sentence, controls" style="height:400px">`;

/** Each guide gets `say(english, chinese)`, which picks the text in the language of its pictures. */
const GUIDES = {
  async lecture({ open, shoot }) {
    await open(`${PERMUTATIONS}&step=37`);
    await shoot("tree");
    await open(`${PERMUTATIONS}&mistake=no-undo&step=13`);
    await shoot("bug");
    await open(`problem=combinations&n=5&k=4&compare=prune&step=999&${LECTURE}`);
    await shoot("comparison");
  },

  async "course-page"({ page, open, shoot, click, say, url }) {
    await page.setViewportSize({ width: 1024, height: 900 });
    await open("problem=queens&n=4&step=44");
    await click(say("Share", "分享"));
    await page.locator("summary").click();
    await page
      .locator(".sheet textarea")
      .first()
      .evaluate((link) => (link.value = link.value.replace(/^[^#]*/, "…")));
    await shoot("share", ".sheet");
    await page.setViewportSize({ width: 760, height: 540 });
    await page.goto(`${url}/${say("en", "zh")}`);
    await shoot("result");
  },

  async homework({ page, open, shoot, click, say }) {
    const field = (name) => page.getByLabel(name, { exact: true }).last();
    await page.setViewportSize({ width: 800, height: 760 });
    await open("problem=queens&n=5&step=3");
    await click(say("Teach", "教学工具"));
    await click(say("Make a tour", "制作导览"));
    await click(say("Add this step", "添加当前这一步"));
    await field(say("Note", "讲解")).fill(say("One queen is on the board.", "棋盘上已经有一个皇后。"));
    await field(say("Task", "任务")).selectOption("rejects");
    await shoot("editor", ".sheet");
    await click(say("Preview", "预览"));
    await page.setViewportSize({ width: 800, height: 560 });
    await shoot("question");

    await page.setViewportSize({ width: 1280, height: 740 });
    await open(new URLSearchParams({ problem: "python", source: SOLUTION, call: "n = 3" }));
    await click(say("Make an exercise", "出一道习题"));
    await field(say("Statement", "题目描述")).fill(
      say(
        "Return every string of n bits that has no two ones in a row.",
        "返回所有长度为 n 且没有两个相邻的 1 的 01 串。",
      ),
    );
    await field(say("Input 2", "第 2 组输入")).fill("n = 1");
    await field(say("Input 3", "第 3 组输入")).fill("n = 2");
    await click(say("Get the answers", "算出答案"));
    await click(say("Make the exercise", "生成习题"));
    await page.locator(".cm-content", { hasText: "solve" }).fill(SOLUTION.replace("endswith", "startswith"));
    await click(say("Check", "检查"));
    await page.locator(".node").first().waitFor();
    await shoot("verdict");
  },
};

const server = await serve("dist", {
  "/en": coursePage("en", "Week 6: backtracking", "Step back from this solution. Which queen is lifted first?"),
  "/zh": coursePage("zh", "第六周：回溯法", "从这个解往回走。哪个皇后最先被拿起？"),
});
const browser = await chromium.launch({ executablePath: browserPath() });
try {
  for (const lang of ["en", "zh"]) {
    for (const [guide, follow] of Object.entries(GUIDES)) {
      const page = await browser.newPage({ viewport: { width: 1024, height: 560 }, reducedMotion: "reduce" });
      const session = await page.context().newCDPSession(page);
      const open = async (settings) => {
        await page.goto("about:blank");
        await page.goto(`${server.url}/backtrack-viz.html#${settings}&lang=${lang}`);
      };
      // Playwright cannot write WebP, which is smaller than PNG.
      const shoot = async (name, selector = "html") => {
        await page.locator("backtrack-viz").evaluate((player) => player.ready);
        await page.mouse.move(0, 0);
        await page.waitForTimeout(300);
        const clip = { ...(await page.locator(selector).boundingBox()), scale: 1 };
        const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 80, clip });
        writeFileSync(`docs/guides/pictures/${guide}-${name}.${lang}.webp`, data, "base64");
      };
      const click = (name) => page.getByRole("button", { name, exact: true }).click();
      const say = (english, chinese) => (lang === "en" ? english : chinese);
      await follow({ page, open, shoot, click, say, url: server.url });
      await page.close();
    }
  }
} finally {
  await browser.close();
  server.close();
}
