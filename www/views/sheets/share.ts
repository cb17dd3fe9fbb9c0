import { html, nothing, type TemplateResult } from "lit-html";
import type { Piece } from "../../addon";
import type { Figure } from "../../api";
import { SCRIPT_URL } from "../../engine/origin";
import type { Texts } from "../../engine/types";
import { explain, story } from "../../locales";
import type { Lane } from "../../player/lane";
import { link } from "../../share/links";
import { iframe, isPublic, page, script, tag } from "../../share/snippets";
import { resultsTable, traceTable } from "../../share/tables";
import { toGif } from "../export/animation";
import { toPng, toSvg } from "../export/figures";
import { icon } from "../icons";
import { laneName } from "../panels/banners";
import type { View } from "../view";
import { savedPages } from "./saved-page";

/** The default length of an animation, in steps. */
const GIF_STEPS = 60;

type Content = BlobPart | BlobPart[] | undefined;
type MakeFile = (button: HTMLButtonElement) => Content | Promise<Content>;

/** Text to copy, which can also be selected where the clipboard is refused. */
function snippet({ t, player }: View, label: string, text: string, rows: number): TemplateResult {
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<div class="snippet">
    <div class="row">
      <span>${label}</span>
      <button @click=${() => player.overlays.copy(text, t.copied)}>${icon("copy")}${t.copy}</button>
    </div>
    <textarea readonly rows=${rows} aria-label=${label} .value=${text} @focus=${selectAll}></textarea>
  </div>`;
}

/** A button that saves a file. It reads as the file's type, unless it is `isPrimary`. */
export function download(
  { player, t }: View,
  label: string,
  name: string,
  make: MakeFile,
  isPrimary = false,
): TemplateResult {
  const save = async ({ target }: Event): Promise<void> => {
    const button = target as HTMLButtonElement;
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    try {
      const content = await make(button);
      const href = content && URL.createObjectURL(new Blob([content].flat(), { type: "application/octet-stream" }));
      if (href) Object.assign(document.createElement("a"), { href, download: name }).click();
      if (href) setTimeout(URL.revokeObjectURL, 60_000, href);
    } catch (error) {
      player.overlays.showNotice(explain(error as Error, player.subject, t));
    }
    button.ariaBusy = null;
  };
  if (isPrimary) return html`<button class="primary" @click=${save}>${label}</button>`;
  const kind = name.split(".").at(-1)?.toUpperCase();
  return html`<button aria-label="${label}: ${kind}" @click=${save}>${kind}</button>`;
}

/** A label, and a button for each file. */
export function files(
  view: View,
  label: string,
  makers: Record<string, MakeFile>,
  extra: unknown = nothing,
): TemplateResult {
  const buttons = Object.entries(makers).map(([name, make]) => download(view, label, name, make));
  return html`<div class="row"><span>${label}</span>${extra}${buttons}</div>`;
}

/** The row of one figure. Its buttons are named after the figure, whatever the row's label. */
function images(view: View, figure: Figure, label = view.t.figures[figure]): TemplateResult {
  const name = `${view.player.subject.name}-${figure}`;
  const svg = download(view, view.t.figures[figure], `${name}.svg`, () => toSvg(view, figure));
  const png = download(view, view.t.figures[figure], `${name}.png`, () => toPng(view, figure));
  return html`<div class="row"><span>${label}</span>${svg}${png}</div>`;
}

/** The GIF row. Its default range ends at the current step, or begins there if that is step 0. */
function animation(view: View): TemplateResult {
  const { t, player } = view;
  const known = Math.max(...player.lanes.map(({ run }) => run.known.steps));
  const last = player.step || Math.min(known, GIF_STEPS);
  const box = (label: string, step: number): TemplateResult =>
    html`<input inputmode="numeric" aria-label=${label} .value=${String(step)} />`;
  const make: MakeFile = async (button) => {
    const [from, to] = [...(button.parentElement?.querySelectorAll("input") ?? [])].map(({ value }) =>
      Number(value.normalize("NFKC").replace(/[,\s]/g, "")),
    );
    const report = (share: number): boolean => {
      button.style.setProperty("--done-share", `${Math.round(100 * share)}%`);
      return button.isConnected;
    };
    return toGif(view, [from ?? 0, to ?? 0], report);
  };
  const range = html`${box(t.firstStep, Math.max(0, last - GIF_STEPS))}–${box(t.last, last)}`;
  return files(view, t.animation, { [`${player.subject.name}.gif`]: make }, range);
}

/** The CSV rows of one run. When two runs are compared, the labels and file names say which run it is. */
function tables(view: View, lane: Lane, index: number): TemplateResult[] {
  const { t, player } = view;
  const isOneOfTwo = player.lanes.length > 1;
  const label = (text: string): string => (isOneOfTwo ? `${text} (${laneName(view, lane)})` : text);
  const name = `${lane.subject.name}${isOneOfTwo ? `-${"AB"[index]}` : ""}`;
  return [
    files(view, label(t.parts.results), { [`${name}-results.csv`]: () => resultsTable(lane, t) }),
    files(view, label(t.trace), { [`${name}-trace.csv`]: () => traceTable(lane, t) }),
  ];
}

/**
 * The two ways to embed the player, the easier one first. That is the iframe if it can point at this very page, and
 * otherwise the tag.
 */
function embeddings(view: View, moment: Texts, address: string | undefined): [easier: unknown, other: unknown] {
  const { t, player, element } = view;
  const { subject } = player;
  const asTag = snippet(view, t.tag, tag(moment), 3);
  const tagWithNote = [asTag, isPublic(SCRIPT_URL) ? nothing : html`<i>${t.needsScript}</i>`];
  if (subject.definition) return [[tagWithNote, html`<i>${t.ownProblem}</i>`], nothing];
  const pageAddress = element.hasAttribute("page") ? address : undefined;
  const asFrame = snippet(view, t.iframe, iframe(moment, pageAddress, story(subject, t).title), 3);
  return pageAddress && isPublic(pageAddress) ? [asFrame, asTag] : [tagWithNote, asFrame];
}

/** The downloads under More. During practice, those that would reveal the coming moves are left out. */
function otherDownloads(view: View): unknown {
  const { lanes, practice } = view.player;
  if (lanes.length === 0) return nothing;
  if (practice && !practice.isFinished) return images(view, "board");
  const csvRows = lanes.map((lane, index) => tables(view, lane, index));
  return [images(view, "whole-tree"), images(view, "board"), animation(view), csvRows];
}

export function share(view: View): TemplateResult {
  const { t, player, element } = view;
  const { subject, lanes } = player;
  const { tour: _, ...moment } = player.moment;
  const address = link(moment, element);
  const noLink = subject.definition ? nothing : html`<i>${t.noLink}</i>`;
  const offlinePage = (size: unknown, addons: () => Promise<Piece[]>): TemplateResult =>
    files(view, t.offlinePage, { [`${subject.name}.html`]: async () => page(moment, [], await addons()) }, size);
  const [embedding, otherEmbedding] = embeddings(view, moment, address);
  return html`${address ? snippet(view, t.link, address, 2) : noLink} ${embedding}
    ${subject.panel ? html`<i>${subject.panel.words[t.lang].hosting}</i>` : nothing}
    ${lanes.length > 0 ? images(view, "tree", t.treeImage) : nothing}
    ${subject.definition ? nothing : savedPages(view, [subject], offlinePage)}
    <details>
      <summary>${t.moreToShare}</summary>
      <section>
        ${otherEmbedding}
        ${files(view, t.ownFiles, { "backtrack-viz.js": script, "backtrack-viz.html": () => page({}) })}
        ${otherDownloads(view)}
      </section>
    </details>`;
}
