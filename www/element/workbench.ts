// Gives a program's editor, which comes from its add-on, its place in the player.
import { loadAddon, type Workbench, type WorkbenchHost } from "../engine/addons";
import { type Subject, subjectOf, subjects } from "../engine/subjects";
import type { Code, Texts } from "../engine/types";
import { listing, program } from "../listings/listing";
import { explain, sentence, story, type Words } from "../locales";
import type { Player } from "../player/player";
import { Shelf } from "./shelf";

const PRINTING: Partial<Record<Code, string>> = { python: "print(results)\n", javascript: "console.log(results);\n" };

/** A built-in problem's listing, as a program to start from. */
function example(subject: Subject, code: Code): string {
  const run = subject.open({ problem: subject.name });
  // Only C++ needs the lines that a listing hides.
  const lines = run ? listing(run.summary, code).filter((line) => code === "cpp" || !line.hidden) : [];
  run?.dispose();
  return program(lines) + (PRINTING[code] ?? "");
}

function sentenceAt(texts: Texts, step: number, t: Words): string {
  const subject = subjectOf(texts.problem);
  const run = subject.open(texts);
  run?.go({ step });
  const said = run ? sentence(run.state, { subject, summary: run.summary, run }, t) : "";
  run?.dispose();
  return said;
}

export class Workbenches {
  #byLanguage = new Map<string, Workbench>();
  /** The settings for which an add-on was last asked for. One that failed is tried again when they change. */
  #askedFor: Texts | undefined;

  constructor(
    private readonly player: Player,
    private readonly root: ShadowRoot,
    private readonly getWords: () => Words,
    private readonly showTree: () => void,
  ) {}

  /** Brings the editor of the player's program up to date, and returns it once it has loaded. */
  update(): HTMLElement | undefined {
    const { subject, texts, lane, isFast } = this.player;
    const workbench = this.#byLanguage.get(subject.name);
    if (workbench) {
      // As in a listing, no line is lit in fast play.
      const state = lane && isFast ? { ...lane.state, line: undefined, event: null } : lane?.state;
      workbench.update(texts, this.getWords().lang, state);
    } else if (subject.isProgram && this.#askedFor !== texts) this.#load(subject);
    return workbench?.element;
  }

  #shelf(language: string): Shelf {
    const examples = (): string[] => subjects().flatMap((it) => (it.entry ? [example(it, language as Code)] : []));
    return new Shelf(this.player.host.drafts, language, examples);
  }

  #switchTo(language: string): void {
    const draft = this.player.host.drafts.of(language);
    if (draft && draft.source !== this.player.texts.source) this.#shelf(language).add(draft);
    this.player.change({ problem: language });
  }

  async #load(subject: Subject): Promise<void> {
    const { player } = this;
    this.#askedFor = player.texts;
    const host: WorkbenchHost = {
      root: this.root,
      change: (changes) => player.change(changes),
      show: (run, step) => player.showProgram(subject, run, step),
      seek: (step) => {
        this.showTree();
        player.go({ step });
      },
      emit: (type, detail) => player.emit(type, detail),
      title: (problem) => story(subjectOf(problem), this.getWords()).title,
      sentence: (texts, step) => sentenceAt(texts, step, this.getWords()),
      explain: (error) => explain(error, subject, this.getWords()),
      shelf: this.#shelf(subject.name),
      switchTo: (language) => this.#switchTo(language),
      examples: () =>
        subjects().flatMap((it) =>
          it.entry ? [[story(it, this.getWords()).title, () => example(it, subject.name as Code)]] : [],
        ),
    };
    try {
      const addon = await loadAddon(subject.name);
      if (!this.#byLanguage.has(subject.name)) this.#byLanguage.set(subject.name, addon.workbench(host));
      player.changed();
    } catch (error) {
      if (player.subject.name === subject.name) player.report(error as Error);
    }
  }
}
