import { LOOP, withMistakes } from "../../listings/test-cases.js";

export default [...withMistakes([...LOOP, "ignore-repeats"], "items=2,3,5,4", "items=abab"), "items=[]"];
