// Finds a problem by what people call it: a title in either language, or its name or number on a judge.
import type { Subject } from "../engine/subjects";
import { storiesOf } from ".";
import type { Family } from "./story";

export interface Match {
  subject: Subject;
  /** The alias that matched, and the settings that the alias stands for. */
  alias?: string;
  query?: string;
}

const LEETCODE = /leetcode|力扣|\blc(?![a-z])/;
const LUOGU = /luogu|洛谷|\bp(?=\s*\d)/;
/** Words to ignore in a search: the name of an online judge, and the word "problem". */
const FILLER = /leetcode|luogu|力扣|洛谷|问题$|problem$/g;

const normalized = (text: string): string => text.normalize("NFKC").toLowerCase();

/** A name without its spaces and punctuation. A plus is part of the name, as in C++. */
const plain = (text: string): string =>
  normalized(text)
    .replace(/[^\p{L}\d+]/gu, "")
    .replace(FILLER, "");

/** Whether a text has a judge's number among any other words, and does not name only the other judge. */
function citesNumber(text: string, number: string, isLuogu: boolean): boolean {
  const [own, other] = isLuogu ? [LUOGU, LEETCODE] : [LEETCODE, LUOGU];
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  return numbers.includes(Number(number)) && (own.test(text) || !other.test(text));
}

/**
 * How well the typed text matches a name, from 0 for not at all to 3 for exactly. A number must match whole, so 7 does
 * not match 77. Luogu's numbers start with a P.
 */
function matchScore(name: string, text: string): number {
  const [, prefix, number] = /^(P?)(\d+)$/.exec(name) ?? [];
  if (number) return citesNumber(normalized(text), number, prefix === "P") ? 2 : 0;
  const [known, typed] = [plain(name), plain(text)];
  if (known === typed) return 3;
  return /^\d+$/.test(typed) ? 0 : Number(known.includes(typed));
}

export function familyOf(subject: Subject): Family {
  return storiesOf(subject)?.family ?? "own";
}

/** The problems that match the typed text, best first. Empty text matches all. */
export function matches(text: string, subjects: Subject[]): Match[] {
  const rate = (subject: Subject): Match & { rating: number } => {
    const { en, zh, aliases } = storiesOf(subject) ?? {};
    const titles = [subject.name, subject.definition?.title, en?.title, zh?.title];
    const rating = (names: (string | undefined)[]): number =>
      Math.max(...names.map((name = "") => matchScore(name, text)));
    const others = Object.entries(aliases ?? {}).map(([alias, query]) => ({
      subject,
      alias,
      query: subject.entry?.presets.find(([name]) => name === query)?.[1] ?? query,
      rating: rating(alias.split(" · ")),
    }));
    return others.reduce((best, match) => (match.rating > best.rating ? match : best), {
      subject,
      rating: rating(titles),
    });
  };
  return plain(text)
    ? subjects
        .map(rate)
        .filter(({ rating }) => rating > 0)
        .sort((a, b) => b.rating - a.rating)
    : subjects.map((subject) => ({ subject }));
}
