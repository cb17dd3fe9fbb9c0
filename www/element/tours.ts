// Loads a player's tour from the `tour` setting, or else from the list inside the element.
import type { Texts } from "../engine/types";
import type { Words } from "../locales";
import { describeFault } from "../locales/stop-faults";
import type { Player } from "../player/player";
import { draft } from "../player/tour/draft";
import { syntaxFault } from "../player/tour/faults";
import { type ProgressStore, previewStore } from "../player/tour/progress";
import { fromJson, type Stop, stopsIn, toJson } from "../player/tour/stops";
import { Tour } from "../player/tour/tour";
import { BrowserStore } from "./progress/browser";
import { ScormStore } from "./progress/scorm";

export class Tours {
  /** True if the page was opened by a link. A tour in the markup then does not move the player to its stop. */
  isOpenedByLink = false;
  #isDamaged = false;
  #stopsJson = "[]";
  /**
   * The text that the stops were read from. If only the host's attributes change, the reader stays on the same stop.
   */
  #source = "";
  /** A course platform allows one session for each page, so this store is reused when the tour changes. */
  #scorm: ScormStore | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly player: Player,
    private readonly getWords: () => Words,
  ) {}

  /**
   * Loads the tour if its stops have changed, and shows its current stop. A stop's settings override `hostAttributes`.
   */
  load(texts: Texts, hostAttributes: Texts): void {
    const setting = texts.tour;
    const given = setting ? fromJson(setting) : stopsIn(this.element, hostAttributes);
    const stops = given ?? [];
    const json = toJson(stops);
    const source = setting ?? this.element.innerHTML;
    this.#isDamaged = !given;
    if (json === this.#stopsJson) return;
    const index = source === this.#source ? this.player.tour?.index : undefined;
    this.#stopsJson = json;
    this.#source = source;
    const isDraft = Boolean(setting) && json === toJson(draft());
    const tour = stops.length > 0 ? new Tour(stops, this.player, this.#storeFor(stops, isDraft), texts) : undefined;
    this.player.tour = tour;
    if (setting || !this.isOpenedByLink) tour?.show(index ?? tour.index);
    if (tour) this.isOpenedByLink = false;
  }

  /** Shows an error if the tour or its current stop is invalid. Call this after the player has applied its settings. */
  reportFaults(): void {
    const { player } = this;
    const fault = player.tour && syntaxFault(player.tour.stop);
    if (this.#isDamaged) player.showError(new Error(this.getWords().tours.damaged));
    else if (fault) player.showError(new Error(describeFault(fault, player.subject, this.getWords())));
  }

  #storeFor(stops: Stop[], isDraft: boolean): ProgressStore {
    if (isDraft) return previewStore();
    if (!this.element.hasAttribute("scorm")) return new BrowserStore(stops);
    this.#scorm ??= new ScormStore(() => this.player.syncWithStorage());
    return this.#scorm;
  }
}
