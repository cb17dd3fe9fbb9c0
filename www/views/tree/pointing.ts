// Pointing at a node, by mouse, finger or keyboard: what it says, and where the arrow keys lead.
import type { Direction, Mark, Siblings, State } from "../../engine/types";
import { facts, rejection, story, type Words, worded } from "../../locales";
import { count } from "../../locales/format";
import { LONG_LISTS } from "../../locales/long-lists";
import type { Lane } from "../../player/lane";

export function describeSiblings({ count: candidates, totals }: Siblings, t: Words): string {
  return `${LONG_LISTS[t.lang].candidates(candidates)} · ${totals ? t.subtree(totals) : t.status.future}`;
}

/** `state` is the search at that node. */
export function explanation(mark: Mark, state: State, lane: Lane, t: Words): string {
  const { cut, fold, shared, siblings, solution, status } = mark;
  if (siblings) return describeSiblings(siblings, t);
  if (cut?.mark === "earlier")
    return t.trees.reorders(`[${[...state.labels, mark.label].join(" ")}]`, cut.note.slice("= ".length));
  if (cut) return rejection(facts(state, lane.summary), story(lane.subject, t), t);
  if (status === "future") return t.status.future;
  const path = `${t.path} [${state.labels.map((label) => worded(label, t)).join(", ")}]`;
  const subproblem =
    shared &&
    (shared.firstStep ? t.trees.repeatOf(shared.name, count(shared.firstStep)) : t.trees.firstOf(shared.name));
  return [path, solution && t.solutionNumber(count(solution)), fold && t.subtree(fold.totals), subproblem]
    .filter(Boolean)
    .join(" · ");
}

/** The node that an arrow key leads to: the parent, the first child, or a neighbour on the level. */
export function neighbour(marks: Mark[], from: Mark, key: string, direction: Direction): Mark | undefined {
  const level = marks.filter((mark) => mark.depth === from.depth);
  const [parent = "", child = "", previous = "", next = ""] =
    direction === "down"
      ? ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
      : ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
  const moves: Record<string, Mark | undefined> = {
    [parent]: marks.find((mark) => mark.id === from.parent),
    [child]: marks.find((mark) => mark.parent === from.id && mark.depth > 0),
    [previous]: level[level.indexOf(from) - 1],
    [next]: level[level.indexOf(from) + 1],
  };
  return key in moves ? (moves[key] ?? from) : undefined;
}
