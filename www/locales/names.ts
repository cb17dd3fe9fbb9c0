// Finds a problem by what people call it: a title in either language, or its name or number on a judge.
import type { Subject } from "../engine/subjects";
import { storiesOf } from ".";
import type { Family } from "./story";

export interface Match {
  subject: Subject;
  /** The other names under which it was found, and the inputs and switches that those stand for. */
  alias?: string;
  query?: string;
}

const JUDGES = /leetcode|luogu|力扣|洛谷|^lc(?=\d)|问题$|problem$/g;

const plain = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "")
    .replace(JUDGES, "");

/** 0 for no likeness. A number has to be the same: 7 is not 77. */
function likeness(name: string, typed: string): number {
  if (name === typed) return 3;
  // As in "39. Combination Sum".
  if (/^p?\d+$/.test(name)) return typed.startsWith(name) && /^\D/.test(typed.slice(name.length)) ? 2 : 0;
  return /^\d+$/.test(typed) ? 0 : Number(name.includes(typed));
}

export function familyOf(subject: Subject): Family {
  return storiesOf(subject)?.family ?? "own";
}

/** The best first. With nothing typed, all. */
export function matches(text: string, subjects: Subject[]): Match[] {
  const typed = plain(text);
  const rate = (subject: Subject): Match & { rating: number } => {
    const { en, zh, aliases } = storiesOf(subject) ?? {};
    const titles = [subject.name, subject.definition?.title, en?.title, zh?.title];
    const rating = (names: (string | undefined)[]): number =>
      Math.max(...names.map((name = "") => likeness(plain(name), typed)));
    const others = Object.entries(aliases ?? {}).map(([alias, query]) => ({
      subject,
      alias,
      query: subject.entry?.presets.find(([name]) => name === query)?.[1] ?? query,
      rating: rating(alias.split(" · ")),
    }));
    return others.reduce((best, it) => (it.rating > best.rating ? it : best), { subject, rating: rating(titles) });
  };
  return typed
    ? subjects
        .map(rate)
        .filter(({ rating }) => rating > 0)
        .sort((a, b) => b.rating - a.rating)
    : subjects.map((subject) => ({ subject }));
}
