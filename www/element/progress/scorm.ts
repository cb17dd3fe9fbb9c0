import { type Attempt, merged } from "../../player/attempts";
import { parsed, readStored, store, watchStored } from "../../player/stored";
import type { ProgressStore, Unreported, Version2Progress } from "../../player/tour/progress";
import { Platform } from "./scorm-api";
import { fromSuspendData, type Progress, toSuspendData } from "./suspend-data";

const RETRY_MS = 3000;

/**
 * Keeps progress on a course platform, and reports the score to it.
 *
 * Each change is first written to a backup in local storage, which is removed once the platform has the change. So a
 * refused write is sent again on the next visit, and the student's other tabs hear of every change.
 */
export class ScormStore implements ProgressStore {
  readonly kind = "platform";
  student = "";
  unreported: Unreported | undefined;
  version2: Version2Progress | undefined;
  #platform: Platform | undefined;
  #progress: Progress = { stop: 0, attempts: {} };
  #scoreValues: Record<string, string> = {};
  /** The values that the platform last accepted, as JSON. */
  #lastAccepted = "";
  #retryTimer: number | undefined;

  /** `changed` is called when the attempts or `unreported` change for a reason outside this page. */
  constructor(private readonly changed: () => void) {
    this.#connect();
    if (!this.#platform) this.#watchBackup();
    addEventListener("pagehide", () => {
      this.#send();
      this.#platform?.finish();
    });
  }

  get isShared(): boolean {
    return !this.#platform;
  }

  get stop(): number {
    return this.#progress.stop;
  }

  set stop(index: number) {
    this.#progress.stop = index;
  }

  attempt(task: string): Attempt | undefined {
    return this.#progress.attempts[task];
  }

  /** An attempt that a platform may have received is never removed. */
  keep(task: string, attempt: Attempt | undefined): void {
    if (attempt) this.#progress.attempts[task] = attempt;
    else if (this.isShared) delete this.#progress.attempts[task];
    this.#send();
  }

  report(score: number, isComplete: boolean): void {
    this.#scoreValues = {
      "core.score.min": "0",
      "core.score.max": "100",
      "core.score.raw": String(Math.round(100 * score)),
      "core.lesson_status": isComplete ? "completed" : "incomplete",
    };
    this.#send();
  }

  forgetVersion2(): void {
    this.version2 = undefined;
  }

  get #backupKey(): string {
    return `unreported ${JSON.stringify([location.pathname, this.student])}`;
  }

  #connect(): void {
    this.#platform = Platform.connect();
    if (!this.#platform) return;
    const unsent = this.#progress.attempts;
    // This page's earlier work was backed up with no student's name, and must not go to the next student.
    if (this.unreported) store(this.#backupKey, undefined);
    this.student = this.#platform.read("core.student_id");
    const saved = fromSuspendData(this.#platform.read("suspend_data"));
    if (saved && "attempts" in saved) this.#progress = saved;
    else if (saved) this.version2 = { ...saved, reportedScore: Number(this.#platform.read("core.score.raw") || NaN) };
    this.#merge(unsent);
    // The platform may hold answers of its own, so the score has to be derived anew before it is sent.
    this.#scoreValues = {};
    this.#watchBackup();
  }

  #watchBackup(): void {
    const key = this.#backupKey;
    const mergeBackup = (json: string | undefined): void => this.#merge(parsed<Progress>(json)?.attempts ?? {});
    mergeBackup(readStored(key));
    watchStored(key, (json) => {
      if (key !== this.#backupKey) return;
      const before = JSON.stringify(this.#progress);
      mergeBackup(json);
      if (JSON.stringify(this.#progress) !== before) this.changed();
    });
  }

  #merge(attempts: Progress["attempts"]): void {
    const own = this.#progress.attempts;
    for (const [task, attempt] of Object.entries(attempts)) own[task] = merged(own[task], attempt);
  }

  #send(): void {
    const suspendData = toSuspendData(this.#progress);
    const values = { ...(suspendData && { suspend_data: suspendData }), ...this.#scoreValues, "core.exit": "suspend" };
    if (suspendData && JSON.stringify(values) === this.#lastAccepted) return;
    store(this.#backupKey, JSON.stringify(this.#progress));
    const isAccepted = this.#platform?.write(values);
    if (!this.#platform) this.unreported = "noPlatform";
    else if (!isAccepted) this.unreported = "refused";
    else if (!suspendData) this.unreported = "tooLarge";
    else this.unreported = undefined;
    this.#lastAccepted = isAccepted ? JSON.stringify(values) : "";
    if (!this.unreported) store(this.#backupKey, undefined);
    if (!isAccepted) this.#retryTimer ??= setTimeout(() => this.#tryAgain(), RETRY_MS);
  }

  #tryAgain(): void {
    this.#retryTimer = undefined;
    if (!this.#platform) this.#connect();
    this.#send();
    this.changed();
  }
}
