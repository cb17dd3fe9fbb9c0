import { commonSettings } from "../engine/load";
import { settingError } from "../engine/refusal";
import type { EngineRun } from "../engine/run";
import { type Changes, fromQuery, NAMES, PRESENTATION, pick, replacing } from "../engine/settings";
import { type Subject, subjectOf, subjects } from "../engine/subjects";
import type { CommonSettings, Presentation, Target, Texts } from "../engine/types";
import type { Host } from "./host";
import { keepDraft, keepReplacedInputs, settingsForVisit } from "./inputs";
import { Lane } from "./lane";
import { openLanes, searchKey } from "./lanes";
import { Asking } from "./modes/asking";
import type { Mode } from "./modes/mode";
import { Practising } from "./modes/practising";
import { Watching } from "./modes/watching";
import { Overlays } from "./overlays";
import type { Practice } from "./practice";
import type { Tour } from "./tour/tour";
import { type SearchId, stepAfterReopening, transitionFor } from "./transition";
import { Transport } from "./transport";

const SEARCH_NAMES = NAMES.filter((name) => !PRESENTATION.includes(name));

/**
 * Who changed the settings: the host page, or the reader. All changes from one typing session in one text box share an
 * `edit` token.
 */
export type Author = "host" | { edit: object | undefined };

/** Holds the settings and the runs on show, and hands commands to the current mode. It knows nothing of the views. */
export class Player {
  texts: Texts = {};
  presentation: Presentation = commonSettings({}).presentation;
  /** The problem that the settings name, even if its inputs are invalid. */
  subject: Subject = subjectOf();
  /** The main run, and the compared run if there is one. After invalid settings, the last valid runs stay on screen. */
  lanes: Lane[] = [];
  tour: Tour | undefined;
  error: Error | undefined;
  author: Author = "host";
  readonly overlays = new Overlays(() => this.changed());
  readonly transport = new Transport(this);
  readonly watching = new Watching(this);
  #practising = new Practising(this);
  #asking = new Asking(this);
  #nextAuthor: Author = "host";
  /** The search that the lanes were opened for, and why a setting was left out of it. */
  #opened: SearchId | undefined;
  #warning: Error | undefined;
  /** Whether the problem's code has thrown an error, so that its run cannot go on. */
  #hasFailed = false;
  #isVisible = false;

  constructor(readonly host: Host) {}

  get lane(): Lane | undefined {
    return this.lanes[0];
  }

  get mode(): Mode {
    if (this.tour?.isAsking) return this.#asking;
    return this.presentation.practice ? this.#practising : this.watching;
  }

  get practice(): Practice | undefined {
    return this.#practising.practice;
  }

  get step(): number {
    return this.transport.step;
  }

  get isSeeking(): boolean {
    return this.transport.isSeeking;
  }

  get isPlaying(): boolean {
    return this.transport.isPlaying;
  }

  /** Whether steps pass too quickly to read, so that views say nothing of any one. */
  get isFast(): boolean {
    return this.isPlaying && this.presentation.speed > 16;
  }

  /** Whether background work, such as counting, is allowed now. */
  get mayWorkInBackground(): boolean {
    return this.#isVisible && !this.#hasFailed;
  }

  get showsComparisons(): boolean {
    return this.lanes.length > 1 || this.lane?.state.comparisons === null;
  }

  /**
   * A moment is the settings plus the step: all that is needed to reopen what is on screen now. Links, tags and
   * exported pages each hold one.
   */
  get moment(): Texts {
    // Leave out the inputs of other problems, such as a student's code.
    const otherProblemsInputs = subjects().flatMap(({ inputs }) =>
      inputs.filter((name) => !this.subject.inputs.includes(name)),
    );
    const own = pick(this.texts, (name) => name !== "step" && !otherProblemsInputs.includes(name));
    const step = this.lane ? this.mode.linkedStep : this.presentation.step;
    // The reader may have edited her program since it ran, and the step of the old run says nothing about the new.
    const isStale = this.subject.runsOnRequest && this.lane && this.#opened?.key !== this.#requested.key;
    return step > 0 && !isStale ? { ...own, step: String(step) } : own;
  }

