// Fails the build on a mark in a listing that means nothing, since it would silently never apply.
import { readFileSync } from "node:fs";

const LANGUAGES = ["python", "cpp", "java", "javascript"];
const DIRECTIVES = ["if", "end", "record", "start", "type", "body", "include", "stop", "hide", "show"];
const PLACEHOLDERS = ["item", "type", "start"];
const ROLES = ["end", "choices", "call"];
const CUE = /^(recurse|solution|reject:[a-z-]*|(choose|undo)(:skip)?|return(:(solution|empty|exhausted|break))?)$/;

/** A sentence for each unknown mark in a listing, given the `flags`, `mistakes` and `inputs` that it may name. */
export function unknownMarks(text, { flags, mistakes, inputs }) {
  const faults = [];
  for (const [index, line] of text.split("\n").entries()) {
    const expect = (kind, name, isKnown) => isKnown || faults.push(`line ${index + 1}: unknown ${kind} "${name}"`);
    const expectFlag = (flag) =>
      expect("flag", flag, [...flags, ...mistakes, "limit"].includes(flag.replace(/^!/, "")));

    const [, directive, argument] = /^ *§(\w+) ?(.*)/.exec(line) ?? [];
    if (directive) expect("directive", directive, DIRECTIVES.includes(directive));
    if (directive === "if") argument.split(" ").forEach(expectFlag);
    for (const [, inside] of line.matchAll(/«(.*?)»/g)) {
      if (!inside.includes("?")) expect("placeholder", inside, [...PLACEHOLDERS, ...inputs].includes(inside));
      for (const [, flag] of inside.matchAll(/(?:^|¦)([^¦?]*)\?/g)) expectFlag(flag);
    }
    for (const mark of line.split(" § ")[1]?.split(" ") ?? []) {
      if (/^[-*]/.test(mark)) expect("mistake", mark, mistakes.includes(mark.slice(1)));
      else expect("cue or role", mark, CUE.test(mark) || ROLES.includes(mark));
    }
  }
  return faults;
}

/** Throws if any listing has an unknown mark. */
export function checkListings(engine) {
  const check = (folder, language, known) => {
    const path = `www/${folder}/${language}.listing`;
    const text = readFileSync(path, "utf8");
    // Several problems may include one listing, so it may name the flags of any.
    const included = [...text.matchAll(/^§include (.*)/gm)].flatMap(([, next]) => check(next, language, anywhere));
    return [...unknownMarks(text, known).map((fault) => `${path}, ${fault}`), ...included];
  };
  const catalog = engine.catalog();
  const known = catalog.map(({ name, fields, mistakes }) => {
    const summary = (...settings) => engine.Handle.builtIn(["problem", name, ...settings]).summary();
    const variants = fields.flatMap((field) => field.form.allowed?.map((word) => summary(field.name, word)) ?? []);
    const { flags, offFlags } = summary();
    const inputs = [summary(), ...variants].flatMap((variant) => variant.inputs.map((input) => input.name));
    return { flags: [name, ...flags, ...offFlags], mistakes, inputs };
  });
  const anywhere = Object.fromEntries(
    ["flags", "mistakes", "inputs"].map((kind) => [kind, known.flatMap((problem) => problem[kind])]),
  );
  const faults = catalog.flatMap(({ name }, at) =>
    LANGUAGES.flatMap((language) => check(`problems/${name}`, language, known[at])),
  );
  const everywhere = {
    flags: catalog.flatMap(({ name, fields }) => [name, ...fields.flatMap(({ form }) => form.allowed ?? [])]),
    mistakes: catalog.flatMap((entry) => entry.mistakes),
    inputs: [],
  };
  faults.push(...[...LANGUAGES, "template"].flatMap((language) => check("listings/program", language, everywhere)));
  if (faults.length > 0) throw new Error([...new Set(faults)].join("\n"));
}
