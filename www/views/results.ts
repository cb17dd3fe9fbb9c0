import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Result } from "../engine/types";
import { count } from "../locales/format";
import type { Lane } from "../player/lane";
import { checks } from "./board";
import { iconButton } from "./icons";
import type { Screen } from "./screen";

const PAGE = 12;
const BOARD = /^[.Q\n]+$/;

/** A result that reads as rows of `.` and `Q`, as a small board. */
function thumbnail(rows: string[]): TemplateResult {
  const size = rows[0]?.length ?? 0;
  const queens = rows.map((row, y) => `M${row.indexOf("Q") + 0.5} ${y + 0.5}h0`).join("");
  return html`<svg class="thumbnail" viewBox="0 0 ${size} ${size}" aria-hidden="true">
    ${svg`<path class="light" d="M0 0H${size}V${size}H0z" /><path class="dark" d=${checks(size, 1)} /><path class="dots" d=${queens} />`}
  </svg>`;
}

function content(text: string): TemplateResult {
  return BOARD.test(text) ? thumbnail(text.split("\n")) : html`<code>${text}</code>`;
}

/** The results so far, a page at a time. It turns to the newest unless the reader has turned back. */
export class ResultsView {
  #turned: { page: number; found: number } | undefined;
  #newest = 0;

  constructor(private readonly screen: Screen) {}

  draw(lane: Lane): [tools: unknown, body: unknown] {
    const { screen } = this;
    const { t } = screen;
    const found = lane.state.counts.solutions;
    const missing = (lane.state.finished ? (lane.damage?.examples ?? []) : []).map(
      (text) =>
        html`<li><span class="result missing"><small class="flaw">${t.flaws.missing}</small>${content(text)}</span></li>`,
    );
    if (found === 0)
      return [nothing, missing.length ? html`<ol class="found">${missing}</ol>` : html`<i>${t.noResults}</i>`];
    if (screen.player.isFast && found > PAGE) {
      return [nothing, html`<ol class="found">${lane.results(found - 1, 1).map((it) => this.#result(lane, it))}</ol>`];
    }
    const last = Math.floor((found - 1) / PAGE);
    const page = this.#turned?.found === found ? this.#turned.page : last;
    const results = lane.results(page * PAGE, Math.min(PAGE, found - page * PAGE));
    const turn = (by: number) => (): void => {
      this.#turned = { page: (page + by + last + 1) % (last + 1), found };
      screen.redraw();
    };
    const copy = (): Promise<void> => {
      const texts = results.map((result) => result.text);
      return screen.copy(texts.join(texts[0]?.includes("\n") ? "\n\n" : "\n"));
    };
    if (found !== this.#newest) screen.afterDraw(() => screen.find(".results .body")?.scrollTo(0, 1e5));
    this.#newest = found;
    const pager = [iconButton("previous", t.earlier, turn(-1)), iconButton("next", t.later, turn(1))];
    return [
      [last > 0 ? pager : nothing, iconButton("copy", t.copyResults, copy)],
      html`<ol class="found">${results.map((result) => this.#result(lane, result))}${page === last ? missing : nothing}</ol>`,
    ];
  }

  #result(lane: Lane, { number, step, text, path, flaw }: Result): TemplateResult {
    const { player, t } = this.screen;
    const isBoard = BOARD.test(text);
    const caption = flaw ? `#${count(number)} ${t.flaws[flaw]}` : count(number);
    return html`<li>
      <button
        class="result ${flaw ?? ""} ${step === lane.state.step ? "current" : ""}"
        title=${isBoard ? text : nothing}
        aria-label=${isBoard ? `${caption}: ${path.join(", ")}` : nothing}
        @click=${() => player.go("step", step)}
      >
        <small class=${flaw ? "flaw" : ""}>${caption}</small>${content(text)}
      </button>
    </li>`;
  }
}
