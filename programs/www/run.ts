import { withSettingErrors } from "../../www/engine/refusal";
import { EngineRun } from "../../www/engine/run";
import type { Language, State, Texts } from "../../www/engine/types";
import type { Finding, Recorded, Runaway, Stars, Variables } from "./engine";
import { narrate } from "./sentences";
import { STAR_WORDS } from "./star-words";

/** The run of a learner's program. It owns its record. */
export class ProgramRun extends EngineRun {
  declare readonly findings: Finding[];
  override countsEveryCut = false;
  readonly variables: Variables;
  readonly stars: Stars;
  readonly runaway: Runaway | undefined;
  /** Whether a limit stopped it, on a line that is not known to be the reason. */
  isCutShort = false;
  #recorded: Recorded | undefined;

  /** `failure` is what cut the program short, and `output` all that it printed. */
  constructor(
    recorded: Recorded,
    texts: Texts,
    failure: { line: number; message: string } | null,
    readonly output: string,
  ) {
    const handle = withSettingErrors(() => recorded.open(Object.entries(texts).flat()));
    super(handle, recorded.findings(), failure && { ...failure, step: recorded.steps() });
    this.#recorded = recorded;
    this.hasResults = recorded.hasResults();
    this.hasFeedback = Boolean(this.error || this.findings.length > 0 || texts.exercise || texts.cases);
    this.variables = recorded.variables();
    this.stars = recorded.stars();
    this.runaway = recorded.runaway();
  }

  /** Calls `ask` with the recording, unless this run has been disposed. */
  examine<Found>(ask: (recorded: Recorded) => Found): Found | undefined {
    return this.#recorded && ask(this.#recorded);
  }

  override solutionSource(lang: Language): string {
    return STAR_WORDS[lang].lines(this.stars.lines);
  }

  override standIns(step: number): number {
    return this.#recorded?.standIns(step) ?? 0;
  }

  override narrate(state: State, lang: Language): string | undefined {
    const details = this.#recorded?.details(state.step);
    const failure = state.step === this.error?.step ? this.error.message : undefined;
    return details && narrate({ state, details, failure, starred: this.solutionSource(lang) }, lang);
  }

  override dispose(): void {
    super.dispose();
    this.#recorded?.free();
    this.#recorded = undefined;
  }
}
