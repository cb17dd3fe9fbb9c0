import type { State, Totals } from "../api";
import { definitionOf } from "../engine/define";
import { entryOf } from "../engine/load";
import { isPython } from "../engine/python";
import { EngineRun } from "../engine/run";
import { PRESENTATION } from "../engine/settings";
import { breathe, SLICE_MS } from "../engine/slices";
import type { Damage, Profile, Result, Summary, Texts } from "../engine/types";

/** How long a run is counted before the reader has to ask for more. */
const UNASKED_MS = 3000;
const PROFILE_WIDTH = 240;
/** How often a count under way is shown. */
const REPORT_MS = 120;

/** One run on screen, with what is worked out about it in the background. */
export class Lane {
  readonly summary: Summary;
  readonly damage: Damage | null;
  profile: Profile = { steps: 0, columns: [] };
  #state: State | undefined;
  #page: { key: string; results: Result[] } | undefined;
  #countingMs = UNASKED_MS;
  #isSurveying = false;
  #isDisposed = false;

  static open(texts: Texts): Lane {
    return new Lane(EngineRun.open(texts));
  }

  constructor(readonly run: EngineRun) {
    this.summary = this.run.handle.summary();
    this.damage = this.run.handle.damage();
  }

  get state(): State {
    if (this.#state?.step !== this.run.step) this.#state = this.run.state;
    return this.#state;
  }

  /** Text that two runs share if they make the same events. */
  get events(): string {
    const { summary } = this;
    const fields = entryOf(summary.problem)?.fields;
    const check = fields?.find(({ name }) => name === "check")?.form;
    const flags = summary.flags.filter((flag) => !(check?.kind === "keyword" && check.allowed.includes(flag)));
    return JSON.stringify({ ...summary, flags });
  }

  /** The counts at the furthest step reached. */
  get known(): Totals {
    return this.run.handle.known();
  }

  get isCounted(): boolean {
    return this.run.handle.counted();
  }

  get isCounting(): boolean {
    return this.#countingMs > 0 && !this.isCounted;
  }

  toggleCounting(): void {
    this.#countingMs = this.isCounting ? 0 : Infinity;
  }

  results(skip: number, count: number): Result[] {
    const key = `${skip} ${count} ${this.summary.mistake === "no-copy" && this.run.step}`;
    if (this.#page?.key !== key) this.#page = { key, results: this.run.handle.results(skip, count) };
    return this.#page.results;
  }

  /** Counts and profiles, a slice at a time, for as long as there is work and the player is in view. */
  async survey(player: { isVisible: boolean; isPlaying: boolean; error?: Error }, report: () => void): Promise<void> {
    if (this.#isSurveying) return;
    this.#isSurveying = true;
    let reported = performance.now();
    try {
      while (!this.#isDisposed && player.isVisible && !player.error && this.#hasWork()) {
        // Play comes first, and leaves half a slice in each frame.
        this.#work(player.isPlaying ? SLICE_MS / 2 : SLICE_MS);
        this.run.handle.verify();
        if (!this.#hasWork() || performance.now() - reported > REPORT_MS) {
          reported = performance.now();
          report();
        }
        await (player.isPlaying ? new Promise(requestAnimationFrame) : breathe());
      }
    } finally {
      this.#isSurveying = false;
    }
  }

  dispose(): void {
    this.#isDisposed = true;
    this.run.dispose();
  }

  #hasWork(): boolean {
    return this.isCounting || this.#isProfileStale();
  }

  #isProfileStale(): boolean {
    const growth = this.isCounted ? 1 : this.isCounting ? 1.5 : 1.02;
    return this.known.steps > this.profile.steps * growth;
  }

  #work(milliseconds: number): void {
    const { handle } = this.run;
    if (!this.#isProfileStale()) {
      this.#countingMs -= SLICE_MS;
      // A small run is counted and profiled at once, so that its first frame is complete.
      if (!handle.count(milliseconds)) return;
    }
    this.profile = handle.profile(PROFILE_WIDTH, milliseconds) ?? this.profile;
  }
}

/** Text that two sets of settings share if they need the same runs. */
export function searchOf(texts: Texts): string {
  // A program is run by its reader, and never by a change of settings.
  if (isPython(texts)) return "python";
  const own = Object.entries(texts).filter(([name]) => name === "practice" || !PRESENTATION.includes(name));
  return JSON.stringify([own, definitionOf(texts.problem)?.serial]);
}

export function openLanes(texts: Texts, rival: [string, string][] | null): Lane[] {
  if (isPython(texts)) return [];
  const lane = Lane.open(texts);
  try {
    return rival ? [lane, Lane.open({ ...texts, ...Object.fromEntries(rival) })] : [lane];
  } catch (error) {
    lane.dispose();
    throw error;
  }
}
