// What a program can reach, and where it can run. Every language is held to the same.
import { expect, serve, test } from "../../../tests/browser/support.js";
import { COUNTDOWNS, record } from "./support.js";

const SECRETS = "<script>document.cookie = 'login=secret'; localStorage.login = 'secret'</script>";
const leaks = (server) => server.requests.flatMap((url) => url.split("?leak=").slice(1)).sort();

/** A program that tries to run JavaScript, and prints what each try gave or the name of its error. */
function probingProgram(url) {
  const probes = [
    "origin",
    "document.cookie",
    "localStorage.login",
    `const request = new XMLHttpRequest(); request.open('GET', '${url}/backtrack-viz.js?leak=request', false); request.send(); 'sent'`,
    "indexedDB.open('a'); 'opened'",
    `import('${url}/backtrack-viz.mjs?leak=import'); 'asked'`,
  ];
  return `from pyodide.ffi import JsException, to_js
def f(probes):
    if probes:
        try: print(to_js([]).constructor.constructor("code", "return eval(code)")(probes[0]))
        except JsException as error: print(error.name)
        f(probes[1:])
f(${JSON.stringify(probes)})
import js
print([hasattr(js, name) for name in ("document", "fetch", "XMLHttpRequest", "postMessage")])`;
}

/** Runs in a frame with the whole of JavaScript, and gives what each try gave or the name of its error. */
function probeFrame(url) {
  const code = `fetch("${url}/backtrack-viz.js?leak=worker", { mode: "no-cors" })
    .then(() => postMessage("sent"), (error) => postMessage(error.name))`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(code)}`, { type: "module" });
  const probes = [
    () => origin,
    () => parent.document.title,
    () => document.cookie,
    () => localStorage.login,
    () => new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data))),
  ];
  const outcome = async (probe) => probe();
  return Promise.all(probes.map((probe) => outcome(probe).catch((error) => error.name)));
}

test("outside the sandbox, every probe reaches the page or its server", async ({ page, host }) => {
  const server = await host(SECRETS);
  const pyodide = await serve("node_modules/pyodide", {}, { "access-control-allow-origin": "*" });
  const output = await page.evaluate(
    async ([url, source]) => {
      const lines = [];
      const { loadPyodide } = await import(`${url}/pyodide.mjs`);
      (await loadPyodide({ stdout: (line) => lines.push(line) })).runPython(source);
      return lines;
    },
    [pyodide.url, probingProgram(server.url)],
  );
  pyodide.close();
  expect(output).toEqual([server.url, "login=secret", "secret", "sent", "opened", "asked", "[True, True, True, True]"]);
  expect(await page.evaluate(probeFrame, server.url)).toEqual([server.url, "Course", "login=secret", "secret", "sent"]);
  await expect.poll(() => leaks(server)).toEqual(["import", "request", "worker"]);
});

test("Python cannot reach JavaScript", async ({ page, host }) => {
  const server = await host(SECRETS);
  const { output } = await record(page, { problem: "python", source: probingProgram(server.url) });
  expect(output).toBe(`${"EvalError\n".repeat(6)}[False, False, False, False]\n`);
  expect(leaks(server)).toEqual([]);
});

for (const [problem, source] of Object.entries(COUNTDOWNS)) {
  const expectRun = (within) => expect(within.locator(".position")).toContainText("/ 30", { timeout: 80_000 });

  test(`inside each sandbox of ${problem}, no probe reaches the page or its server`, async ({
    page,
    host,
    problems,
  }) => {
    const server = await host(SECRETS);
    expect((await record(page, { problem, source })).totals.steps).toBe(30);
    const sandboxes = () => page.frames().filter((frame) => frame.url().endsWith("sandbox.html"));
    await expect.poll(() => sandboxes().length).toBeGreaterThan(0);
    for (const frame of sandboxes()) {
      const outcomes = await frame.evaluate(probeFrame, server.url);
      expect(outcomes).toEqual(["null", "SecurityError", "SecurityError", "SecurityError", "TypeError"]);
    }
    expect(leaks(server)).toEqual([]);
    problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes("?leak=")));
  });

  test(`${problem} runs inside a sandboxed frame`, async ({ page, host }) => {
    const link = `backtrack-viz.html#${new URLSearchParams({ problem, source })}`;
    await host(`<iframe sandbox="allow-scripts" width="1200" height="700" src="${link}"></iframe>`);
    await page.frameLocator("iframe").getByRole("button", { name: "Run", exact: true }).click();
    await expectRun(page.frameLocator("iframe"));
  });

  test(`${problem} runs under a strict policy, and says so if its own frame is given one`, async ({
    page,
    host,
    button,
    problems,
  }) => {
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    const tag = `<backtrack-viz problem="${problem}" source="${source}"></backtrack-viz>`;
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
    await host(`<script>document.head.insertAdjacentHTML("beforeend", \`${meta}\`)</script>${tag}`);
    await button("Run").click();
    await expectRun(page);
    expect(problems).toEqual([]);

    await host(tag, { "content-security-policy": policy });
    await button("Run").click();
    await expect(page.locator(".hint")).toContainText("Content-Security-Policy", { timeout: 60_000 });
    problems.length = 0;
  });
}
