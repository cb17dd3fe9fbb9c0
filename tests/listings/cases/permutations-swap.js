import { LOOP, withMistakes } from "../mistakes.js";

export default [...withMistakes([...LOOP, "ignore-repeats"], "items=2,3,5,4", "items=abab"), "items=[]"];
