import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { allReady, expect as base, fileUrl, pickProblem, test, violations } from "../../../tests/browser/support.js";
import { PROBLEMS } from "../../../tests/listings/cases.js";

/** Python takes a while to start. */
const expect = base.configure({ timeout: 45_000 });

const DEFINITION = `class Solution:
    def permute(self, nums):
        results, path = [], []
        def backtrack():
            if len(path) == len(nums):
                results.append(path[:])
                return
            for x in nums:
                if x not in path:
                    path.append(x)
                    backtrack()
                    path.pop()
        backtrack()
        return results
`;
const CALL = "Solution().permute([1, 2, 3])";
const PERMUTE = `${DEFINITION}${CALL}\n`;
const READS = `${DEFINITION}Solution().permute(list(range(int(input()))))\n`;
const CRASHES = PERMUTE.replace("results.append(path[:])", "results.append(1 / 0)");
const COMMENTS = "# 全排列: 1 + 1 & 100%\n".repeat(24);
/** Links as people have stored them. They must always open. */
const STORED = JSON.parse(readFileSync("programs/tests/browser/links.json", "utf8"));
const CLEAN = "No hint was found. That does not show that the program is right.";

const query = (settings) => new URLSearchParams({ problem: "python", ...settings }).toString();
const packedQuery = (content) => query({ packed: deflateSync(content).toString("base64url") });
const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const editor = (page) => page.locator(".cm-content");
const expectStep = (player, step) => expect(player).toHaveJSProperty("step", step);
const solutions = (player) => player.evaluate((it) => it.seek(Infinity).then(() => it.state.counts.solutions));

async function paste(page, code) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

async function run(page) {
  const button = page.getByRole("button", { name: "Run", exact: true });
  await button.click();
  await expect(button).toBeVisible();
}

