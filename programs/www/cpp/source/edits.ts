// Text to insert into a program. Nothing is removed, and no line is added, so each line keeps its number.
import { type Node, type Tree, toBytewise } from "./tree";

/** What goes before a node, and what goes after it. */
export type Wrapping = [before: string, after: string];

export class Edits {
  #inserted = new Map<number, string>();

  constructor(private readonly tree: Tree) {}

  /** Texts at one offset stand in the order that they were inserted. */
  insert(offset: number, text: string): void {
    this.#inserted.set(offset, (this.#inserted.get(offset) ?? "") + toBytewise(text));
  }

  /** Puts `wrappings` around a node, the first outermost, and `inside`'s insertions within them all. */
  wrap(node: Node, wrappings: Wrapping[], inside: () => void, end = this.tree.end(node)): void {
    for (const [before] of wrappings) this.insert(this.tree.start(node), before);
    inside();
    for (const [, after] of wrappings.toReversed()) this.insert(end, after);
  }

  toString(): string {
    const { source } = this.tree;
    return [...source, ""].map((byte, offset) => (this.#inserted.get(offset) ?? "") + byte).join("");
  }
}
