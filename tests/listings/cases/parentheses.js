import { LOOP, withMistakes } from "../mistakes.js";

export default withMistakes(LOOP, "n=3");