test.describe("input and call", () => {
  test("the input box opens for code that reads, and a run that lacks input asks for it", async ({
    page,
    open,
    player,
  }) => {
    await open(query({ source: PERMUTE }));
    await expect(editor(page)).toBeVisible();
    await expect(box(page, "Input")).toHaveCount(0);
    await paste(page, READS);
    await expect(box(page, "Input")).toBeVisible();
    await run(page);
    await expect(player.locator(".hint")).toContainText("more input than the Input box holds");
    await expect(box(page, "Input")).toBeFocused();
    await page.keyboard.type("3\n");
    await page.keyboard.press("ControlOrMeta+Enter");
    await expect(player.locator(".hints")).toHaveText(CLEAN);
    expect(await solutions(player)).toBe(6);

    await expect(page).toHaveURL(/input=3%0A/);
    await page.reload();
    await expect(box(page, "Input")).toHaveValue("3\n");
  });

  test("the offered call gives way to a judge's example, and the code stays", async ({ page, open, player }) => {
    await open(query({ source: DEFINITION }));
    await run(page);
    await expect(box(page, "Call")).toHaveValue("Solution().permute(nums)");
    await page.keyboard.insertText("nums =\n[1,2]");
    await expect(player).toHaveAttribute("call", "nums =\n[1,2]");
    await page.keyboard.press("Enter");
    await expect(player.locator(".hints")).toHaveText(CLEAN);
    expect(await solutions(player)).toBe(2);
    await expect(player).toHaveAttribute("source", DEFINITION);

    await box(page, "Call").fill("Solution().permute(missing)");
    await run(page);
    await expect(player.locator(".hint")).toContainText("In the call: NameError");
    await expect(box(page, "Call")).toHaveAttribute("aria-invalid", "true");
    await box(page, "Call").fill("");
    await expect(player).not.toHaveAttribute("call");
    await expect(box(page, "Call")).toHaveValue("");
  });

  test("a tag gives them, a reload keeps the reader's, and other problems go without", async ({
    page,
    host,
    player,
    button,
  }) => {
    await host(`<backtrack-viz problem="python" source="${DEFINITION}" input="1" call="${CALL}"></backtrack-viz>`);
    await expect(box(page, "Call")).toHaveValue(CALL);
    await box(page, "Input").fill('<b>"2"');
    await page.reload();
    await expect(box(page, "Input")).toHaveValue('<b>"2"');
    await button("Share").click();
    await expect(player.locator(".snippet textarea").nth(1)).toHaveValue(/ input="&#60;b&#62;&#34;2&#34;" call="Sol/);
    await page.keyboard.press("Escape");
    await pickProblem(page, "queens");
    await expect(player).not.toHaveAttribute("input");
    await pickProblem(page, "python");
    await expect(box(page, "Input")).toHaveValue('<b>"2"');
  });

  test("what was printed before a crash is shown", async ({ page, open, player }) => {
    await open(query({ source: 'print("<b>so far</b>")\n1 / 0' }));
    await run(page);
    await expect(player.locator(".hint")).toContainText("Line 2: ZeroDivisionError");
    await expect(player.locator(".printed pre")).toHaveText("<b>so far</b>");
  });
});

test.describe("from one run to the next", () => {
  test("a run opens on the link's step, and otherwise on its error", async ({ page, open, player, button }) => {
    await open(query({ source: CRASHES, step: 3, lang: "zh" }));
    await button("English").click();
    await run(page);
    await expect(player.locator(".hint")).toContainText("ZeroDivisionError");
    await expectStep(player, 3);

    await paste(page, `${CRASHES}\n`);
    await run(page);
    await expect.poll(() => player.evaluate((it) => it.step)).toBeGreaterThan(3);
    const step = await player.evaluate((it) => it.step);
    await player.evaluate((it) => it.seek(0));
    await button("Show").first().click();
    await expectStep(player, step);
  });

  test("changed code keeps no step, hint or fold", async ({ page, open, player }) => {
    await open(query({ source: PERMUTE.replace("path.pop()", "pass"), step: 4, open: "1" }));
    await run(page);
    await expect(player.locator(".hint")).toContainText("is not undone");
    await expect(page).toHaveURL(/step=4/);
    await paste(page, PERMUTE);
    await expect(player.locator(".hints")).toHaveText("");
    await expect(page).toHaveURL(/path\.pop/);
    expect(page.url()).not.toMatch(/step=|open=/);
    await run(page);
    await expect(player.locator(".hints")).toHaveText(CLEAN);
    await expectStep(player, 0);
  });

  test("a new call from the page takes the run away, and runs nothing", async ({ page, open, player }) => {
    await open(query({ source: DEFINITION, call: CALL }));
    await run(page);
    await expect(player.locator(".hints")).toHaveText(CLEAN);
    await player.evaluate((it) => it.setAttribute("call", "Solution().permute([1])"));
    await expect(player.locator(".workbench")).toContainText("Nothing runs until you press Run.");
    await expect(player).toHaveJSProperty("state", null);
  });

  test("picking a variable records again on the same step, and an example drops it", async ({ page, open, player }) => {
    await open(query({ source: DEFINITION, call: CALL, step: 9 }));
    await expect(editor(page)).toBeVisible();
    await expect(page.getByLabel("Draw", { exact: true })).toHaveCount(0);
    await run(page);
    for (const [name, setting] of [
      ["Draw", "draw"],
      ["Label", "label"],
    ]) {
      const menu = page.getByLabel(name, { exact: true });
      await expect(menu.locator(":checked")).toHaveText("Automatic");
      // A new run announces its step.
      await player.evaluate(async (it) => {
        await new Promise(requestAnimationFrame);
        window.steps = 0;
        it.addEventListener("step", () => window.steps++, { once: true });
      });
      await menu.selectOption("path");
      await page.waitForFunction(() => window.steps > 0);
      await expect(player).toHaveAttribute(setting, "path");
      await expect(menu).toHaveValue("path");
      await expectStep(player, 9);
    }
    await page.getByLabel("Start from…").selectOption({ index: 1 });
    for (const setting of ["draw", "label", "call"]) await expect(player).not.toHaveAttribute(setting);
  });
});

test.describe("the editor", () => {
  test("no line is lit in fast play, and the step's line is on Pause", async ({ page, open, button }) => {
    const source = "function f(n) {\n  for (let x = 0; x < n; x++) f(x);\n}\nf(14)";
    await open(query({ problem: "javascript", source, speed: 50, step: 9 }));
    await run(page);
    const lit = page.locator(".cm-line.lit");
    await expect(lit).toHaveCount(1);
    await button("Play").click();
    await expect(page.locator(".cm-line:is(.lit, .caller)")).toHaveCount(0);
    await button("Pause").click();
    await expect(lit).toHaveCount(1);
  });

  test("Python loads when the learner turns to the editor, and not before", async ({ page, host }) => {
    const server = await host(`<backtrack-viz problem="python" source="${PERMUTE}"></backtrack-viz>`);
    const loaded = () => server.requests.filter((url) => url.startsWith("/python/"));
    await expect(editor(page)).toContainText("backtrack()");
    await page.waitForLoadState("networkidle");
    expect(loaded()).toEqual(["/python/addon.js"]);
    await editor(page).focus();
    await expect.poll(() => loaded().length).toBeGreaterThan(1);
  });

  for (const [problem, ending] of [
    ["python", /\nprint\(results\)\n$/],
    ["javascript", /\nconsole\.log\(results\);\n$/],
  ]) {
    test(`the empty editor offers examples in ${problem}`, async ({ page, open, player }) => {
      await open(query({ problem }));
      const examples = page.getByRole("group", { name: "Or start from an example" }).getByRole("button");
      await expect(examples).toHaveCount(PROBLEMS.length);
      expect(await violations(page)).toEqual([]);
      await examples.first().click();
      await expect(player).toHaveAttribute("source", ending);
      await expect(examples).toHaveCount(0);
    });
  }

  const OTHERS = {
    Python: PERMUTE,
    JavaScript: `var permute = function(nums) {\n  const results = [];\n  const go = (path) => {\n    if (path.length === nums.length) results.push([...path]);\n  };\n};`,
    TypeScript: `function permute(nums: number[]): number[][] {\n  const results: number[][] = [];\n  for (const x of nums) go(x);\n  return results;\n}\ninterface Cell { row: number }`,
    "C++": `class Solution {\npublic:\n  void go(vector<int>& path) {\n    for (int i = 0; i < 3; i++) { path.push_back(i); go(path); path.pop_back(); }\n  }\n};`,
    Java: `class Solution {\n  void go(List<Integer> path) {\n    results.add(new ArrayList<>(path));\n    for (int i = 0; i < 3; i++) go(path);\n  }\n}`,
    "C#": `public class Solution {\n  void Go(IList<int> path) {\n    foreach (var x in nums) { path.Add(x); Go(path); }\n  }\n}`,
    Go: `func permute(nums []int) [][]int {\n\tresults := [][]int{}\n\tfor _, x := range nums {\n\t\tgo2(x)\n\t}\n\treturn results\n}`,
    Rust: `impl Solution {\n  fn go(path: &mut Vec<i32>) {\n    for x in 0..3 { path.push(x); Self::go(path); path.pop(); }\n  }\n}`,
  };
  const quoted = (quote) => Object.values(OTHERS).map((code) => `text = ${quote}${code}${quote}\n`);

  for (const [problem, own, valid] of [
    ["python", "Python", [...quoted('"""'), `${PERMUTE}def f(:`, `${OTHERS.Java.replace(/^/gm, "# ")}\nf(`]],
    ["javascript", "JavaScript", [...quoted("`"), `${OTHERS.JavaScript}\nf(`, `/* ${OTHERS.Java} */ f(`]],
  ]) {
    test(`other languages are named in ${problem}, and its own never is`, async ({ page, open, player }) => {
      await open(query({ problem }));
      const hints = player.locator(".hints");
      for (const [title, code] of Object.entries(OTHERS).filter(([title]) => title !== own)) {
        await paste(page, code);
        // JavaScript's grammar in the editor may let types pass.
        if (title === "TypeScript" && problem === "javascript") await run(page);
        await expect(hints).toContainText(`This looks like ${title}.`);
        await expect(hints.getByRole("button")).toHaveCount(["Python", "JavaScript", "C++"].includes(title) ? 1 : 0);
      }
      for (const code of [OTHERS[own], ...valid]) {
        await paste(page, code);
        await expect(player).toHaveAttribute("source", code);
        await expect(hints, code).toHaveText("");
      }
    });
  }

  test("the switch to another language keeps the code", async ({ page, open, player, button }) => {
    await open(query({ source: OTHERS.JavaScript, call: "nums = [1]" }));
    await button("Switch to JavaScript").click();
    await expect(box(page, "Your JavaScript program")).toContainText("var permute");
    await expect(player).toHaveAttribute("source", OTHERS.JavaScript);
    await expect(box(page, "Call")).toHaveValue("nums = [1]");
    await expect(player.locator(".hints")).toHaveText("");
  });

  test("the line of the step is in sight when the run has made the editor small", async ({ page, open, player }) => {
    await page.setViewportSize({ width: 640, height: 700 });
    await open(query({ source: DEFINITION, call: CALL, step: 9 }));
    await run(page);
    await expect(player.locator(".cm-line.lit")).toBeInViewport();
    expect(await violations(page)).toEqual([]);
  });

  test("on a phone, every part of a run can be reached", async ({ page, open, player }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    await open(query({ source: `${DEFINITION}print("hello")\n${CALL}`, step: 9 }));
    await page.getByRole("button", { name: "Run", exact: true }).click();
    await expect(player.locator(".sentence")).toBeInViewport();
    const seen = new Set();
    for (const tab of await player.locator(".tab").all()) {
      await expect(tab).toBeInViewport({ ratio: 0.9 });
      await tab.click();
      for (const part of ["state", "stack", "output", "results"]) {
        if (await player.locator(`.panel.${part}`).isVisible()) seen.add(part);
      }
    }
    expect([...seen].sort()).toEqual(["output", "results", "stack", "state"]);
  });
});

test.describe("long links", () => {
  test("stored links open, plain or packed", async ({ page, open, player }) => {
    await open(STORED.plain);
    expect(await player.getAttribute("source")).toBe(COMMENTS + PERMUTE);
    for (const link of [STORED.packed, `${STORED.packed}).`]) {
      await open(link);
      expect(await player.getAttribute("source")).toBe(COMMENTS + DEFINITION);
    }
    await expect(box(page, "Input")).toHaveValue("3\n");
    await expect(box(page, "Call")).toHaveValue(CALL);
    await run(page);
    await expectStep(player, 7);
  });

  test("the address and Share pack a long program, and leave a short one readable", async ({
    page,
    open,
    player,
    button,
  }) => {
    await open(STORED.plain);
    await expect(page).toHaveURL(/#problem=python&step=7&packed=[\w-]{100,500}$/);
    await button("Share").click();
    const snippets = player.locator(".snippet textarea");
    await expect(snippets.first()).toHaveValue(page.url());
    expect(await snippets.last().inputValue()).toContain(new URL(page.url()).hash.replaceAll("&", "&amp;"));
    await page.reload();
    await expect(player).toHaveAttribute("source", COMMENTS + PERMUTE);
    await paste(page, "f(1)");
    await expect(page).toHaveURL(/#problem=python&source=f%281%29$/);
  });

  test("a link to an embedded player is packed too", async ({ page, host, player, button }) => {
    await host(`<backtrack-viz problem="python"></backtrack-viz>`);
    await paste(page, COMMENTS + PERMUTE);
    await button("Share").click();
    const link = player.locator(".snippet textarea").first();
    await expect(link).toHaveValue(/#backtrack-viz=1&problem=python&packed=/);
    const other = await page.context().newPage();
    await other.goto(await link.inputValue());
    await expect(other.locator("backtrack-viz")).toHaveAttribute("source", COMMENTS + PERMUTE);
  });

  test("a damaged link says so, and loses neither itself nor the reader's code", async ({ page, open, player }) => {
    const damaged = [
      STORED.packed.slice(0, -3),
      STORED.packed.slice(0, -100),
      STORED.packed.replace(/.(?=.{50}$)/, (letter) => (letter === "A" ? "B" : "A")),
      query({ packed: "" }),
      packedQuery("null"),
      packedQuery('{"source":7}'),
      packedQuery(JSON.stringify({ source: "#".repeat(600_000) })),
    ];
    await page.clock.install();
    await open(query({}));
    await paste(page, "mine = 1");
    for (const link of damaged) {
      await page.goto(`${fileUrl("index.html")}#${link}`);
      await expect(player.locator(".alert"), link).toContainText("may have been cut short");
      await allReady(page);
      await page.clock.runFor(1000);
      expect(new URL(page.url()).hash).toBe(`#${link}`);
      await expect(editor(page)).toHaveText("mine = 1");
      await paste(page, "mine = 2");
      await paste(page, "mine = 1");
      await expect(player.locator(".alert")).toHaveText("");
      await expect(page).toHaveURL(/source=mine\+%3D\+1$/);
    }
  });

  test("a packed link holds only a program", async ({ open, player }) => {
    await open(packedQuery(JSON.stringify({ source: "f(1)", title: "other", problem: "queens" })));
    expect(await player.evaluate((it) => [it.getAttribute("source"), it.getAttribute("problem"), it.title])).toEqual([
      "f(1)",
      "python",
      "",
    ]);
  });
});
