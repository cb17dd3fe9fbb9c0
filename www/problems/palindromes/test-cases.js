import { withMistakes } from "../../listings/test-cases.js";

export default [...withMistakes(["no-undo", "no-copy", "start-plus-one"], "text=abbab"), "text=水来水", "text=कनिक"];
