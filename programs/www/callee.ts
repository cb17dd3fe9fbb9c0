// Which function a check calls. python/exercise.py has the same rule.

export interface Candidate<Func> {
  func: Func;
  name: string;
  /** How many parameters it has, and how many of them have no default value. */
  parameters: number;
  required: number;
}

interface CallGraph<Func> {
  isSearch(func: Func): boolean;
  leadsToSearch(func: Func): boolean;
  reachedBy(func: Func): Set<Func>;
}

/** The functions that could answer a case with `count` arguments. The outermost of them is the one to call. */
export function takers<Func>(candidates: Candidate<Func>[], count: number, calls: CallGraph<Func>): Func[] {
  const isTest = ({ func, name }: Candidate<Func>): boolean =>
    /(^|\.)_*(run_?)?test\w*$/i.test(name) && !calls.isSearch(func);
  const able = candidates.filter((it) => count <= it.parameters && !isTest(it));
  const exact = able.filter((it) => it.required <= count).map((it) => it.func);
  const leading = able.map((it) => it.func).filter((func) => calls.leadsToSearch(func));
  const both = exact.filter((func) => leading.includes(func));
  if (both.length > 0) return both;
  // A search that needs more arguments is preferred to a helper of its own that takes just that many.
  return exact.every((func) => leading.some((search) => calls.reachedBy(search).has(func))) ? leading : exact;
}
