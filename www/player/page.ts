// With the `page` attribute the element is the whole page: it follows the URL, and takes every key.
import { fromQuery, NAMES, toQuery } from "../engine/settings";
import { story } from "../locales";
import type { Screen } from "../views/screen";
import { pressKey } from "./commands";
import { searchOf } from "./lane";

/** Safari allows a hundred changes of the URL in ten seconds. */
const URL_INTERVAL_MS = 150;

export function followUrl(host: HTMLElement, getScreen: () => Screen | undefined, signal: AbortSignal): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root{color-scheme:light dark}body{margin:0}");
  document.adoptedStyleSheets = [sheet];

  const read = (isFirst: boolean): void => {
    const texts = { ...fromQuery(location.search), ...fromQuery(location.hash.slice(1)) };
    // A downloaded page carries its settings as attributes, until its URL has some.
    if (isFirst && Object.keys(texts).length === 0) return;
    texts.step ??= "0";
    for (const name of NAMES) {
      const text = texts[name];
      if (text === undefined) host.removeAttribute(name);
      else host.setAttribute(name, text);
    }
  };

  let measuredFor = "";
  /** Tells Canvas the height that the player would take if it were free to. */
  const reportHeight = ({ player: { texts } }: Screen): void => {
    const layout = [innerWidth, texts.panels, texts.compare].join();
    if (parent === window || layout === measuredFor) return;
    measuredFor = layout;
    host.removeAttribute("page");
    parent.postMessage({ subject: "lti.frameResize", height: host.offsetHeight }, "*");
    host.setAttribute("page", "");
  };

  let timer: number | undefined;
  let seen = location.hash;
  /** The search in the address bar, if we put it there. */
  let written: string | undefined;
  const write = (): void => {
    timer = undefined;
    const screen = getScreen();
    if (!screen?.player.problem) return;
    document.documentElement.lang = screen.t.lang;
    document.title = `${story(screen.player.problem, screen.t).title} · backtrack-viz`;
    reportHeight(screen);
    // A link that is refused, still being sought, or only just entered stays as the reader gave it.
    if (screen.player.error || screen.player.progress !== undefined || location.hash !== seen) return;
    const url = new URL(location.href);
    for (const name of [...url.searchParams.keys()]) {
      if (NAMES.includes(name.toLowerCase())) url.searchParams.delete(name);
    }
    url.hash = toQuery(screen.moment());
    try {
      // Back returns to the search before. A frame leaves its host's history alone.
      const search = searchOf(screen.player.texts);
      const isNew = parent === window && search !== (written ?? search);
      history[isNew ? "pushState" : "replaceState"](history.state, "", url);
      [seen, written] = [location.hash, search];
    } catch {
      // Frames made from `srcdoc` refuse, and have no address bar to keep up.
    }
  };
  const writeSoon = (): void => {
    if (timer === undefined) timer = setTimeout(write, URL_INTERVAL_MS);
  };

  const changes = new MutationObserver(writeSoon);
  changes.observe(host, { attributes: true });
  signal.addEventListener("abort", () => changes.disconnect());
  host.addEventListener("step", writeSoon, { signal });
  addEventListener("resize", writeSoon, { signal });
  const onHashChange = (): void => {
    [seen, written] = [location.hash, undefined];
    read(false);
  };
  addEventListener("hashchange", onHashChange, { signal });
  const onKey = (event: KeyboardEvent): void => {
    const screen = getScreen();
    if (screen) pressKey(screen, event);
  };
  addEventListener("keydown", onKey, { signal });
  read(true);
}
