import { allReady, expect, expectStep, pickProblem, problemButton, problemNames, test } from "./support.js";

const SENTENCES = {
  subsets: [2, "Solution 1: record []."],
  "subset-sum": [6, "Reject 5: 5 + 5 = 10 overshoots 8."],
  parentheses: [8, "Reject “(”: every pair has been opened already."],
  sudoku: [4, "Reject 1: this row has one already, in row 0, column 0."],
  coloring: [4, "Reject colour 1 for B: its neighbour A has it."],
  hamiltonian: [4, "Reject B: the path has been there already."],
  knight: [2, "Choose: jump to (1, 2)."],
};

for (const [problem, [step, sentence]] of Object.entries(SENTENCES)) {
  test(`${problem}: every step has its words and its line, and the tree fits`, async ({
    page,
    open,
    player,
    button,
  }) => {
    await open(`problem=${problem}&step=${step}`);
    await expect(page.locator(".sentence")).toHaveText(sentence);
    await expect(button("Fold finished subtrees")).toBeVisible();
    for (const [lang, code] of [
      ["en", "python"],
      ["zh", "cpp"],
      ["en", "java"],
      ["zh", "javascript"],
    ]) {
      const gaps = await player.evaluate(
        async (element, settings) => {
          for (const [name, text] of Object.entries(settings)) element.setAttribute(name, text);
          await element.seek(0);
          const gaps = [];
          while (!element.state.finished) {
            await element.next();
            const text = element.shadowRoot.querySelector(".sentence").textContent;
            if (
              /undefined|NaN|fails the check|没有通过检查/.test(text) ||
              !element.shadowRoot.querySelector(".listing [aria-current]")
            )
              gaps.push(text);
          }
          return gaps;
        },
        { lang, code },
      );
      expect(gaps).toEqual([]);
    }
    expect(await player.evaluate((element) => element.toSVG("board"))).toContain("<text");
  });
}

test("each example opens, under a name", async ({ page, open }) => {
  await open();
  for (const problem of await problemNames(page)) {
    await pickProblem(page, problem);
    await allReady(page);
    for (const example of (await page.locator(".examples option").allTextContents()).slice(1)) {
      expect(example).not.toMatch(/^[a-z]+$/);
      await page.getByLabel("Examples").selectOption(example);
      await allReady(page);
      await expect(page.getByRole("alert")).toBeHidden();
    }
  }
});

const DEFINITIONS = `<script>
  BacktrackViz.define("sparse", {
    title: "Sparse bits",
    choices: () => [0, 1],
    check: (path, bit) => !(bit && path.at(-1)) || "two ones would touch",
    isSolution: (path) => path.length === 3,
  });
  BacktrackViz.define("thrower", { choices: (path) => (path.length < 2 ? [1] : path.missing.part), isSolution: () => false });
  BacktrackViz.define("endless", { choices: () => [1, 2], isSolution: () => false });
</script>`;

test("a teacher's problem has a tree, seeking and practice, beside ones that fail", async ({ page, host, player }) => {
  const tags = ["sparse", "thrower", "endless"].map(
    (name) =>
      `<backtrack-viz problem="${name}" style="height:${name === "sparse" ? 440 : 150}px" nodes="choice" cuts="all" future panels="tree,sentence"></backtrack-viz>`,
  );
  await host(tags.join("") + DEFINITIONS);
  await expect(page.getByRole("alert")).toHaveText([
    "",
    /"thrower", choices\(\) at path \[1,1\]: .*undefined/,
    /"endless".*does not bottom out/,
  ]);
  await expect(player.locator(".node")).toHaveCount(13);
  await player.locator(".node").nth(7).click();
  await expect(player.locator(".sentence")).toHaveText("Reject 1: two ones would touch.");
  await player.evaluate((element) => {
    element.setAttribute("practice", "");
    element.setAttribute("step", "0");
  });
  await player.getByRole("button", { name: "0", exact: true }).click();
  await expectStep(player, 3);
});

test("a problem that is defined late reaches the players that wait for it", async ({ page, host }) => {
  await host(`<backtrack-viz problem="late" nodes="choice" future></backtrack-viz>`);
  await expect(page.getByRole("alert")).toContainText("late");
  await page.evaluate(() =>
    BacktrackViz.define("Late", { choices: () => [[0, "a"], true], isSolution: (path) => path.length === 1 }),
  );
  await expect(page.locator(".node text")).toHaveText(["(0, a)", "true"]);
  await expect(problemButton(page)).toHaveText(/^late$/i);
});

test("a long result leaves the sentence whole and the end condition in view", async ({ page, open }) => {
  for (const settings of ["problem=knight&n=8&order=warnsdorff", `problem=sudoku&grid=${".".repeat(81)}`]) {
    await open(`${settings}&limit=1&step=999999`);
    await expect(page.locator(".verdict")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".sentence span")).toBeInViewport({ ratio: 1 });
  }
  await open("problem=parentheses&limit=1&step=999");
  await expect(page.locator(".sentence")).toContainText("record “((()))”");
  await open("problem=knight&step=1");
  await expect(page.locator(".parts .path")).toHaveText("0,0");
});

test("a path through every vertex is told why it is no cycle", async ({ page, open }) => {
  await open("problem=hamiltonian&edges=a-b,a-c,a-d,b-c,b-f,c-d,c-e,d-e,e-f&step=21");
  await expect(page.locator(".sentence")).toContainText("no edge leads from f back to a");
});
