// Copies listings from the page, and says what the engine expects of them.
import { search } from "../../dist/backtrack-viz.mjs";

/** Languages differ in how they print pairs and whole doubles. */
export const words = (text) =>
  text
    .replace(/\.0\b/g, "")
    .replace(/(?<=\d)[,)\]]|[([](?=\d)/g, " ")
    .split(/\s+/)
    .filter(Boolean);

export async function expected(settings) {
  const run = await search(settings);
  const events = [...run];
  let results = events.flatMap((event) => (event.path ? [event.path] : []));
  // Results that alias the path all end up as the path does.
  if (settings.mistake === "no-copy") results = results.map(() => run.state.result);
  return { calls: run.state.counts.calls, results: results.map((path) => words(path.flat().join(" "))) };
}

export const settingsOf = (problem, query) => ({ problem, ...Object.fromEntries(new URLSearchParams(query)) });

/** What the Copy button gives for each of these settings. */
export const copied = (page, cases, code) =>
  page.evaluate(
    async ([cases, code]) => {
      const programs = [];
      navigator.clipboard.writeText = async (text) => programs.push(text);
      for (const settings of cases) {
        const player = document.createElement("backtrack-viz");
        for (const [name, text] of Object.entries({ ...settings, code, panels: "code" }))
          player.setAttribute(name, text);
        document.body.replaceChildren(player);
        await player.ready;
        player.shadowRoot.querySelector(".code button").click();
      }
      return programs;
    },
    [cases, code],
  );
