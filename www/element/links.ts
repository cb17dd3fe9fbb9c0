import { word } from "../engine/load";
import type { Texts } from "../engine/types";
import type { Words } from "../locales";
import type { Player } from "../player/player";
import { unpackSettings } from "../share/packing";
import type { Attributes } from "./attributes";
import type { TabDrafts } from "./drafts";

/** Applies a link's settings to one player. Packed settings are decompressed asynchronously. */
export class Links {
  /** The packed settings of the latest link, until they have been read. */
  #packed: string | undefined;
  #isDamaged = false;
  #damageError: Error | undefined;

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
  get blocksUrlUpdates(): boolean {
    return this.isPacked || this.#damageError !== undefined;
  }

  open({ packed, ...texts }: Texts): void {
    this.#packed = packed;
    this.attributes.show(texts);
  }

  /** Decompresses and applies the packed settings. If they are damaged, the reader's own draft is used instead. */
  async unpack(): Promise<void> {
    const packed = this.#packed;
    const texts = await unpackSettings(packed ?? "").catch(() => undefined);
    if (packed !== this.#packed) return;
    this.#packed = undefined;
    this.#isDamaged = !texts;
    this.drafts.unpacked = texts;
    this.attributes.apply(texts ?? this.drafts.of(word(this.attributes.read().problem ?? "")) ?? {});
  }

  /** Reports the link as damaged, if it was. Call this after the player has applied the link's settings. */
  reportDamage(): void {
    const { player } = this;
    const t = this.getWords();
    const message = player.subject.panel?.words[t.lang].damagedLink ?? t.tours.damaged;
    this.#damageError = this.#isDamaged ? new Error(message) : undefined;
    this.#isDamaged = false;
    if (this.#damageError) player.showError(this.#damageError);
  }
}
