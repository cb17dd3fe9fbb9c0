// Loads the panels that add-ons provide, and connects each to the player.
import type { Listing, Panel, PanelHost, PanelProvider } from "../addon";
import { type Subject, subjectOf, subjects } from "../engine/subjects";
import type { Code, Texts } from "../engine/types";
import { listing, program } from "../listings/listing";
import { explain, story, type Words } from "../locales";
import type { Player } from "../player/player";

/** The listing of a built-in problem with its default inputs. */
function listingOf(subject: Subject, code: Code, t: Words): Listing {
  const text = (withHiddenLines: boolean): string => {
    const run = subject.open({ problem: subject.name });
    const lines = run ? listing(run.summary, code).filter((line) => withHiddenLines || !line.hidden) : [];
    run?.dispose();
    return program(lines);
  };
  return { title: story(subject, t).title, text };
}

export class AddonPanels {
  #bySubject = new Map<string, Panel>();
  /** The subjects whose panels are being loaded. */
  #loading = new Set<string>();
  /** The settings at the last attempt to load a panel. A failed load is tried again when the settings change. */
  #lastRequestedFor: Texts | undefined;

  constructor(
    private readonly player: Player,
    private readonly root: ShadowRoot,
    private readonly getWords: () => Words,
    private readonly showTree: () => void,
  ) {}

  /** Brings the panel of the player's subject up to date, and returns it once it has loaded. */
  update(): HTMLElement | undefined {
    const { subject, texts, lane, isFast } = this.player;
    const panel = this.#bySubject.get(subject.name);
    if (panel) {
      // As in a listing, no line is lit in fast play.
      const state = lane && isFast ? { ...lane.state, line: undefined, event: null } : lane?.state;
      panel.update(texts, this.getWords().lang, state);
    } else if (subject.panel && this.#lastRequestedFor !== texts) this.#load(subject, subject.panel);
    return panel?.element;
  }

  async #load(subject: Subject, provider: PanelProvider): Promise<void> {
    const { player } = this;
    this.#lastRequestedFor = player.texts;
    if (this.#loading.has(subject.name)) return;
    this.#loading.add(subject.name);
    const host: PanelHost = {
      root: this.root,
      change: (changes) => player.change(changes),
      show: (run, step) => player.showRun(subject, run, step),
      seek: (step) => {
        this.showTree();
        player.go({ step });
      },
      emit: (type, detail) => player.emit(type, detail),
      isTouring: () => player.tour !== undefined,
      handIn: () => player.overlays.toggle("handIn"),
      title: (problem) => story(subjectOf(problem), this.getWords()).title,
      explain: (error) => explain(error, subject, this.getWords()),
      drafts: player.host.drafts,
      listings: (code) =>
        subjects()
          .filter(({ entry }) => entry)
          .map((builtIn) => listingOf(builtIn, code, this.getWords())),
    };
    try {
      const panel = await provider.load(host);
      this.#bySubject.set(subject.name, panel);
      player.changed();
    } catch (error) {
      if (player.subject.name === subject.name) player.showError(error as Error);
    } finally {
      this.#loading.delete(subject.name);
    }
  }
}
