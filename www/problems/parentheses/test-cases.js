import { LOOP, withMistakes } from "../../listings/test-cases.js";

export default withMistakes(LOOP, "n=3");
