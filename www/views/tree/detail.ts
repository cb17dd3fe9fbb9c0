import type { TreeRequest } from "../../engine/types";
import type { Lane } from "../../player/lane";

/** Compared trees only show states if both can, so that they look alike. */
export function withSharedDetail(lanes: Lane[], request: TreeRequest): TreeRequest {
  const fitsBoth = lanes.length < 2 || lanes.every(({ run }) => run.arrange(request).states);
  return fitsBoth ? request : { ...request, states: false };
}
