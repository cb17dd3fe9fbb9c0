// Seeded abuse of one element. SEEDS=200 runs more of it.
import { expect, test } from "./support.js";

const SEARCHES = [
  "n=4",
  "n=6&check=sets",
  "n=7&limit=3",
  "n=5&mistake=no-left-diagonal",
  "n=5&mistake=no-undo",
  "n=5&compare=check=map",
  "problem=permutations&items=a b b c",
  "problem=permutations&mistake=no-copy",
  "problem=permutations-swap&items=2 3 4 5",
  "problem=combinations&n=7&k=3&prune=1",
  "problem=combinations&n=6&k=4&compare=prune",
  "problem=subsets&items=1 2 2 3",
  "problem=subset-sum&reuse=1",
  "problem=parentheses&n=4",
  "problem=sudoku&order=fewest",
  "problem=coloring",
  "problem=hamiltonian",
  "problem=knight&n=4",
];

/** Runs in the page. Returns, for each round, what the abused element shows and what it should. */
async function abuse([seed, searches]) {
  const random = (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
  const pick = (options) => options[random(options.length)];
  const frame = () => new Promise(requestAnimationFrame);
  const player = document.querySelector("backtrack-viz");
  const use = (query) => {
    for (const name of player.getAttributeNames()) player.removeAttribute(name);
    for (const [name, value] of new URLSearchParams(query)) player.setAttribute(name, value);
  };
  const press = (key) =>
    player.shadowRoot.querySelector(".app").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const click = async (selector) => {
    await frame();
    pick([...player.shadowRoot.querySelectorAll(selector)])?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  };
  const moves = [
    () => use(pick(searches)),
    () => use(pick(["n=-1", "problem=nothing", "n=32&step=9000000000", "n=13&autoplay&speed=max", "practice"])),
    () =>
      player.setAttribute(
        ...pick([
          ["lang", "zh"],
          ["code", "java"],
          ["speed", "max"],
          ["speed", "200"],
          ["loop", "5-30"],
          ["step", "17"],
          ["panels", "tree"],
        ]),
      ),
    () => player.removeAttribute(pick([...player.getAttributeNames(), "n"])),
    () => void player.seek(pick([random(100), random(5000), Infinity, -3])),
    () => void player[pick(["play", "play", "pause", "next", "previous"])](),
    () => press(pick(["n", "p", "o", "u", "End", "Home", "+", "-", "1", "Backspace", "?", "Escape"])),
    () => click(".node, .fold, .frames button, .results button, .listing *, .tree button, .controls button"),
    () => player.remove(),
    () => document.body.prepend(player),
    () => player.toggleAttribute("hidden"),
    frame,
    frame,
  ];
  const shown = ({ shadowRoot }) => {
    const app = shadowRoot.querySelector(".app").cloneNode(true);
    // What is only there to be seen leaving depends on the step before.
    for (const ghost of app.querySelectorAll(".leaving")) ghost.remove();
    const parts = [".sentence", ".parts", ".counters", ".picture", ".node.current .label", ".listing [aria-current]"];
    const texts = parts.map((part) => app.querySelector(part)?.textContent.replace(/\s/g, ""));
    return { texts, pieces: app.querySelectorAll(".piece").length };
  };
  const moment = ({ step, event, counts, path, picture }) => ({ step, event, counts, path, picture });

  const rounds = [];
  while (rounds.length < 6) {
    const query = pick(searches);
    for (let count = 0; count < 25; count++) await pick(moves)();
    use(query);
    document.body.prepend(player);
    for (let count = 0; count < 8; count++) await pick([...moves.slice(4, 8), frame])();
    await player.ready;
    await player.seek(player.step);
    await click("[aria-label='Follow the path']");
    await frame();

    const straight = await BacktrackViz.search(Object.fromEntries(new URLSearchParams(query)));
    const events = straight[Symbol.iterator]();
    while (straight.step < player.step && !events.next().done);
    const fresh = document.body.appendChild(player.cloneNode());
    fresh.setAttribute("step", player.step);
    await fresh.ready;
    rounds.push([query, [moment(player.state), shown(player)], [moment(straight.state), shown(fresh)]]);
    fresh.remove();
  }
  return rounds;
}

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 4); seed++) {
  test(`random use ends on the state and picture of a straight run, seed ${seed}`, async ({ page, host }) => {
    await host("<backtrack-viz></backtrack-viz>");
    for (const [query, actual, expected] of await page.evaluate(abuse, [seed, SEARCHES])) {
      expect(actual, query).toEqual(expected);
    }
  });
}

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const ring = (size) => numbers(size).map((vertex) => `${vertex}-${(vertex % size) + 1}`);
const LIMITS = [
  ["n", 32, (n) => ({ n })],
  ["n", 40, (n) => ({ problem: "combinations", n, k: 20 })],
  ["k", 99, (k) => ({ problem: "combinations", n: 40, k })],
  ["n", 20, (n) => ({ problem: "parentheses", n })],
  ["n", 8, (n) => ({ problem: "knight", n, order: "warnsdorff" })],
  ...["permutations", "permutations-swap", "subsets", "subset-sum"].map((problem) => [
    "items",
    16,
    (count) => ({ problem, items: numbers(count) }),
  ]),
  ["items", 40, (length) => ({ problem: "permutations", items: ["W".repeat(length), "b"] })],
  ["items", 1e6, (item) => ({ problem: "subset-sum", items: [item, 8] })],
  ["target", 100_000, (target) => ({ problem: "subset-sum", target })],
  ["target", 200, (target) => ({ problem: "subset-sum", items: [1, 2, 3], target, reuse: true })],
  ["colors", 8, (colors) => ({ problem: "coloring", colors })],
  ...["coloring", "hamiltonian"].map((problem) => ["edges", 24, (size) => ({ problem, edges: ring(size) })]),
];

