// Loads the player's TypeScript into Node, with the real engine and no browser.
import { bundle } from "../../tools/bundle.js";

const { code } = await bundle("tests/unit/entry.js", {
  globalName: "source",
  platform: "neutral",
  conditions: ["node"],
});
export const source = new Function("moduleUrl", `${code}; return source;`)();
await source.load();

/** A player whose host keeps the settings in an object, as the element keeps them in attributes. */
export async function playerWith(query, { drafts = memoryDrafts() } = {}) {
  let [texts, configured] = [{}, undefined];
  const host = {
    drafts,
    events: [],
    changed() {},
    emit: (type, detail) => host.events.push({ type, detail }),
    apply(changes) {
      texts = Object.fromEntries(Object.entries({ ...texts, ...changes }).filter(([, text]) => text !== undefined));
      configured = player.configure(texts, changes.step !== undefined);
    },
    /** Resolves once the latest settings have taken effect. */
    settled: () => configured,
  };
  const player = new source.Player(host);
  host.apply(Object.fromEntries(new URLSearchParams(query)));
  await host.settled();
  return player;
}

export function memoryDrafts() {
  const [searches, practices] = [new Map(), new Map()];
  return {
    of: (problem) => searches.get(problem),
    keep: (problem, search) => searches.set(problem, search),
    keepReplaced() {},
    keepEdited() {},
    practice: (...key) => ({
      read: () => practices.get(String(key)),
      write: (attempt) => practices.set(String(key), attempt),
    }),
  };
}
