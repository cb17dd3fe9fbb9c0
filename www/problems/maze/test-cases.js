import { LOOP, withMistakes } from "../../listings/test-cases.js";

export default [...withMistakes([...LOOP, "no-unmark"], "grid=...%23 .S.. %23.E."), "limit=1"];
