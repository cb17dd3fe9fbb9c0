// The downloads that hold the player itself. They also carry the add-ons that their subjects need.
import { html, nothing } from "lit-html";
import type { Bundle, Piece } from "../../addon";
import type { Subject } from "../../engine/subjects";
import { explain } from "../../locales";
import type { View } from "../view";

/** The main script's share of a saved page. */
const PLAYER_MEGABYTES = 1;

/** By subject. An entry is empty while its bundle is loading. */
const bundles = new Map<string, Bundle | Error | undefined>();

/**
 * `rows` draws the downloads, from a note on their size and a function that gives the add-ons' scripts as HTML. They
 * are left out unless they would work.
 */
export function savedPages(
  view: View,
  subjects: Subject[],
  rows: (size: unknown, addons: () => Promise<Piece[]>) => unknown,
): unknown {
  const { t } = view;
  if (subjects.some(({ definition }) => definition)) return html`<i>${t.notPortable}</i>`;
  const needed = new Set<Bundle>();
  for (const subject of subjects) {
    const { name, bundle } = subject;
    if (!bundle) continue;
    if (!bundles.has(name)) {
      bundles.set(name, undefined);
      bundle()
        .catch((error: Error) => error)
        .then((loaded) => bundles.set(name, loaded))
        .then(view.redraw);
    }
    const loaded = bundles.get(name);
    if (loaded instanceof Error) return html`<i>${explain(loaded, subject, t)}</i>`;
    if (!loaded) return nothing;
    needed.add(loaded);
  }
  const megabytes = [...needed].reduce((sum, bundle) => sum + bundle.megabytes, PLAYER_MEGABYTES);
  const script = async (bundle: Bundle): Promise<Piece[]> => ["<script>", ...(await bundle.script()), "</script>"];
  return rows(needed.size > 0 ? html`<i>${t.upToMegabytes(Math.ceil(megabytes + 0.5))}</i>` : nothing, async () =>
    (await Promise.all([...needed].map(script))).flat(),
  );
}
