import { withMistakes } from "../mistakes.js";

export default withMistakes(["no-undo", "no-copy", "ignore-repeats", "start-plus-one"], "items=abc", "items=2,1,2");
