// Looks for a small edit that makes a program pass. The engine picks the runs, and a sandbox makes them.
import { type Baseline, ExperimentHandle, type Repair, type TrialOutcome } from "../../../build/programs/engine.js";
import { runCases } from "../check-run";
import type { Job, Trial, TrialResult } from "../job";
import type { Language } from "../language";
import { type Session, unlessAborted } from "../sandbox";
import type { Words } from "../words";

/** The unedited program may do this much work on each case, to show which lines that case runs. */
const BASELINE_FUEL = 20_000;
/** No further step is begun after this long. */
const TIME_LIMIT_MS = 40_000;

/** All that an experiment needs of an exercise. */
export interface Suite {
  /** The job that checks the program, with all its `cases`. */
  job: Job;
  /** The position of the first case that it fails. */
  failing: number;
  /** Whether each answer is right for the case at the same place in `cases`. */
  marks(cases: number[], answers: string[]): boolean[];
}

export type ExperimentProgress = (tried: number, total: number) => void;

/** A lost trial counts as unfinished, so the engine tries it again later, and alone. */
const LOST: TrialResult = { isOutOfFuel: true, work: 0, lines: [] };

/** Runs trials in one sandbox. If an edit crashes it or hangs, those trials are lost, and the next get a new one. */
class Bench {
  #session: Promise<Session> | undefined;

  constructor(
    private readonly open: () => Promise<Session>,
    private readonly job: Job,
  ) {}

  /** Gives the results of the first few trials, and at least one. */
  async run(trials: Trial[], switched?: string): Promise<TrialResult[]> {
    this.#session ??= this.open();
    try {
      return (await (await this.#session).run({ ...this.job, trials, switched })).trials ?? trials.map(() => LOST);
    } catch {
      this.close();
      return trials.map(() => LOST);
    }
  }

  close(): void {
    this.#session?.then(
      (session) => session.close(),
      () => {},
    );
    this.#session = undefined;
  }
}

/** Marks trials. An answer may be read in several ways, and one of them has to suit all the answers of an edit. */
class Marker {
  #passed = new Map<number, { cases: number[]; answers: string[] }>();

  constructor(private readonly suite: Suite) {}

  outcome({ answer, isOutOfFuel }: TrialResult, { case: position, edit }: Trial): TrialOutcome {
    if (answer === undefined) return isOutOfFuel ? "unfinished" : "failed";
    const before = this.#passed.get(edit ?? -1);
    const [cases, answers] = [
      [...(before?.cases ?? []), position],
      [...(before?.answers ?? []), answer],
    ];
    if (!this.suite.marks(cases, answers).every(Boolean)) return "failed";
    this.#passed.set(edit ?? -1, { cases, answers });
    return "passed";
  }
}

/** Trials leave out the recorder's checks and the largest cases, so only an ordinary check counts as evidence. */
async function passesCheck(source: string, suite: Suite, language: Language, t: Words): Promise<boolean> {
  const areRight = (outcomes: string[]): boolean => suite.marks([...outcomes.keys()], outcomes).every(Boolean);
  const { returned = [], failure } = await runCases({ ...suite.job, source }, (job) => language.run(job, t), areRight);
  return !failure && returned.length > suite.failing && areRight(returned);
}

/**
 * `signal` ends the wait at once, but is not handed on to the step that is under way. Each step is short, and to stop a
 * compile would lose the compiler.
 */
export async function findRepair(
  language: Language,
  suite: Suite,
  t: Words,
  progress?: ExperimentProgress,
  signal?: AbortSignal,
): Promise<Repair | undefined> {
  const deadline = performance.now() + TIME_LIMIT_MS;
  const bench = new Bench(() => language.session(t), suite.job);
  const marker = new Marker(suite);
  const run = async (trials: Trial[], switched?: string): Promise<Baseline[]> => {
    const results = await unlessAborted(bench.run(trials, switched), signal);
    return results.map((it, index) => ({
      outcome: marker.outcome(it, trials[index] as Trial),
      lines: it.lines,
      work: it.work,
    }));
  };
  let experiment: ExperimentHandle | undefined;
  try {
    const unedited = (suite.job.cases ?? []).map((_, position) => ({ case: position, fuel: BASELINE_FUEL }));
    const baselines: Baseline[] = [];
    while (baselines.length < unedited.length && performance.now() < deadline)
      baselines.push(...(await run(unedited.slice(baselines.length))));
    experiment = new ExperimentHandle(language.name, suite.job.source, baselines, suite.failing);
    while (performance.now() < deadline) {
      progress?.(experiment.tried(), experiment.total());
      const step = experiment.step();
      if (step.kind === "done") break;
      if (step.kind === "confirm") {
        const passes = passesCheck(step.source, suite, language, t).catch(() => false);
        if (await unlessAborted(passes, signal)) return step;
      } else {
        experiment.report((await run(step.trials, step.switched ?? undefined)).map(({ outcome }) => outcome));
      }
    }
    return undefined;
  } finally {
    bench.close();
    experiment?.free();
  }
}
