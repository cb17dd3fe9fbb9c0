import { withMistakes } from "../mistakes.js";

export default withMistakes(["no-undo", "no-copy"], "colors=3", "edges=1-2-3-1.5&colors=2", "edges=A-B&colors=2");
