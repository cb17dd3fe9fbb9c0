import { LOOP, withMistakes } from "../mistakes.js";

export default [...withMistakes([...LOOP, "no-unmark"], "grid=...%23 .S.. %23.E."), "limit=1"];
