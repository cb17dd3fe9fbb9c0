// The reader's own programs that something else has replaced in the editor.
import type { PanelHost } from "../../www/addon";
import type { Texts } from "../../www/engine/types";
import { isModel } from "./gallery";
import { exerciseKey } from "./grader";
import type { LanguageName } from "./language";
import { PROGRAM } from "./registration/settings";
import { starters } from "./starters";
import { Visits } from "./visits";

const programIn = (texts: Texts): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([name]) => PROGRAM.includes(name)));
const codeLines = (source = ""): string[] => source.split("\n").flatMap((line) => line.trim() || []);
const isSame = (one: Texts, other: Texts): boolean =>
  PROGRAM.every((name) => (one[name] ?? "") === (other[name] ?? ""));

/**
 * One language's set-aside programs, kept with the tab's drafts. None is ever dropped for another. The program in the
 * editor is also kept beyond the tab, and offered on a later visit.
 */
export class Shelf {
  #latestVisits: Visits | undefined;

  constructor(
    private readonly host: PanelHost,
    private readonly language: LanguageName,
  ) {}

  get isEmpty(): boolean {
    return !this.host.drafts.of(this.#key(0))?.source;
  }

  /** Sets a program aside. It is the next to come back, unless it is only an example with some changes. */
  add(program: Texts): void {
    const [own, examples] = [programIn(program), this.#examples()];
    if (!isOwn(own, examples) || isModel(own, this.language)) return;
    const others = this.#read().filter((other) => !isSame(other, own));
    const isAdapted = examples.some((example) => isMostly(own, example));
    this.#write(isAdapted ? [...others, own] : [own, ...others]);
  }

  /** Gives the next program, and puts `current` last, so that repeating this visits them all. */
  exchange(current: Texts): Texts {
    const own = programIn(current);
    const [next = own, ...others] = this.#read().filter((other) => !isSame(other, own));
    this.#write(next !== own && isOwn(own, this.#examples()) ? [...others, own] : others);
    return next;
  }

  /** Keeps the program that the reader is typing for a later visit. A tour does that itself. */
  remember(texts: Texts): void {
    if (!this.host.isTouring()) this.#visits(texts).keep(texts.source?.trim() ? programIn(texts) : undefined);
  }

  /** Whether an earlier visit has left a program other than the one in `texts`. */
  hasEarlier(texts: Texts): boolean {
    return !this.host.isTouring() && this.#visits(texts).offered.some(({ source }) => source !== texts.source);
  }

  /** Moves the programs of earlier visits onto the shelf, so that the latest is the next to come back. */
  takeEarlier(texts: Texts): void {
    this.#write([...this.#visits(texts).offered.splice(0), ...this.#read()]);
  }

  /** They stay on the shelf until the tab is closed, in case this was a slip. */
  forgetEarlier(texts: Texts): void {
    this.takeEarlier(texts);
    this.#visits(texts).forgetOthers();
  }

  #visits(texts: Texts): Visits {
    const key = exerciseKey(texts);
    if (this.#latestVisits?.place !== key) this.#latestVisits = new Visits(this.host, this.language, key);
    return this.#latestVisits;
  }

  #examples(): string[] {
    return starters(this.host, this.language).map(({ source }) => source());
  }

  #key(index: number): string {
    return `${this.language} shelved${index > 0 ? ` ${index}` : ""}`;
  }

  #read(): Texts[] {
    const programs: Texts[] = [];
    for (
      let next = this.host.drafts.of(this.#key(0));
      next?.source;
      next = this.host.drafts.of(this.#key(programs.length))
    )
      programs.push(next);
    return programs;
  }

  /** An empty draft ends the list. */
  #write(programs: Texts[]): void {
    for (const [index, program] of [...programs, {}].entries()) this.host.drafts.keep(this.#key(index), program);
  }
}

/** A blank program and an untouched example hold no work. */
function isOwn({ source = "", input, call }: Texts, examples: string[]): boolean {
  return source.trim() !== "" && (!examples.includes(source) || Boolean(input || call));
}

/** Whether nearly all of a program's lines are those of an example. */
function isMostly({ source }: Texts, example: string): boolean {
  const [lines, known] = [codeLines(source), new Set(codeLines(example))];
  return lines.filter((line) => known.has(line)).length > 0.7 * lines.length;
}
