// The words for what is left out of a long choice list or a deep stack.
import { count, plural } from "./format";

const en = {
  candidates: (number: number) => plural(number, "more candidate"),
  earlier: (number: number) => `${count(number)} earlier`,
  later: (number: number) => `${count(number)} more`,
  calls: (number: number) => plural(number, "more call"),
  legend: "more candidates",
};

const zh: typeof en = {
  candidates: (number) => `另有 ${count(number)} 个候选`,
  earlier: (number) => `前面 ${count(number)} 个`,
  later: (number) => `还有 ${count(number)} 个`,
  calls: (number) => `另有 ${count(number)} 层调用`,
  legend: "其余候选",
};

export const LONG_LISTS = { en, zh };
