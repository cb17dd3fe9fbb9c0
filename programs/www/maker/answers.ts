// Runs a teacher's solution on one input, to get the answer of a case.
import type { Language as Locale } from "../../../www/engine/types";
import { HEAVY_STEPS } from "../cases";
import { type Convention, loadReader, type PosedCase } from "../engine";
import { bareExample } from "../example";
import { Grader, graderOfCases } from "../grader";
import type { Language } from "../language";
import { caseFields, checkJob } from "../posing";
import { failureOf, jobOf } from "../record";
import type { Progress } from "../recorder";
import { WORDS } from "../words";
import { MAKER } from "./words";

/** The member of a case that holds what the program is given. */
export type Kind = "input" | "call";

export type Answer = { output: string; isHeavy: boolean } | { error: string };

/** All answers travel in the exercise's link. */
const MAX_ANSWER_CHARACTERS = 20_000;

/** A case without its answer. A call may be pasted from a judge's page, headings and all. */
export const caseOf = (kind: Kind, text: string) => ({ [kind]: kind === "call" ? bareExample(text).trim() : text });

export async function answerOf(
  language: Language,
  { source, kind, text, lang }: { source: string; kind: Kind; text: string; lang: Locale },
  progress: Progress,
  signal: AbortSignal,
): Promise<Answer> {
  const [words, t] = [WORDS[lang], MAKER[lang]];
  await loadReader();
  let convention: Convention;
  try {
    convention = graderOfCases(JSON.stringify([{ ...caseOf(kind, text), output: "" }])).spec()
      .conventions[0] as Convention;
  } catch {
    return { error: t.notValues };
  }
  const posed = convention.cases[0] as PosedCase;
  const job = { ...checkJob(jobOf({ source }, words).source), cases: [caseFields(convention, posed)] };
  const result = await language.run(job, words, progress, signal);
  const [outcome] = result.returned ?? [];
  if (!outcome) return { error: failureOf(result, words)?.message ?? t.noFunction };
  const output = kind === "input" ? result.output.trimEnd() : Grader.outputOf(outcome, posed.arguments);
  if (output === undefined) return { error: t.returnsNothing };
  if (output.length > MAX_ANSWER_CHARACTERS) return { error: t.tooLong };
  return { output, isHeavy: result.steps > HEAVY_STEPS };
}
