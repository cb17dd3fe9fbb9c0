// The dialog on which a teacher drops her class's files.
import { html, nothing, render, type TemplateResult } from "lit-html";
import type { MarkingHost } from "../../../www/addon";
import { csv } from "../../../www/share/tables";
import type { loadLanguage } from "../registration/load";
import { type Cell, ClassMarks, type Student } from "./class-marks";
import styles from "./marking.css";
import { csvRows, table } from "./table";
import { MARKING, type MarkingWords } from "./words";

/** Each player's latest dialog. It keeps its marks when it is closed, as long as the tasks stay the same. */
const latest = new WeakMap<Element, { key: string; dialog: MarkingDialog }>();

export function markClass(host: MarkingHost, load: typeof loadLanguage): void {
  const key = JSON.stringify([host.lang, host.tasks.map((task) => task?.digest)]);
  const known = latest.get(host.parent);
  const dialog = known?.key === key ? known.dialog : new MarkingDialog(host, load);
  latest.set(host.parent, { key, dialog });
  dialog.open();
}

class MarkingDialog {
  #dialog = Object.assign(document.createElement("dialog"), { className: "marking" });
  #sheet = new CSSStyleSheet();
  #marks: ClassMarks;
  #t: MarkingWords;
  /** The student whose program is on show, in a player of its own. */
  #shown: { name: string; player: Element } | undefined;

  constructor(
    private readonly host: MarkingHost,
    private readonly load: typeof loadLanguage,
  ) {
    const dialog = this.#dialog;
    this.#t = MARKING[host.lang];
    this.#marks = new ClassMarks(host, load, () => this.#draw());
    this.#sheet.replaceSync(styles);
    dialog.ariaLabel = this.#t.title;
    // The player behind the dialog must not act on these.
    for (const type of ["keydown", "verdict", "step", "solution", "end", "error"])
      dialog.addEventListener(type, (event) => event.stopPropagation());
    dialog.addEventListener("dragover", (event) => event.preventDefault());
    dialog.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#marks.add([...(event.dataTransfer?.files ?? [])]);
    });
    dialog.addEventListener("close", () => {
      this.#marks.work?.stop.abort();
      this.#shown = undefined;
      dialog.remove();
    });
  }

  open(): void {
    const root = this.host.parent.getRootNode() as ShadowRoot;
    if (!root.adoptedStyleSheets.includes(this.#sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#sheet];
    this.#draw();
    this.host.parent.prepend(this.#dialog);
    this.#dialog.showModal();
  }

  /** The click is the teacher's word to run this program. */
  async #show({ name }: Student, cell: Cell): Promise<void> {
    const player = document.createElement("backtrack-viz");
    for (const [setting, text] of Object.entries({ ...cell.program, lang: this.host.lang }))
      player.setAttribute(setting, text);
    // If the language does not load, the player says so itself.
    (await this.load(cell.program?.problem ?? "").catch(() => undefined))?.checkOnOpen(player);
    this.#shown = { name, player };
    this.#draw();
    this.#dialog.querySelector<HTMLElement>(".back")?.focus();
  }

  #back(): void {
    this.#shown = undefined;
    this.#draw();
    this.#dialog.querySelector<HTMLElement>(".marks")?.focus();
  }

  async #save(): Promise<void> {
    const href = URL.createObjectURL(await csv(csvRows(this.#marks, this.#t)));
    Object.assign(document.createElement("a"), { href, download: "marks.csv" }).click();
    setTimeout(URL.revokeObjectURL, 60_000, href);
  }

  #draw(): void {
    const [t, shown] = [this.#t, this.#shown];
    const title = shown
      ? html`<button class="back" @click=${() => this.#back()}>${t.back}</button><strong><bdi>${shown.name}</bdi></strong>`
      : html`<strong>${t.title}</strong>`;
    // The table is only hidden, so that it keeps its place.
    render(
      html`<div class="bar">${title}<button class="quiet" @click=${() => this.#dialog.close()}>${t.close}</button></div>
        ${shown?.player ?? nothing}
        <div class="overview" ?hidden=${Boolean(shown)}>${this.#overview()}</div>`,
      this.#dialog,
    );
  }

  #overview(): TemplateResult {
    const [t, marks] = [this.#t, this.#marks];
    const { students, refused, work, unrun } = marks;
    const chosen = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      marks.add([...(input.files ?? [])]);
      input.value = "";
    };
    const errors = new Set(students.flatMap(({ cells }) => cells.flatMap(({ error }) => error ?? [])));
    const progress =
      work &&
      html`<progress aria-label=${t[work.kind]} max=${work.all} value=${work.done}></progress>
        <i>${t[work.kind]} ${work.done} / ${work.all}</i><button @click=${() => work.stop.abort()}>${t.stop}</button>`;
    return html`<div class="bar actions">
        <button class=${students.length > 0 ? "" : "primary"} @click=${() => this.#dialog.querySelector("input")?.click()}>${t.choose}</button>
        <input type="file" multiple hidden @change=${chosen} />
        ${unrun.length > 0 && !work ? html`<button class="primary" @click=${() => marks.runPrograms()}>${t.run(unrun.length)}</button>` : nothing}
        ${students.length > 0 && !work ? html`<button @click=${() => this.#save()}>${t.save}</button>` : nothing}
        ${progress ?? nothing}
      </div>
      <div class="refused" role="status">
        ${refused.map(({ file, why }) => html`<p><bdi>${file}</bdi>${t.refusals[why]}</p>`)}
        ${[...errors].map((error) => html`<p>${t.unmarkedBecause(error)}</p>`)}
      </div>
      ${students.length > 0 ? table(marks, (student, cell) => this.#show(student, cell), t) : html`<p class="drop">${t.drop}</p>`}
      ${students.length > 0 ? html`<i>${t.percent}${students.some(({ cells }) => cells.some((it) => it.program)) ? t.programs : nothing}</i>` : nothing}`;
  }
}
