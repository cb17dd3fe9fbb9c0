import type { Report } from "../api";
import { outline } from "../engine/load";
import { settingError } from "../engine/refusal";
import type { EngineRun } from "../engine/run";
import { type Changes, fromQuery, NAMES, PRESENTATION, pick, replacing } from "../engine/settings";
import { type Subject, subjectOf, subjects } from "../engine/subjects";
import type { Found, Presentation, Target, Texts } from "../engine/types";
import type { AttemptSlot, PracticeAttempt } from "./attempts";
import { shortDigest } from "./digest";
import type { Host } from "./host";
import { carriedOver, hasOwnInputs, isTyped } from "./inputs";
import { Lane } from "./lane";
import { openLanes, searchKey, searchTexts } from "./lanes";
import { Overlays } from "./overlays";
import { Practice } from "./practice";
import type { Tour } from "./tour/tour";
import { Transport } from "./transport";

const SEARCH_NAMES = NAMES.filter((name) => !PRESENTATION.includes(name));

/** Who changed the settings. An `edit` stands for one go at typing in one box. */
export type Author = "host" | { edit: object | undefined };

/** What the player is showing, and all that can be done to it. It knows nothing of the views. */
export class Player {
  texts: Texts = {};
  presentation: Presentation = outline({}).presentation;
  /** The problem that is asked for, even if its inputs are wrong. */
  subject: Subject = subjectOf();
  /** The run, and the one that it is compared with. The last good ones stay on show beside an error. */
  lanes: Lane[] = [];
  practice: Practice | undefined;
  tour: Tour | undefined;
  error: Error | undefined;
  author: Author = "host";
  /** After a click on a result, how many stay listed although they now lie ahead. */
  listedResults = 0;
  readonly overlays = new Overlays(() => this.changed());
  readonly transport = new Transport(this);
  #nextAuthor: Author = "host";
  /** What the lanes were opened from, and what was left out of them. */
  #opened: { key: string; definition?: unknown; warning?: Error } | undefined;
  /** The key of the program whose run is on show. The reader may have edited it since. */
  #ranKey: string | undefined;
  #isBroken = false;
  #isVisible = false;
  #awaitsAutoplay = false;

  constructor(readonly host: Host) {}

  get lane(): Lane | undefined {
    return this.lanes[0];
  }

  get step(): number {
    return this.transport.step;
  }

  get isPlaying(): boolean {
    return this.transport.isPlaying;
  }

  /** Whether steps pass too quickly to read, so that views say nothing of any one. */
  get isFast(): boolean {
    return this.isPlaying && this.presentation.speed > 16;
  }

  get mayWork(): boolean {
    return this.#isVisible && !this.#isBroken;
  }

  get showsComparisons(): boolean {
    return this.lanes.length > 1 || this.lane?.state.comparisons === null;
  }

  /** The settings that open on what is shown now. A link, a tag and an exported page each hold one. */
  get moment(): Texts {
    // Inputs that the markup has for another problem, such as a student's code, stay out of it.
    const others = subjects().flatMap(({ inputs }) => inputs.filter((name) => !this.subject.inputs.includes(name)));
    const own = pick(this.texts, (name) => name !== "step" && !others.includes(name));
    // A moment of practice is its task, without the moves that were made.
    const step = this.practice?.stretch.start ?? (this.lane ? this.step : this.presentation.step);
    const isOfOtherCode = this.subject.isProgram && this.lane && this.#ranKey !== this.#opened?.key;
    return step > 0 && !isOfOtherCode ? { ...own, step: String(step) } : own;
  }

  // Settings.

