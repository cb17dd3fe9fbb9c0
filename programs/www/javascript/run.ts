// Runs one job, in a realm that is used for nothing else.
import { inspect } from "node-inspect-extracted";
import { type Failure, type Job, type JobResult, unstarted } from "../job";
import { cleaned } from "../pasted";
import { type End, Tracer } from "../tracing/tracer";
import { display } from "./host/display";
import { globalsFor, seededRandom } from "./host/globals";
import { list, tree } from "./host/nodes";
import { Tasks } from "./host/tasks";
import { Calls } from "./source/calls";
import { callCode, EXAMPLE } from "./source/example";
import { argumentsFor, caseCode, outcomeOf, withoutTrial } from "./source/exercise";
import { JsSourceFacts } from "./source/facts";
import { instrument, TRACER, WRITES } from "./source/instrument";
import { REQUIRE } from "./source/modules";
import { type Outermost, outermost } from "./source/outermost";
import { Scopes } from "./source/scopes";
import { type ParseError, Tree } from "./source/tree";
import { Writes } from "./writes";

/** Takes the function to call with the reason of a rejection that nothing handles. */
export type WatchRejections = (crash: (reason: unknown) => void) => void;

function callsIn(source: string, callStart?: number): Calls {
  const parsed = new Tree(source, callStart);
  return new Calls(parsed, new Scopes(parsed));
}

function messageOf(error: unknown): string {
  const message = error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${inspect(error)}`;
  // The parser adds a position, and the engine may quote the instrumented code.
  return message
    .replace(/ \(\d+:\d+\)$/, "")
    .replace(/\$bv\w+\.\w+(\(\.\.\.\))?(\.value)?/g, "(a value)")
    .slice(0, 300);
}

function failureAt({ line, limit, thrown }: End): Failure | null {
  return limit || thrown ? { line, limit, message: thrown ? messageOf(thrown.error) : "" } : null;
}

async function execute(
  code: string,
  job: Job,
  values: unknown[],
  tracer: Tracer,
): Promise<Pick<JobResult, "wasCalled" | "outcome">> {
  const told: Pick<JobResult, "wasCalled" | "outcome"> = {};
  const begin = (): unknown[] => {
    told.wasCalled = true;
    return values;
  };
  const answer = (value: unknown): void => {
    told.outcome = outcomeOf(value, [values[0], ...values.slice(job.given?.length)]);
  };
  const tasks = new Tasks();
  const globals = globalsFor(job.input.replace(/^\ufeff/, ""), tracer, tasks, job.isCheck);
  const given = {
    ...globals,
    [TRACER]: tracer,
    [WRITES]: new Writes(tracer, job.undo),
    [REQUIRE]: globals.require,
    [EXAMPLE]: { ...display((text) => tracer.print(text)), list, tree, begin, answer },
  };
  Math.random = seededRandom();
  try {
    // In a function of its own, the program may declare any of those names again.
    const main = new Function(...Object.keys(given), `return async function(){${code}}`)(...Object.values(given));
    main.call(globals.exports).catch((error: unknown) => tracer.crash(error));
    await tasks.drain(() => tracer.end !== undefined);
  } catch (error) {
    tracer.crash(error);
  }
  // A rejection is reported in a task of its own. Trials are too many to wait for that.
  if (!job.trial) await new Promise((resolve) => setTimeout(resolve, 1));
  return told;
}

export async function run(job: Job, watchRejections: WatchRejections): Promise<JobResult> {
  const known = { offer: "", isRecursive: false };
  const source = cleaned(job.trial?.source ?? job.source);
  let calls: Calls | undefined;
  let called: Outermost | undefined;
  try {
    calls = callsIn(source);
    const target = outermost(calls);
    known.offer = target ? `${target.callee}(${target.required.join(", ")})` : "";
    known.isRecursive = calls.searches.length > 0;
    called = job.given && outermost(calls, job.given.length);
    if (job.given)
      calls = callsIn(`${withoutTrial(source, calls)}\n;${called ? caseCode(called, job, source) : ""}`, source.length);
    else if (job.call.trim())
      calls = callsIn(`${source}\n;${callCode(cleaned(job.call), target, source)}`, source.length);
  } catch (error) {
    const line = calls ? 0 : ((error as ParseError).loc?.line ?? 1);
    const failure = { line, message: messageOf(error), limit: null };
    return { ...known, ...unstarted(), failure };
  }

  const facts = new JsSourceFacts(calls);
  const code = instrument(facts);
  const tracer = new Tracer();
  const metered = tracer.meter(job.trial);
  watchRejections((reason) => tracer.crash(reason));
  const told = await execute(code, job, called ? argumentsFor(called, job) : [], tracer);

  const { log, end, output, hasRun, steps } = tracer;
  return {
    ...known,
    ...told,
    ...metered(),
    steps,
    log: log.words(end?.length ?? log.length),
    about: JSON.stringify({ constants: log.constants, spelling: log.spelling, ...facts.toJSON() }),
    output,
    failure: end ? failureAt(end) : null,
    hasRun,
  };
}
