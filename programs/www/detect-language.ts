// Names the language of code that was pasted into the wrong editor.
import type { Language } from "./language";

export interface DetectedLanguage {
  title: string;
  /** Its value of `problem`, if it can be run. */
  name?: Language["name"];
  /** Patterns that are typical of it, outside strings and comments. */
  signs: RegExp[];
}

/** A single match may be a typing error. */
const MIN_SIGNS = 2;
/** Only this much text is examined, so that detection is quick at every keystroke. */
const [MAX_LINES, MAX_WIDTH] = [400, 200];

const JAVASCRIPT = [
  /\bfunction\b[\s*]*[\w$]*\s*(<\w+>)?\(/,
  /\b(const|let) [\w$]+\s*[=:;,]|\b(const|let) [[{]|\bvar [\w$]+ = (function|\[|\()/,
  /\) *=> /,
  /[=!]==/,
  /\bconsole\.log\(/,
  /\bfor *\((const|let) /,
  /\[\.\.\.\w|\.slice\(|\.push\(.*\.pop\(\)/s,
];
const TYPES = /[\w)]\??: *(number|string|boolean|void|any|(Array|Set|Map|Record)<)(\[\]|\w|\s*[,)={;|])/;

/** Shared by C, C++, Java and C#. */
const TYPED_C = [/\b(void|int|bool|boolean) \w+ *\([^()]*\)\s*\{/, /\bfor *\((int|long|char) \w+ *=/];

const KNOWN_LANGUAGES: DetectedLanguage[] = [
  {
    title: "Python",
    name: "python",
    signs: [
      /^\s*def \w+ *\(/m,
      /^\s*for [\w, ()]+ in .*: *(#.*)?$/m,
      /^\s*(if|elif|while) [^{\n]*: *(return\b.*|continue|break|#.*)?$/m,
      /^\s*(from [\w.]+ import |import \w+$|class \w+(\(.*\))?:$)/m,
      /\(self[,)]|\bin range\(/,
      /^\s*print\(/m,
    ],
  },
  { title: "JavaScript", name: "javascript", signs: JAVASCRIPT },
  {
    title: "C++",
    name: "cpp",
    signs: [
      ...TYPED_C,
      /\busing namespace\b|\bstd::(vector|string|cout|cin)\b/,
      /\b(vector|unordered_set|unordered_map|pair)</,
      /\.(push|pop|emplace)_back\(/,
      /\bcout *<<|\bcin *>>|(?<!\.)\b(printf|scanf|malloc)\(/,
      /\bint main *\(/,
      /^\s*(public|private):/m,
    ],
  },
  {
    title: "Java",
    signs: [
      ...TYPED_C,
      /\bimport java\.|\bSystem\.(out|in)\b/,
      /\bnew (ArrayList|LinkedList|HashMap|ArrayDeque)</,
      /<(Integer|String|Character)>/,
      /\bboolean(\[\])* \w/,
      /\bString(\[\])* \w+[,) ;]/,
    ],
  },
  {
    title: "C#",
    signs: [
      ...TYPED_C,
      /\busing System\b|\bConsole\.(Write|Read)/,
      /\bIList<|\bList<(int|string|char)>/,
      /\bforeach *\(/,
      /\.(Add|RemoveAt)\(/,
      /\bvoid Main\(/,
    ],
  },
  {
    title: "Go",
    signs: [
      /^package \w+$/m,
      /\bfunc\b *\w* *\(/,
      /^\s*(for )?\w+(, \w+)? := /m,
      /\[\](int|string|byte|bool)\b/,
      /\bfmt\.\w/,
    ],
  },
  {
    title: "Rust",
    signs: [
      /\bfn \w+ *[(<]/,
      /\blet mut\b|&mut\b/,
      /\bVec(<|::)|\bvec!/,
      /\b(usize|i32|u32|i64)\b/,
      /\bprintln!|^impl /m,
    ],
  },
];

/** The language with the most matching patterns, unless that is `own`. */
export function detectOtherLanguage(code: string, own: Language["name"]): DetectedLanguage | undefined {
  const lines = code.split("\n", MAX_LINES).map((line) => line.slice(0, MAX_WIDTH).trimEnd());
  const sample = lines.join("\n");
  const [best, next] = KNOWN_LANGUAGES.map((otherLanguage) => ({
    otherLanguage,
    count: otherLanguage.signs.filter((sign) => sign.test(sample)).length,
  })).sort((one, other) => other.count - one.count);
  if (!best || best.count < MIN_SIGNS || best.count === next?.count) return undefined;
  if (best.otherLanguage.name === "javascript" && TYPES.test(sample)) return { title: "TypeScript", signs: [] };
  return best.otherLanguage.name === own ? undefined : best.otherLanguage;
}
