import * as wasm from "../../build/engine.js";
import type { Givens } from "./types";

/** The digits of a sudoku and the cells that clash, if the text is a grid of digits. */
export const sudokuGivens: (text: string) => Givens | undefined = wasm.sudokuGivens;
