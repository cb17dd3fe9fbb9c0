import type { Target } from "../../engine/types";
import type { AttemptSlot, PracticeAttempt } from "../attempts";
import { shortDigest } from "../digest";
import type { Drafts } from "../host";
import type { Lane } from "../lane";
import { Practice } from "../practice";
import type { Tour } from "../tour/tour";
import type { Mode, ModeHost } from "./mode";

export interface PractisingHost extends ModeHost {
  readonly tour: Tour | undefined;
  readonly host: { readonly drafts: Drafts };
  emit(type: string, detail: unknown): void;
}

/**
 * The student makes the moves. This class finds her stored attempt for the current step, and `Practice` handles the
 * moves.
 */
export class Practising implements Mode {
  #practice: Practice | undefined;

  constructor(private readonly player: PractisingHost) {}

  /** The practice of the run on show, once it has begun. */
  get practice(): Practice | undefined {
    return this.#practice?.lane === this.player.lane ? this.#practice : undefined;
  }

  /** A link holds the task, without the moves that were made. */
  get linkedStep(): number {
    return this.practice?.range.start ?? this.player.transport.step;
  }

  /** Resumes the stored attempt that starts at this step. */
  async open(step: number): Promise<void> {
    if (await this.player.transport.seek({ step })) await this.#begin()?.resume();
  }

  /** Seeks, and restarts the practice from the new step. */
  async go(target: Target, leader?: Lane): Promise<void> {
    if (await this.player.transport.seek(target, leader)) await this.#begin()?.restart();
  }

  /** Playing would make the student's moves for her. */
  play(): void {}

  leave(): void {
    this.#practice = undefined;
  }

  /** Clears the attempt that starts at the current step, if it is finished. An unfinished attempt is kept. */
  clearFinished(): void {
    const slot = this.player.lane && this.#unmarkedSlot(this.player.lane);
    if (slot?.read()?.isFinished) slot.write(undefined);
  }

  /** The step that practice starts from: the current one, or 0 at the end of the run, where no move is left to make. */
  get #start(): number {
    const { transport } = this.player;
    return transport.isAtEnd ? 0 : transport.step;
  }

  #unmarkedSlot(lane: Lane): AttemptSlot<PracticeAttempt> {
    return this.player.host.drafts.practice(shortDigest(lane.eventsKey), this.#start);
  }

  #begin(): Practice | undefined {
    const { player } = this;
    const { lane, tour, transport } = player;
    if (!lane) return undefined;
    const isOnTaskStep = transport.isAtEnd || transport.step === tour?.task?.start;
    const task = isOnTaskStep ? tour?.practice : undefined;
    const range = { start: this.#start, until: task?.until ?? Infinity };
    const slots = { marked: task?.slot, free: this.#unmarkedSlot(lane) };
    this.#practice = new Practice(lane, range, slots, {
      seek: (step, wasPlayed) => transport.seek({ step }, lane, wasPlayed),
      emit: (type, detail) => player.emit(type, detail),
      changed: () => player.changed(),
    });
    return this.#practice;
  }
}
