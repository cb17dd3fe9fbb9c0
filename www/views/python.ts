// Gives the add-on's editor its place in the player.
import { html, nothing } from "lit-html";
import { catalog } from "../engine/load";
import { type Desk, loadPython, type Workbench } from "../engine/python";
import { listing, program } from "../listings/listing";
import { story } from "../locales";
import { Lane } from "../player/lane";
import type { Screen } from "./screen";

function example(problem: string): string {
  const lane = Lane.open({ problem });
  lane.dispose();
  return `${program(listing(lane.summary, "python").filter((line) => !line.hidden))}print(results)\n`;
}

export class PythonView {
  #workbench: Workbench | undefined;
  #askedFor: unknown;

  constructor(private readonly screen: Screen) {}

  draw(): unknown {
    const { player, t } = this.screen;
    this.#workbench?.update(player.texts, t.lang, player.lane?.state);
    if (!this.#workbench && this.#askedFor !== player.texts) this.#load();
    // Without the add-on, the code can still be read and copied.
    return (
      this.#workbench?.element ??
      (player.error
        ? html`<textarea readonly aria-label=${t.code} .value=${player.texts.source ?? ""}></textarea>`
        : nothing)
    );
  }

  async #load(): Promise<void> {
    const { screen } = this;
    const { player, host } = screen;
    this.#askedFor = player.texts;
    const desk: Desk = {
      root: host.shadowRoot as ShadowRoot,
      setSource: (source) => screen.set({ source }),
      show: (recorded, step) => player.showRecorded(recorded, step),
      seek: (step) => player.go("step", step),
      examples: () => catalog().map(({ name }) => [story(name, screen.t).title, () => example(name)]),
    };
    try {
      const addon = await loadPython();
      this.#workbench ??= addon.workbench(desk);
      screen.redraw();
    } catch (error) {
      player.fail(error as Error);
    }
  }
}
