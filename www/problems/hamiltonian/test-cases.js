import { LOOP, withMistakes } from "../../listings/test-cases.js";

export default withMistakes(LOOP, "edges=A-B-C-D-A-C", "edges=0-1-2-3-4-0-2-4-1");
