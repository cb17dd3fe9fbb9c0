import { word } from "../engine/load";
import type { Texts } from "../engine/types";
import type { Words } from "../locales";
import type { Player } from "../player/player";
import { unpackSettings } from "../share/packing";
import type { Attributes } from "./attributes";
import type { TabDrafts } from "./drafts";

/** Opens links in one player. That takes a moment where their settings are packed. */
export class Links {
  /** The packed settings of the latest link, until they have been read. */
  #packed: string | undefined;
  #isDamaged = false;
  #complaint: Error | undefined;

  constructor(
    private readonly player: Player,
    private readonly attributes: Attributes,
    private readonly drafts: TabDrafts,
    private readonly getWords: () => Words,
  ) {}

  /** Whether the attributes still wait for `unpack`. */
  get isPacked(): boolean {
    return this.#packed !== undefined;
  }

  /** Whether the address must stay as it is. A damaged link stays until the reader changes something. */
  get holdsAddress(): boolean {
    return this.isPacked || this.#complaint !== undefined;
  }

  open({ packed, ...texts }: Texts): void {
    this.#packed = packed;
    this.attributes.show(texts);
  }

  /** In place of a program that cannot be read, the reader keeps their own. */
  async unpack(): Promise<void> {
    const packed = this.#packed;
    const program = await unpackSettings(packed ?? "").catch(() => undefined);
    if (packed !== this.#packed) return;
    [this.#packed, this.#isDamaged, this.drafts.unpacked] = [undefined, !program, program];
    this.attributes.apply(program ?? this.drafts.of(word(this.attributes.read().problem ?? "")) ?? {});
  }

  /** Follows the settings that the player has just taken. */
  follow(): void {
    const { player } = this;
    const t = this.getWords();
    const message = player.subject.isProgram ? t.damagedLink : t.tours.damaged;
    this.#complaint = this.#isDamaged ? new Error(message) : undefined;
    this.#isDamaged = false;
    if (this.#complaint) player.report(this.#complaint);
  }
}