test("at each limit it runs, and past it the setting and the limit are named", async ({ host, player }) => {
  await host("<backtrack-viz></backtrack-viz>");
  const show = (settings) =>
    player.evaluate(async (element, settings) => {
      for (const name of element.getAttributeNames()) element.removeAttribute(name);
      for (const [name, value] of Object.entries(settings)) element.setAttribute(name, value);
      await element.seek(3000);
    }, settings);
  for (const [name, limit, settings] of LIMITS) {
    await show(settings(limit));
    await expect(player.getByRole("alert", { includeHidden: true }), `${name} at ${limit}`).toBeEmpty();
    await expect(player.locator(".node.current, .crowd.finished .edge")).toBeVisible();
    for (const size of [limit + 1, limit * 10]) {
      await show(settings(size));
      await expect(player.getByRole("alert")).toContainText(new RegExp(`${name} = .* ${limit}\\b`));
    }
  }
});

// lit-html is held at 3.3.0, because later versions leave a comment behind for each item that `repeat` removes.
test("a second pass through a run leaves no more nodes than the first", async ({ open, player }) => {
  await open("n=5");
  const [first, second] = await player.evaluate(async (element) => {
    const pass = async () => {
      for (let step = 0; step <= 150; step++) await element.seek(step);
      const walker = document.createTreeWalker(element.shadowRoot);
      let nodes = 0;
      while (walker.nextNode()) nodes++;
      return nodes;
    };
    await pass();
    return [await pass(), await pass()];
  });
  expect(second).toBe(first);
});

test("a run may be replaced while its step is half drawn", async ({ host, player }) => {
  await host(`<backtrack-viz n="9" speed="1000" autoplay></backtrack-viz>`);
  const errors = await player.evaluate(async (element) => {
    const errors = [];
    element.addEventListener("error", ({ detail }) => errors.push(detail.message));
    for (let frames = 1; frames <= 6; frames++) {
      element.play();
      for (let frame = 0; frame < frames + 4; frame++) await new Promise(requestAnimationFrame);
      // This step takes some frames to reach.
      element.setAttribute("n", 14 + (frames % 2));
      element.setAttribute("step", 200_000_000 + frames);
      await element.ready;
      element.removeAttribute("step");
    }
    return errors;
  });
  expect(errors).toEqual([]);
  await expect.poll(() => player.evaluate((it) => it.step)).toBeGreaterThan(200_000_006);
});

test("play goes on while the host changes a setting in every frame", async ({ host, player }) => {
  await host(`<backtrack-viz n="9" autoplay></backtrack-viz>`);
  const step = await player.evaluate(async (element) => {
    for (let frame = 0; frame < 40; frame++) {
      element.setAttribute("speed", 1000 + frame);
      await new Promise(requestAnimationFrame);
    }
    return element.step;
  });
  expect(step).toBeGreaterThan(100);
});