  get #requested(): SearchId {
    const { subject, texts } = this;
    return { problem: subject.name, key: searchKey(subject, texts), definition: subject.definition };
  }

  // Settings.

  /** Takes new settings. The runs are kept unless the settings describe another search. */
  async configure(texts: Texts, isStepGiven: boolean): Promise<void> {
    const { presentation, rival, refusal } = commonSettings(texts);
    const before = this.#requested;
    this.texts = texts;
    this.presentation = presentation;
    this.subject = subjectOf(texts.problem);
    this.author = this.#nextAuthor;
    this.#nextAuthor = "host";
    this.watching.updateAutoplay(presentation.autoplay);
    if (!presentation.practice) this.#practising.leave();
    this.#keepReadersWork();

    const requested = this.#requested;
    const isPendingEdit = this.subject.runsOnRequest && (this.author !== "host" || before.key === requested.key);
    const transition = transitionFor({ opened: this.#opened, requested, isStepGiven, isPendingEdit });
    let { step } = presentation;
    try {
      if (transition === "reopen") step = this.#reopen(rival, isStepGiven);
    } catch (error) {
      return this.#showInvalidSettings(error as Error);
    }
    const warning = this.#warning ?? (refusal ? settingError(refusal) : undefined);
    this.showError(this.#hasFailed ? this.error : warning);
    if (transition !== "keep") await this.mode.open(step);
    // Only now is the step known that a reload should return to.
    this.#keepReadersWork();
    this.#autoplay();
  }

  /**
   * Applies a change that the reader made. A new search resets `open`, since those tree folds belong to the old search.
   */
  change(changes: Changes, edit?: object): void {
    const isNewSearch = SEARCH_NAMES.some((name) => name in changes && changes[name] !== this.texts[name]);
    const continuesEdit = edit !== undefined && this.author !== "host" && this.author.edit === edit;
    if (!continuesEdit) keepReplacedInputs(this.host.drafts, this.subject, this.moment, changes);
    this.#nextAuthor = { edit };
    // Until a program has run, its step is only in the settings.
    const keepsStep = !this.lane && Object.keys(changes).every((name) => PRESENTATION.includes(name));
    this.host.apply({ ...(!keepsStep && { step: undefined }), ...(isNewSearch && { open: undefined }), ...changes });
  }

  /** Goes to another problem. `query` holds the inputs to open it with, in place of the reader's own. */
  pickProblem(name: string, query?: string): void {
    const { drafts } = this.host;
    keepDraft(drafts, this.subject, this.moment);
    const { carriedInputs = [], panel } = subjectOf(name);
    const isCarried = (setting: string): boolean => carriedInputs.includes(setting);
    // The reader's work in a panel is never replaced.
    const own = query && !panel ? {} : settingsForVisit(drafts, name, this.error ? {} : this.texts);
    const search = query ? pick(own, (setting) => !isCarried(setting)) : own;
    const carried = query ? fromQuery(query) : pick(this.texts, isCarried);
    this.change(replacing([...SEARCH_NAMES, "practice"], { ...search, ...carried, problem: name }));
  }

  /** Loads an example of the current problem, given as a URL query string. */
  pickExample(query: string): void {
    this.change(replacing(SEARCH_NAMES, { problem: this.subject.name, ...fromQuery(query) }));
  }

  /** Practises from the step on show. */
  startPractice(): void {
    if (this.practice) return void this.practice.restart();
    this.#practising.clearFinished();
    this.change({ practice: "true", mistake: undefined, compare: undefined });
  }

  /** Shows the run that an add-on's panel has made, or takes it away. */
  showRun(subject: Subject, run: EngineRun | undefined, step?: number): void {
    if (subject.name !== this.subject.name) return;
    this.#replaceLanes(run ? [new Lane(subject, run)] : [], this.#requested);
    this.mode.open(step ?? (this.presentation.step || (run?.error?.step ?? 0)));
  }

  // Commands.

  go(target: Target, leader?: Lane): Promise<void> {
    return this.mode.go(target, leader);
  }

  stepBy(steps: number): Promise<void> {
    return this.go({ step: this.step + steps });
  }

  play(): void {
    if (this.lane && !this.#hasFailed) this.mode.play();
  }

  pause(): void {
    this.watching.pause();
    // In play, one of two compared runs may have fallen behind.
    if (this.lanes.length > 1) this.transport.seek({ step: this.step });
    this.changed();
  }

  toggleCounting(lane: Lane): void {
    lane.toggleCounting();
    this.changed();
  }

  /** Off screen, the player neither plays nor counts. */
  setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.#autoplay();
    this.changed();
  }

  /** Loads what another tab or the course platform has stored. */
  syncWithStorage(): void {
    this.tour?.refresh();
    if (this.tour?.practice) this.practice?.syncWithStorage();
    this.changed();
  }

  // For the parts of the player.

  changed(): void {
    this.transport.updateClock(this.#isVisible);
    this.overlays.updateGrowth(this.mayWorkInBackground ? this.lane : undefined, this.presentation.subproblems);
    const report = (): void => this.host.changed();
    for (const lane of this.lanes) lane.workInBackground(this, report).catch((error) => this.fail(error));
    report();
  }

  emit(type: string, detail: unknown): void {
    if (type === "verdict" && (detail as { passed: boolean }).passed) this.tour?.keepProgram(true);
    this.host.emit(type, detail);
  }

  /** Reports any error that the problem's code threw while the run was being drawn. */
  reportFailure({ run }: Lane): void {
    try {
      if (!this.#hasFailed) run.throwIfFailed();
    } catch (error) {
      this.fail(error as Error);
    }
  }

  /** Stops the run permanently, and shows the error. */
  fail(error: Error): void {
    this.#hasFailed = true;
    this.transport.stop();
    this.showError(error);
  }

  /** Shows or clears the error. A new error is also emitted as an `error` event. */
  showError(error: Error | undefined): void {
    const isNew = error !== undefined && error !== this.error;
    this.error = error;
    this.changed();
    if (isNew) this.emit("error", error);
  }

  /** Opens the runs that the settings describe, and returns the step to show. Throws if the settings are invalid. */
  #reopen(rival: CommonSettings["rival"], isStepGiven: boolean): number {
    const { lanes, warning } = openLanes(this.texts, this.presentation.practice ? null : rival);
    const hasSameEvents = this.lane !== undefined && this.lane.eventsKey === lanes[0]?.eventsKey;
    const sameEventsAt = hasSameEvents ? this.mode.linkedStep : undefined;
    this.#replaceLanes(lanes, this.#requested, warning);
    return stepAfterReopening({ step: this.presentation.step, isStepGiven, sameEventsAt });
  }

  /** Shows the error. The last valid run stays on screen, unless it belongs to another problem. */
  #showInvalidSettings(error: Error): void {
    this.transport.stop();
    if (this.#opened?.problem !== this.subject.name) this.#replaceLanes([], undefined);
    this.showError(error);
  }

  #replaceLanes(lanes: Lane[], opened: SearchId | undefined, warning?: Error): void {
    const old = this.lanes;
    this.lanes = lanes;
    this.#opened = opened;
    this.#warning = warning;
    this.#hasFailed = false;
    for (const lane of old) lane.dispose();
    this.transport.isPlaying &&= this.presentation.autoplay && !this.presentation.practice;
    this.transport.cancelSeek();
  }

  #keepReadersWork(): void {
    if (this.author === "host") return;
    keepDraft(this.host.drafts, this.subject, this.moment);
    this.tour?.keepProgram();
  }

  #autoplay(): void {
    if (this.#isVisible && this.lane && this.watching.takeAutoplay()) this.play();
  }
}
