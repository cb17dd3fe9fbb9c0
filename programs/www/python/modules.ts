// The recorder's Python modules, by name.
import opcodes from "../../../build/programs/opcodes.py";
import calls from "./calls.py";
import conditions from "./conditions.py";
import environment from "./environment.py";
import example from "./example.py";
import exercise from "./exercise.py";
import instrument from "./instrument.py";
import judge from "./judge.py";
import limits from "./limits.py";
import log from "./log.py";
import program from "./program.py";
import recorder from "./recorder.py";
import rewriter from "./rewriter.py";
import scopes from "./scopes.py";
import shortcuts from "./shortcuts.py";
import source from "./source.py";
import trial from "./trial.py";
import write_rewriter from "./write_rewriter.py";
import writes from "./writes.py";

export const MODULES = {
  calls,
  conditions,
  exercise,
  example,
  instrument,
  judge,
  limits,
  log,
  opcodes,
  program,
  recorder,
  rewriter,
  scopes,
  shortcuts,
  source,
  environment,
  trial,
  write_rewriter,
  writes,
};
