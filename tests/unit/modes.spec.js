// The player's modes, on the real engine and with no browser.
import { expect, test } from "@playwright/test";
import { playerWith, source } from "./source.js";

const { Tour, previewStore, parseCompactSettings, taskOf, transitionFor, stepAfterReopening } = source;
const stopOf = (settings) => ({ settings: parseCompactSettings(settings), note: "" });

async function change(player, changes) {
  player.change(changes);
  await player.host.settled();
}

async function show(player, index) {
  await player.tour.show(index);
  await player.host.settled();
}

async function touring(stops, store = previewStore()) {
  const player = await playerWith("");
  player.tour = new Tour(stops.map(stopOf), player, store, {});
  await show(player, 0);
  return player;
}

test("a change of settings keeps, seeks or reopens the run", () => {
  const opened = { problem: "queens", key: "4" };
  const after = (requested, flags) => transitionFor({ opened, requested: { ...opened, ...requested }, ...flags });
  expect(after({})).toBe("keep");
  expect(after({}, { isStepGiven: true })).toBe("seek");
  expect(after({ key: "5" }, { isStepGiven: true })).toBe("reopen");
  expect(after({ definition: {} })).toBe("reopen");
  expect(after({ key: "5" }, { isPendingEdit: true })).toBe("keep");
  expect(after({ problem: "subsets" }, { isPendingEdit: true })).toBe("reopen");
  expect(transitionFor({ opened: undefined, requested: opened })).toBe("reopen");
  expect(stepAfterReopening({ step: 0, isStepGiven: false, sameEventsAt: 9 })).toBe(9);
  expect(stepAfterReopening({ step: 3, isStepGiven: true, sameEventsAt: 9 })).toBe(3);
  expect(stepAfterReopening({ step: 3, isStepGiven: false, sameEventsAt: undefined })).toBe(3);
});

test("watching keeps its place while the events stay the same", async () => {
  const player = await playerWith("n=4&step=9");
  const { lane } = player;
  await change(player, { theme: "dark" });
  expect(player.lane).toBe(lane);
  await change(player, { check: "sets" });
  expect(player.step).toBe(9);
  await change(player, { n: "99" });
  expect([player.step, player.error.setting]).toEqual([9, "n"]);
  await change(player, { n: "5" });
  expect([player.step, player.error]).toEqual([0, undefined]);
});

test("autoplay starts once, on coming into view", async () => {
  const player = await playerWith("autoplay");
  expect(player.isPlaying).toBe(false);
  globalThis.requestAnimationFrame ??= () => {};
  player.setVisible(true);
  expect(player.isPlaying).toBe(true);
  player.pause();
  await change(player, { speed: "4" });
  expect(player.isPlaying).toBe(false);
});

test("practising does not play, links to its first step, and keeps its score", async () => {
  const player = await playerWith("step=3&practice");
  player.play();
  for (const position of [1, 2]) await player.practice.answer(position);
  expect([player.isPlaying, player.step, player.moment.step]).toEqual([false, 7, "3"]);
  await change(player, { check: "map" });
  expect([player.step, player.practice.score]).toMatchObject([7, { right: 0, answered: 1 }]);
  await change(player, { practice: undefined });
  expect([player.step, player.practice]).toEqual([7, undefined]);
});

test("a question holds the run still until it is answered", async () => {
  const player = await touring(["step=3;ask=calls"]);
  await player.stepBy(1);
  player.play();
  expect([player.step, player.isPlaying]).toEqual([3, false]);
  await player.tour.submit({ question: "calls", count: "17" });
  await player.stepBy(1);
  expect([player.step, player.tour.gradebook.score]).toEqual([4, 1]);
});

test("whatever a student does between her moves, the mark is the share of right first tries", async () => {
  const RIGHT_MOVES = [0, 2, undefined, 3, 1, undefined];
  for (let seed = 1; seed <= 40; seed++) {
    let state = seed;
    const random = (below) => {
      state = (state * 48271) % 2147483647;
      return state % below;
    };
    const [stops, store] = [["practice;until=24", "practice;until=7", "n=5"], previewStore()];
    let [player, slips] = [await touring(stops, store), 0];
    for (const [number, right] of RIGHT_MOVES.entries()) {
      // Every column but the right one is a wrong move.
      const isSlip = random(3) === 0;
      if (isSlip) await player.practice.answer(right === 1 ? 2 : 1);
      slips += Number(isSlip);
      const detours = [
        async () => {},
        async () => (player = await touring(stops, store)),
        () => show(player, 1 + random(2)).then(() => show(player, 0)),
        async () => {
          await player.practice.restart();
          for (const earlier of RIGHT_MOVES.slice(0, number)) await player.practice.answer(earlier);
        },
      ];
      await detours[random(detours.length)]();
      await player.practice.answer(right);
    }
    const { gradebook, task } = player.tour;
    await expect.poll(() => gradebook.mark(task)?.share, `seed ${seed}`).toBe((6 - slips) / 6);
  }
});

test("a task's digest follows what is asked, and nothing else", () => {
  const digestOf = (settings) => taskOf(stopOf(settings)).digest;
  const task = "n=5;step=7;ask=rejects";
  // Stored answers depend on this value.
  expect(digestOf(task)).toBe("1hk4lc8c6hglu");
  for (const extra of [
    "lang=zh",
    "code=java",
    "panels=tree",
    "tab=code",
    "check=sets",
    "problem=Queens",
    "items=7",
    "test=early",
  ])
    expect(digestOf(`${extra};${task}`), extra).toBe(digestOf(task));
  const others = ["n=6", "step=8", "ask=solution", "limit=1", "mistake=no-undo", "propagate=forward", "problem=knight"];
  expect(new Set([task, ...others.map((other) => `${task};${other}`)].map(digestOf)).size).toBe(others.length + 1);
});
