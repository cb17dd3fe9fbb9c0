import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import type { Words } from "./words";

/** The same colours as the built-in listings. */
const COLOURS = tagHighlighter([
  { tag: tags.keyword, class: "token-keyword" },
  { tag: tags.literal, class: "token-string" },
  { tag: tags.comment, class: "token-comment" },
]);

export class Editor {
  readonly view: EditorView;
  #marks = new Compartment();
  #words = new Compartment();
  #shown = "";

  constructor(root: ShadowRoot, onEdit: () => void, onRun: () => void) {
    const run = (): boolean => {
      onRun();
      return true;
    };
    this.view = new EditorView({
      root,
      extensions: [
        [python(), indentUnit.of("    "), syntaxHighlighting(COLOURS), lineNumbers(), history()],
        keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
        [this.#marks.of([]), this.#words.of([])],
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** The old text stays in the undo history. */
  set text(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  translate(t: Words): void {
    const words = [
      placeholder(t.placeholder),
      EditorView.contentAttributes.of({ "aria-label": t.editor, tabindex: "0" }),
    ];
    this.view.dispatch({ effects: this.#words.reconfigure(words) });
  }

  /** Lights the line of this step, and underlines those at fault. */
  mark(current: number | undefined, faults: number[]): void {
    const key = [current, faults].join();
    if (key === this.#shown) return;
    this.#shown = key;
    const { doc } = this.view.state;
    const decorate = (lines: number[], name: string) =>
      lines
        .filter((line) => line >= 1 && line <= doc.lines)
        .map((line) => Decoration.line({ class: name }).range(doc.line(line).from));
    const marks = [...decorate([current ?? 0], "lit"), ...decorate(faults, "fault")];
    this.view.dispatch({ effects: this.#marks.reconfigure(EditorView.decorations.of(Decoration.set(marks, true))) });
    // The editor's own scrolling into view would move the host page too.
    const { scrollDOM } = this.view;
    const block = marks[0] && this.view.lineBlockAt(marks[0].from);
    if (block)
      scrollDOM.scrollTop = Math.min(
        block.top - 8,
        Math.max(scrollDOM.scrollTop, block.bottom + 16 - scrollDOM.clientHeight),
      );
  }
}
