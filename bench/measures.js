// Runs in the page. Each measure returns a line of text, and fails if the work gave a wrong answer.
const ms = (time) => `${time.toFixed(time < 2 ? 2 : time < 20 ? 1 : 0)} ms`;
const nextFrame = () => new Promise(requestAnimationFrame);

function loadScript() {
  const script = Object.assign(document.createElement("script"), { src: "../dist/backtrack-viz.js" });
  return new Promise((resolve) => document.head.appendChild(script).addEventListener("load", resolve));
}

async function search(settings) {
  if (!window.BacktrackViz) await loadScript();
  return BacktrackViz.search(settings);
}

function addPlayer(settings) {
  const player = document.createElement("backtrack-viz");
  for (const [name, value] of Object.entries(settings)) player.setAttribute(name, value);
  player.style.height = "100vh";
  return document.body.appendChild(player);
}

const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** Call this before the script loads. It returns a function that gives the wasm memory's current size. */
function watchWasmMemory() {
  let memory;
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    memory = result.instance.exports.memory;
    return result;
  };
  return () => megabytes(memory.buffer.byteLength);
}

async function time(work) {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

const MIN_TRIALS = 5;
/** Quick work is repeated for this long, so that both sides are warmed up. */
const MIN_MS = 400;

/** Times two pieces of work in turn, and compares their medians. Both must give the same result. */
async function sideBySide(ours, baseline) {
  await search({});
  const [ourTimes, theirTimes, start] = [[], [], performance.now()];
  while (ourTimes.length < MIN_TRIALS || performance.now() - start < MIN_MS) {
    const [[ourTime, ourResult], [theirTime, theirResult]] = [await time(ours), await time(baseline)];
    if (ourResult !== theirResult) return `NO BASELINE: it gives ${theirResult} in place of ${ourResult}`;
    ourTimes.push(ourTime);
    theirTimes.push(theirTime);
  }
  // The clock ticks in tenths of a millisecond, so quick work is averaged instead.
  const typical = (times) =>
    times.length > 50
      ? times.reduce((sum, time) => sum + time) / times.length
      : times.sort((a, b) => a - b)[times.length >> 1];
  const [ourTime, theirTime] = [typical(ourTimes), typical(theirTimes)];
  return `${ms(ourTime)} against ${ms(theirTime)}: ${(theirTime / ourTime).toPrecision(3)}x`;
}

/** Opens a run, does some work with it, and frees it. Reading the settings is part of what is timed. */
async function withRun(settings, work) {
  const run = await search(settings);
  return work(run).finally(() => run.dispose());
}

/** Times some work with a player that is on screen, up to the next frame. */
async function onScreen(settings, work) {
  await loadScript();
  const player = addPlayer({ ...settings, lang: "en" });
  await player.ready;
  await nextFrame();
  await new Promise((resolve) => setTimeout(resolve));
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
  const [elapsed] = await time(() => work(player).then(nextFrame));
  await nextFrame();
  return `${ms(elapsed)}; longest task ${longTasks.length ? ms(Math.max(...longTasks.map(({ duration }) => duration))) : "under 50 ms"}`;
}

/** Steps that are spread evenly over a run, by the golden ratio, in an order that jumps forwards and backwards. */
const seekTargets = (steps, count) =>
  Array.from({ length: count }, (_, index) => Math.floor((((index + 1) * 0.618034) % 1) * steps));

window.measures = {
  totalsAgainstSolver(settings) {
    if (!solvers[settings?.problem]) return "NO BASELINE";
    const ours = () => withRun(settings, async (run) => (await run.totals()).calls);
    return sideBySide(ours, () => solvers[settings.problem](settings));
  },

  /** Seeks the last solution from step 0, as pressing Next solution does. A first one usually takes microseconds. */
  async solutionAgainstSolver(settings) {
    if (!solvers[settings?.problem]) return "NO BASELINE";
    const { solutions } = await withRun(settings, (run) => run.totals());
    const limited = { ...settings, limit: Math.max(1, solutions) };
    const ours = () => withRun(limited, (run) => run.seek(Infinity).then(() => run.state.counts.calls));
    return sideBySide(ours, () => solvers[settings.problem](limited));
  },

  /** Reads up to two million events. */
  iterateAgainstGenerator(settings) {
    if (!settings || !generatorOf(settings)) return "NO BASELINE";
    // Two loops, so that neither is slowed by having seen the other's iterator.
    const ours = () =>
      withRun(settings, async (run) => {
        let sum = 0;
        for (const { depth, step } of run) {
          sum += depth;
          if (step === 2e6) break;
        }
        return sum;
      });
    return sideBySide(ours, () => {
      let sum = 0;
      for (const { depth, step } of generatorOf(settings)) {
        sum += depth;
        if (step === 2e6) break;
      }
      return sum;
    });
  },

  /** From a press of Next solution in the player to that solution on screen. */
  async nextSolutionOnScreen(settings) {
    const [baseline, calls] = await time(() => solvers[settings.problem]({ ...settings, limit: 1 }));
    const ours = await onScreen(settings, async (player) => {
      player.shadowRoot.querySelector(".app").dispatchEvent(new KeyboardEvent("keydown", { key: "n", bubbles: true }));
      while (player.step === 0) await nextFrame();
      if (player.state.counts.calls !== calls) throw new Error(`${player.state.counts.calls} is not ${calls}`);
    });
    return `${ours}; JavaScript takes ${ms(baseline)}`;
  },

  /** From opening Growth until its table has this many rows. */
  growth(settings, rows) {
    return onScreen(settings, async ({ shadowRoot }) => {
      for (const label of ["Teach", "Growth"]) {
        [...shadowRoot.querySelectorAll("button")].find((button) => button.textContent.trim() === label).click();
        await nextFrame();
      }
      while (shadowRoot.querySelectorAll(".table tr").length <= rows) await nextFrame();
    });
  },

  /** From switching a comparison on, at the last step, until its verdict shows. */
  comparison(settings, compare) {
    return onScreen(settings, async (player) => {
      player.setAttribute("compare", compare);
      await player.ready;
      await player.seek(Infinity);
      while (!/the same|in place of/.test(player.shadowRoot.textContent)) await nextFrame();
    });
  },

  exportTree: (settings) => onScreen({ ...settings, step: 1e9 }, (player) => player.toSVG("whole-tree")),

  /** Times seeks with nothing cached: each uses a new run. The first also includes the page's warm-up. */
  async coldSeeks(settings) {
    const first = await search(settings);
    const times = [(await time(() => first.seek(Infinity)))[0]];
    for (const step of seekTargets(first.step, 30)) {
      const run = await search(settings);
      times.push((await time(() => run.seek(step)))[0]);
    }
    return `worst ${ms(Math.max(...times))}`;
  },

  async countedSeeks(settings) {
    const run = await search(settings);
    const [counting, { steps }] = await time(() => run.totals());
    const seeks = [];
    const stepsBack = [];
    for (const step of seekTargets(steps, 200)) {
      seeks.push((await time(() => run.seek(step)))[0]);
      stepsBack.push((await time(() => run.seek(step - 1)))[0]);
    }
    return `counted in ${ms(counting)}; worst seek ${ms(Math.max(...seeks))}, worst step back ${ms(Math.max(...stepsBack))}`;
  },

  async firstFrame() {
    const player = addPlayer({});
    const [elapsed] = await time(async () => {
      await loadScript();
      await player.ready;
      await nextFrame();
    });
    if (!player.shadowRoot.querySelector(".node")) throw new Error("no tree in the first frame");
    return ms(elapsed);
  },

  /** Measures the frame rate over the first three seconds of play, while counting runs in the background. */
  async play(settings) {
    await loadScript();
    const player = addPlayer({ ...settings, loop: "" });
    await player.ready;
    await nextFrame();
    // The first frame is painted in the task that is running now, and Play cannot be pressed before that has ended.
    await new Promise((resolve) => setTimeout(resolve));
    const longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
    player.play();
    const frames = [await nextFrame()];
    // The counters are drawn with the tree, and fast play changes them each time.
    const counters = player.shadowRoot.querySelector(".counters");
    const trees = new Set();
    while (frames.at(-1) - frames[0] < 3000) {
      frames.push(await nextFrame());
      trees.add(counters.textContent);
    }
    const rate = (count) => ((1000 * (count - 1)) / (frames.at(-1) - frames[0])).toFixed(0);
    const treeRate = settings.speed <= 16 ? "" : `, ${rate(trees.size)} with a new tree`;
    return `${rate(frames.length)} frames a second${treeRate}; ${longTasks.length} tasks over 50 ms`;
  },

  /** Three players loop at three speeds, and memory is read every two minutes. */
  async soak(minutes) {
    const size = watchWasmMemory();
    await loadScript();
    for (const settings of [{ speed: 16 }, { n: 8, speed: 1000 }, { problem: "permutations-swap", speed: 200 }]) {
      addPlayer({ ...settings, loop: "", autoplay: "" }).style.height = "33vh";
    }
    const sizes = [];
    while (sizes.length < minutes / 2) {
      await new Promise((resolve) => setTimeout(resolve, 120_000));
      gc();
      sizes.push(`${size()} + ${megabytes(performance.memory.usedJSHeapSize)}`);
    }
    return `wasm + heap: ${sizes.join(", ")}`;
  },

  async memory() {
    const size = watchWasmMemory();
    await (await search({ n: 14 })).totals();
    const sizes = [`${size()} after 14 queens`];
    const player = addPlayer({});
    for (let change = 1; change <= 1000; change++) {
      player.setAttribute("n", 4 + (change % 9));
      await player.ready;
      if (change % 500 === 0) sizes.push(`${size()} after ${change} changes`);
    }
    return sizes.join(", ");
  },
};
