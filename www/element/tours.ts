// Gives a player the tour that its setting `tour` holds, or else the one in its markup.
import type { Texts } from "../engine/types";
import type { Words } from "../locales";
import type { Player } from "../player/player";
import { fromJson, stopsIn, toJson } from "../player/stops";
import { Tour } from "../player/tour";
import { draft } from "../player/tour-draft";
import { IN_PREVIEW, inBrowser, onPlatform } from "./registers";

export class Tours {
  /** Whether a tour in the markup leaves the player on the moment of a link. */
  yieldsToLink = false;
  #isDamaged = false;
  #json = "[]";
  #list = "";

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
    const stop = list === this.#list ? this.player.tour?.progress.stop : undefined;
    [this.#json, this.#list] = [json, list];
    const isDraft = Boolean(setting) && json === toJson(draft());
    const register = isDraft ? IN_PREVIEW : (this.element.hasAttribute("scorm") && onPlatform()) || inBrowser(json);
    this.player.tour = stops.length > 0 ? new Tour(stops, this.player, register, texts) : undefined;
    if (setting || !this.yieldsToLink) this.player.tour?.show(stop ?? this.player.tour.progress.stop);
    if (this.player.tour) this.yieldsToLink = false;
  }

  /** Says so if the setting could not be read, once the player has taken its settings. */
  complain(): void {
    if (this.#isDamaged) this.player.report(new Error(this.getWords().tours.damaged));
  }
}