  /** Takes new settings. The runs are kept unless they describe another search. */
  async configure(texts: Texts, isStepGiven: boolean): Promise<void> {
    const { presentation, rival, refusal } = outline(texts);
    this.#awaitsAutoplay = presentation.autoplay && (this.#awaitsAutoplay || !this.presentation.autoplay);
    const before = this.subject;
    [this.texts, this.presentation, this.subject] = [texts, presentation, subjectOf(texts.problem)];
    [this.author, this.#nextAuthor] = [this.#nextAuthor, "host"];
    if (this.author !== "host") {
      this.#keepDraft();
      this.tour?.keepProgram();
    }

    const { definition, isProgram, name } = this.subject;
    const key = searchKey(this.subject, texts);
    let step = isStepGiven ? presentation.step : undefined;
    // While its reader edits a program, the last run of it stays on show.
    if (this.#opened && isProgram && name === before.name && this.author !== "host") this.#opened.key = key;
    try {
      if (this.#opened?.key !== key || this.#opened.definition !== definition) {
        const { lanes, warning } = openLanes(texts, presentation.practice ? null : rival);
        // Another check, or another spelling of the input, makes the same events: the lecture keeps its place.
        const isSame = this.lane !== undefined && this.lane.events === lanes[0]?.events;
        step ??= isSame
          ? this.practice && presentation.practice
            ? this.practice.stretch.start
            : this.step
          : presentation.step;
        this.#replace(lanes);
        this.#opened = { key, definition, warning };
      }
      this.report(
        this.#isBroken ? this.error : (this.#opened.warning ?? (refusal ? settingError(refusal) : undefined)),
      );
    } catch (error) {
      this.transport.isPlaying = false;
      this.transport.cancelSeek();
      // The last good run stays beside the error, but never under another problem's title.
      if (this.lane && this.lane.subject.name !== name) {
        this.#replace([]);
        this.#opened = undefined;
      }
      this.report(error as Error);
      return;
    }
    if (!presentation.practice) this.practice = undefined;
    if (step !== undefined) await this.#begin(step);
    // Only now is the step known that a reload should return to.
    if (this.author !== "host") this.#keepDraft();
    this.#autoplay();
  }

  /** The reader changes some settings. Opened folds belong to one search, and go with it. */
  change(changes: Changes, edit?: object): void {
    const isNewSearch = SEARCH_NAMES.some((name) => name in changes && changes[name] !== this.texts[name]);
    this.#keepReplacedInputs(changes, edit);
    this.#nextAuthor = { edit };
    // Until a program has run, its step is only in the settings.
    const keepsStep = !this.lane && Object.keys(changes).every((name) => PRESENTATION.includes(name));
    this.host.apply({ ...(!keepsStep && { step: undefined }), ...(isNewSearch && { open: undefined }), ...changes });
  }

  /** Goes to another problem, as the reader left it. On a first visit it gets any list or graph that suits it.
   * `query` holds the inputs to open it with instead. */
  pickProblem(name: string, query?: string): void {
    this.#keepDraft();
    const subject = subjectOf(name);
    const { entry, isProgram } = subject;
    const carried = this.error ? {} : carriedOver(this.texts, subject);
    // An exercise is the same in any language.
    const exercise = pick(this.texts, (name) => name === "exercise" && Boolean(isProgram));
    const search = query
      ? fromQuery(query)
      : (this.host.drafts.of(name) ?? { ...carried, ...fromQuery(entry?.opening ?? "") });
    this.change(replacing([...SEARCH_NAMES, "practice"], { ...search, ...exercise, problem: name }));
  }

  /** Shows this problem on the inputs of a query. */
  pickExample(query: string): void {
    this.change(replacing(SEARCH_NAMES, { problem: this.subject.name, ...fromQuery(query) }));
  }

  /** Shows the run of a learner's program, or takes it away. */
  showProgram(subject: Subject, run: EngineRun | undefined, step?: number): void {
    if (subject.name !== this.subject.name) return;
    this.#ranKey = this.#opened?.key;
    this.#replace(run ? [new Lane(subject, run)] : []);
    this.#begin(step ?? (this.presentation.step || (run?.error?.step ?? 0)));
  }

  // Moving.

  /** Pauses, and seeks. In practice, the task begins anew from there. */
  async go(target: Target, lane?: Lane): Promise<void> {
    if (this.tour?.isAsking) return;
    this.transport.isPlaying = this.#awaitsAutoplay = false;
    this.listedResults = 0;
    if ((await this.transport.seek(target, lane)) && this.presentation.practice) await this.#beginPractice().restart();
  }

  stepBy(steps: number): Promise<void> {
    return this.go({ step: this.step + steps });
  }

  /** Goes to a result, and keeps the later ones listed, so that the reader can go to and fro. */
  showResult({ step }: Found): void {
    const listed = Math.max(this.listedResults, this.lane?.state.counts.solutions ?? 0);
    this.go({ step });
    this.listedResults = listed;
  }

  play(): void {
    if (!this.lane || this.#isBroken || this.practice || this.tour?.isAsking) return;
    if (this.transport.isAtEnd) this.transport.seek({ step: this.presentation.loop?.[0] ?? 0 });
    this.transport.isPlaying = true;
    this.listedResults = 0;
    this.changed();
  }

  pause(): void {
    this.transport.isPlaying = this.#awaitsAutoplay = false;
    if (this.lanes.length > 1) this.transport.seek({ step: this.step });
    this.changed();
  }

  toggleCounting(lane: Lane): void {
    lane.toggleCounting();
    this.changed();
  }

  /** Off screen, it neither plays nor counts. */
  setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.#autoplay();
    this.changed();
  }

  // Practice.

  /** Practises from the step on show. An unfinished attempt from that step goes on. */
  startPractice(): void {
    if (this.practice) return void this.practice.restart();
    const slot = this.lane && this.#freePractice(this.lane);
    if (slot?.read()?.isFinished) slot.write(undefined);
    this.change({ practice: "true", mistake: undefined, compare: undefined });
  }

  /** Takes in what another tab or the course platform has stored. */
  catchUp(): void {
    this.tour?.refresh();
    if (this.tour?.practice) this.practice?.catchUp();
    this.changed();
  }

  // For the parts of the player.

  changed(): void {
    this.transport.keepTime(this.#isVisible);
    this.overlays.followGrowth(this.mayWork ? this.lane : undefined);
    const report = (): void => this.host.changed();
    for (const lane of this.lanes) lane.workAhead(this, report).catch((error) => this.fail(error));
    report();
  }

  emit(type: string, detail: unknown): void {
    if (type === "verdict" && (detail as Report).passed) this.tour?.keepProgram(true);
    this.host.emit(type, detail);
  }

  /** Reports a failure of the problem that came to light while a run was drawn. */
  verify({ run }: Lane): void {
    try {
      if (!this.#isBroken) run.verify();
    } catch (error) {
      this.fail(error as Error);
    }
  }

  /** Stops for good, since the run cannot go on. */
  fail(error: Error): void {
    this.#isBroken = true;
    this.transport.isPlaying = false;
    this.transport.cancelSeek();
    this.report(error);
  }

  /** Shows an error, or none, and tells the host of a new one. */
  report(error: Error | undefined): void {
    const isNew = error !== undefined && error !== this.error;
    this.error = error;
    this.changed();
    if (isNew) this.emit("error", error);
  }

  #replace(lanes: Lane[]): void {
    const old = this.lanes;
    this.lanes = lanes;
    this.practice = undefined;
    for (const lane of old) lane.dispose();
    this.#isBroken = false;
    this.listedResults = 0;
    this.transport.isPlaying &&= this.presentation.autoplay && !this.presentation.practice;
    this.transport.cancelSeek();
  }

  /** Goes to the step that the settings open on. Practice takes up what was stored of that task. */
  async #begin(step: number): Promise<void> {
    if ((await this.transport.seek({ step })) && this.presentation.practice) await this.#beginPractice().resume();
  }

  /** At the end there is no move left to make, so the task is the whole run. */
  get #practiceStart(): number {
    return this.transport.isAtEnd ? 0 : this.step;
  }

  #freePractice(lane: Lane): AttemptSlot<PracticeAttempt> {
    return this.host.drafts.practice(shortDigest(lane.events), this.#practiceStart);
  }

  #beginPractice(): Practice {
    const lane = this.lane as Lane;
    const isOnTaskStep = this.transport.isAtEnd || this.step === this.tour?.task?.start;
    const task = isOnTaskStep ? this.tour?.practice : undefined;
    const stretch = { start: this.#practiceStart, until: task?.until ?? Infinity };
    this.practice = new Practice(
      lane,
      stretch,
      { marked: task?.slot, free: this.#freePractice(lane) },
      {
        seek: (step, wasPlayed) => this.transport.seek({ step }, lane, wasPlayed),
        emit: (type, detail) => this.emit(type, detail),
        changed: () => this.changed(),
      },
    );
    return this.practice;
  }

  #keepDraft(): void {
    const { moment, subject, host } = this;
    const practice = pick(moment, (name) => this.presentation.practice && (name === "practice" || name === "step"));
    if (subject.name) host.drafts.keep(subject.name, { ...searchTexts(moment), ...practice });
    host.drafts.keepEdited(moment);
  }

  /** Keeps typed inputs that are about to be replaced, unless that is only the next keystroke of one edit. */
  #keepReplacedInputs(changes: Changes, edit: object | undefined): void {
    const { subject, texts, author } = this;
    const isSameEdit = edit !== undefined && author !== "host" && author.edit === edit;
    const staysOnProblem = (changes.problem ?? subject.name) === subject.name;
    const isReplaced = subject.entry?.fields.some(
      (field) => isTyped(field) && field.name in changes && changes[field.name] !== texts[field.name],
    );
    if (isReplaced && staysOnProblem && !isSameEdit && hasOwnInputs(texts, subject))
      this.host.drafts.keepReplaced(subject.name, searchTexts(this.moment));
  }

  #autoplay(): void {
    if (!this.#awaitsAutoplay || !this.#isVisible || !this.lane) return;
    this.#awaitsAutoplay = false;
    this.play();
  }
}
