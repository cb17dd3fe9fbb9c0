export { load } from "../../www/engine/load";
export { Player } from "../../www/player/player";
export { previewStore } from "../../www/player/tour/progress";
export { parseCompactSettings } from "../../www/player/tour/stops";
export { taskOf } from "../../www/player/tour/tasks";
export { Tour } from "../../www/player/tour/tour";
export { stepAfterReopening, transitionFor } from "../../www/player/transition";
export { tag } from "../../www/share/snippets";
