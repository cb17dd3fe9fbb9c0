import { defaultKeymap, history, historyKeymap, indentWithTab, selectAll } from "@codemirror/commands";
import { ensureSyntaxTree, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import type { Stars } from "./engine";
import { withoutLineNumbers } from "./numbered";
import type { StarWords } from "./star-words";
import { starGutter } from "./stars";

/** The same colours as the built-in listings. */
const COLOURS = tagHighlighter([
  { tag: tags.keyword, class: "token-keyword" },
  { tag: tags.literal, class: "token-string" },
  { tag: tags.comment, class: "token-comment" },
]);

/** How much text is parsed at once, and for how long. The time limit is generous, for a busy machine. */
const [PARSED_CHARACTERS, PARSE_MS] = [20_000, 1000];

interface Listener {
  focus(): void;
  edit(update: ViewUpdate): void;
  /** The reader has clicked a star, and this is the new `result` setting. */
  star(result: string | undefined): void;
  run(): void;
}

export class Editor {
  readonly view: EditorView;
  #marks = new Compartment();
  #words = new Compartment();
  #gutter = new Compartment();
  #starred: [Stars | undefined, StarWords] | undefined;
  #shown = "";
  #followed: number | undefined;
  #named: number | undefined;

  constructor(
    root: ShadowRoot,
    syntax: Extension,
    private readonly on: Listener,
  ) {
    const run = (): boolean => {
      on.run();
      return true;
    };
    this.view = new EditorView({
      root,
      extensions: [
        [syntax, indentUnit.of("    "), syntaxHighlighting(COLOURS), this.#gutter.of([]), lineNumbers(), history()],
        keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.updateListener.of((update) => update.docChanged && on.edit(update)),
        EditorView.clipboardInputFilter.of(withoutLineNumbers),
        EditorView.domEventObservers({ focus: () => on.focus() }),
        [this.#marks.of([]), this.#words.of([])],
      ],
    });
    // A run's panels and hints take room from the editor after its line is marked.
    new ResizeObserver(() => this.#scroll()).observe(this.view.scrollDOM);
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** The old text stays in the undo history, if there is any. Undo must not empty a program that a reload brought back. */
  set text(insert: string) {
    const to = this.view.state.doc.length;
    this.view.dispatch({ changes: { from: 0, to, insert }, annotations: Transaction.addToHistory.of(to > 0) });
  }

  /** Selects the text if the reader is in the editor, so that what she types or pastes next replaces it. */
  selectIfFocused(): void {
    if (this.view.root.activeElement === this.view.contentDOM) selectAll(this.view);
  }

  /** Parses the text. It gives whether there are syntax errors, and the text without its strings and comments. */
  parse(): { hasFaults: boolean; bare: string } {
    const text = this.text.slice(0, PARSED_CHARACTERS);
    let [hasFaults, bare, end] = [false, "", 0];
    ensureSyntaxTree(this.view.state, text.length, PARSE_MS)?.iterate({
      to: text.length,
      enter({ type, from, to }) {
        hasFaults ||= type.isError;
        if (from < end || !/(String|Comment|RegExp)$/.test(type.name)) return;
        bare += text.slice(end, from) + (type.name.endsWith("Comment") ? "" : '""');
        end = to;
      },
    });
    return { hasFaults, bare: bare + text.slice(end) };
  }

  translate(label: string, invitation: string): void {
    const words = [placeholder(invitation), EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" })];
    this.view.dispatch({ effects: this.#words.reconfigure(words) });
  }

  showStars(stars: Stars | undefined, t: StarWords): void {
    if (stars === this.#starred?.[0] && t === this.#starred?.[1]) return;
    this.#starred = [stars, t];
    this.view.dispatch({ effects: this.#gutter.reconfigure(starGutter(stars, this.on.star, t)) });
  }

  /** Highlights this step's line, and more faintly the line of its caller. Lines with a fault are underlined. */
  mark(current: number | undefined, caller: number | undefined, faults: number[]): void {
    const key = [current, caller, faults].join();
    if (key === this.#shown) return;
    this.#shown = key;
    // The text may change before the next call, so the marks' places are worked out from the text at hand.
    const marks = EditorView.decorations.compute(["doc"], ({ doc }) => {
      const decorate = (lines: number[], name: string) =>
        lines
          .filter((line) => line >= 1 && line <= doc.lines)
          .map((line) => Decoration.line({ class: name }).range(doc.line(line).from));
      return Decoration.set(
        [...decorate([current ?? 0], "lit"), ...decorate(faults, "fault"), ...decorate([caller ?? 0], "caller")],
        true,
      );
    });
    this.view.dispatch({ effects: this.#marks.reconfigure(marks) });
    // A line that has just been named is brought into sight, until the next step.
    const named = faults.length === 1 && faults[0] !== this.#named ? faults : [];
    this.#named = faults[0];
    this.#followed = [...named, current, ...faults, caller].find(Boolean);
    this.#scroll();
  }

  /** Keeps the marked line in sight. The editor's own scrolling into view would move the host page too. */
  #scroll(): void {
    const { scrollDOM, state } = this.view;
    if (!this.#followed || this.#followed > state.doc.lines) return;
    const { top, bottom } = this.view.lineBlockAt(state.doc.line(this.#followed).from);
    scrollDOM.scrollTop = Math.min(top - 8, Math.max(scrollDOM.scrollTop, bottom + 16 - scrollDOM.clientHeight));
  }
}
