import type { State } from "../engine/types";
import { Growth } from "./growth";
import type { Lane } from "./lane";

export type Sheet = "more" | "keys" | "copy" | "share" | "view" | "growth" | "picker" | "tour";

/** What lies over the run for a while, and is no part of a moment. */
export class Overlays {
  sheet: Sheet | undefined;
  growth: Growth | undefined;
  /** A passing remark. */
  notice: { text: string } | undefined;
  /** Text that the clipboard refused, to be copied by hand. */
  uncopied = "";
  /** What has been typed into the picker. */
  sought = "";
  #preview: { lane: Lane; step: number; state: State } | undefined;

  constructor(private readonly changed: () => void) {}

  /** Opens a sheet, or closes it if it is open. */
  toggle(sheet: Sheet | undefined): void {
    this.sheet = sheet === this.sheet ? undefined : sheet;
    this.sought = "";
    this.changed();
  }

  seek(text: string): void {
    this.sought = text;
    this.changed();
  }

  /** Counts the growth of this run's problem while its sheet is open, and otherwise stops. */
  followGrowth(lane: Lane | undefined): void {
    const wanted = this.sheet === "growth" ? lane : undefined;
    if (this.growth?.lane === wanted) return;
    const growth = wanted && new Growth(wanted);
    this.growth = growth;
    growth?.measure(() => this.growth === growth, this.changed);
  }

  say(text: string): void {
    const notice = { text };
    this.notice = notice;
    this.changed();
    const expire = (): void => {
      if (this.notice === notice) this.notice = undefined;
      this.changed();
    };
    setTimeout(expire, 1500 + 40 * text.length);
  }

  async copy(text: string, confirmation: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.say(confirmation);
    } catch {
      this.uncopied = text;
      this.toggle("copy");
    }
  }

  /** Shows the state at a node of the tree, or with no node ends that. */
  point(lane: Lane, node: number | undefined): void {
    const state = node === undefined ? undefined : lane.run.preview(node);
    this.#preview = state && { lane, step: lane.run.step, state };
    this.changed();
  }

  /** The state at the node that is pointed at. It lasts only while the run stands still. */
  preview(lane: Lane): State | undefined {
    return this.#preview?.lane === lane && this.#preview.step === lane.run.step ? this.#preview.state : undefined;
  }
}
