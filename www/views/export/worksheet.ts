// A practice on paper. The sheet and its key are one drawing, in which the sheet leaves the student's calls blank.
import { commonSettings } from "../../engine/load";
import type { Extent, Mark } from "../../engine/types";
import type { Words } from "../../locales";
import type { Lane } from "../../player/lane";
import { KEY_TIMEOUT_MS } from "../../player/tour/marks";
import type { Task } from "../../player/tour/types";
import { treeRequest } from "../tree/drawing";
import { drawMarks, withHeading } from "./figures";
import { PAGE } from "./pages";
import type { Block } from "./svg";

/** Nobody fills in more calls than this by hand. */
const MOST_BLANKS = 300;

/** A call that the student has to make: an empty box, on an edge with no label. */
function blank(mark: Mark): Mark {
  const { face, edge } = mark;
  const cells = face.grid?.cells.filter((cell) => cell.mark === "given" || cell.mark === "wall") ?? [];
  return {
    ...mark,
    status: "future",
    face: { ...face, tokens: [], grid: face.grid && { ...face.grid, cells, trail: [] } },
    edge: edge && { ...edge, label: null },
    decision: null,
  };
}

/** The sheet and the key of a practice. Returns nothing if it has too many calls for paper. */
export async function worksheet(lane: Lane, task: Task, t: Words): Promise<[sheet: Block, key: Block] | undefined> {
  const { run } = lane;
  const { presentation } = commonSettings(task.moment);
  // A rejection is not a move, so only calls are drawn.
  const layOut = (open: string): [Extent, Mark[]] => {
    const request = treeRequest({ presentation }, [PAGE.width - 40, 0.7 * PAGE.height]);
    const settings = { ...request.settings, cuts: "none" as const, open };
    const extent = run.arrange({ ...request, settings, future: lane.state.finished ? "hidden" : "secret" });
    return [extent, run.marks({ bounds: extent.bounds, grain: 0 })];
  };

  await run.go({ step: task.start });
  // As on screen, a practice that is set at the end of a run starts it again.
  if (lane.state.finished) await run.go({ step: 0 });
  const start = lane.state;
  const begun = new Set(layOut("none")[1].flatMap(({ id, status }) => (status === "path" ? id : [])));

  const signal = AbortSignal.timeout(KEY_TIMEOUT_MS);
  await run.go({ step: Math.min(task.until, Number.MAX_SAFE_INTEGER) }, { signal }).catch(() => run.throwIfFailed());
  if (signal.aborted || lane.state.counts.calls - start.counts.calls > MOST_BLANKS) return undefined;

  const isLater = ({ id }: Mark): boolean => (run.preview(id)?.step ?? 0) > start.step;
  // Open every fold that hides one of the student's calls.
  const opened = new Set<string>();
  let [extent, marks] = layOut("auto");
  for (;;) {
    const count = opened.size;
    const own = marks.filter((mark) => mark.fold && (begun.has(mark.id) || isLater(mark)));
    for (const { fold } of own) opened.add(fold?.address ?? "");
    if (opened.size === count || !own.some(({ fold }) => fold?.folded)) break;
    [extent, marks] = layOut([...opened].join());
  }

  const unanswered = (mark: Mark): Mark => {
    const solution = isLater(mark) ? null : mark.solution;
    const plain: Mark = { ...mark, status: "finished", solution, fruitful: false, best: false, deadEnd: false };
    if (begun.has(mark.id)) return { ...plain, status: "path" };
    return isLater(mark) ? blank(plain) : plain;
  };
  const figure = async (shown: Mark[], step: number): Promise<Block> =>
    withHeading(await drawMarks(shown, extent, lane, t), lane, t, step);
  return [await figure(marks.map(unanswered), start.step), await figure(marks, run.step)];
}
