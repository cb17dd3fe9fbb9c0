import type { State } from "../engine/types";
import { Growth } from "./growth";
import type { Lane } from "./lane";

/** A sheet is a dialog that opens over the player. */
export type Sheet = "more" | "keys" | "copy" | "share" | "view" | "growth" | "picker" | "strategy" | "tour" | "handIn";

/** Temporary interface state: the open sheet, a notice and the hover preview. Links do not include any of it. */
export class Overlays {
  sheet: Sheet | undefined;
  growth: Growth | undefined;
  /** Whether the second row of playback controls is open. */
  showsMoreControls = false;
  /** A short message that disappears by itself (a toast). */
  notice: { text: string } | undefined;
  /** Text that could not be written to the clipboard. A sheet shows it, so that the reader can copy it by hand. */
  textToCopy = "";
  /** What has been typed into the picker. */
  searchText = "";
  #preview: { lane: Lane; step: number; state: State } | undefined;

  constructor(private readonly changed: () => void) {}

  /** Opens a sheet, or closes it if it is open. */
  toggle(sheet: Sheet | undefined): void {
    this.sheet = sheet === this.sheet ? undefined : sheet;
    this.searchText = "";
    this.changed();
  }

  toggleMoreControls(): void {
    this.showsMoreControls = !this.showsMoreControls;
    this.changed();
  }

  setSearchText(text: string): void {
    this.searchText = text;
    this.changed();
  }

  /** Starts counting the growth table when its sheet opens, and stops when the sheet closes. */
  updateGrowth(lane: Lane | undefined, countsSubproblems: boolean): void {
    const wanted = this.sheet === "growth" ? lane : undefined;
    if (this.growth?.lane === wanted) return;
    const growth = wanted && new Growth(wanted, countsSubproblems);
    this.growth = growth;
    growth?.measure(() => this.growth === growth, this.changed);
  }

  showNotice(text: string): void {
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
      this.showNotice(confirmation);
    } catch {
      this.textToCopy = text;
      this.toggle("copy");
    }
  }

  /** Previews the state at a tree node. With no node, it ends the preview. */
  previewNode(lane: Lane, node: number | undefined): void {
    const state = node === undefined ? undefined : lane.run.preview(node);
    this.#preview = state && { lane, step: lane.run.step, state };
    this.changed();
  }

  /** The previewed state, if the run has not moved since the preview began. */
  preview(lane: Lane): State | undefined {
    return this.#preview?.lane === lane && this.#preview.step === lane.run.step ? this.#preview.state : undefined;
  }
}
