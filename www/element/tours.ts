// Gives a player the tour that its setting `tour` holds, or else the one in its markup.
import type { Texts } from "../engine/types";
import type { Words } from "../locales";
import { describeFault } from "../locales/stop-faults";
import type { Player } from "../player/player";
import { draft } from "../player/tour/draft";
import { misspelling } from "../player/tour/faults";
import { type ProgressStore, previewStore } from "../player/tour/progress";
import { fromJson, type Stop, stopsIn, toJson } from "../player/tour/stops";
import { Tour } from "../player/tour/tour";
import { BrowserStore } from "./progress/browser";
import { ScormStore } from "./progress/scorm";

export class Tours {
  /** Whether a tour in the markup leaves the player on the moment of a link. */
  yieldsToLink = false;
  #isDamaged = false;
  #json = "[]";
  #list = "";
  /** A course platform gives a page one session, so this outlives a change of the list. */
  #scorm: ScormStore | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly player: Player,
    private readonly getWords: () => Words,
  ) {}

  /** `own` is the attributes as the host set them. A new tour changes the attributes to those of its stop. */
  follow(texts: Texts, own: Texts): void {
    const setting = texts.tour;
    const given = setting ? fromJson(setting) : stopsIn(this.element, own);
    const stops = given ?? [];
    const [json, list] = [toJson(stops), setting ?? this.element.innerHTML];
    this.#isDamaged = !given;
    if (json === this.#json) return;
    const index = list === this.#list ? this.player.tour?.index : undefined;
    [this.#json, this.#list] = [json, list];
    const isDraft = Boolean(setting) && json === toJson(draft());
    const tour = stops.length > 0 ? new Tour(stops, this.player, this.#storeFor(stops, isDraft), texts) : undefined;
    this.player.tour = tour;
    if (setting || !this.yieldsToLink) tour?.show(index ?? tour.index);
    if (tour) this.yieldsToLink = false;
  }

  /** Says so if the tour or its stop could not be read, once the player has taken its settings. */
  reportFaults(): void {
    const { player } = this;
    const fault = player.tour && misspelling(player.tour.stop);
    if (this.#isDamaged) player.report(new Error(this.getWords().tours.damaged));
    else if (fault) player.report(new Error(describeFault(fault, player.subject, this.getWords())));
  }

  #storeFor(stops: Stop[], isDraft: boolean): ProgressStore {
    if (isDraft) return previewStore();
    if (!this.element.hasAttribute("scorm")) return new BrowserStore(stops);
    this.#scorm ??= new ScormStore(() => this.player.catchUp());
    return this.#scorm;
  }
}
