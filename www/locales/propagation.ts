// The words that queens, colouring and sudoku share, for a search with propagation.
import type { Fate } from "../engine/types";
import { plural } from "./format";
import type { Facts } from "./story";

function tally({ state }: Facts, wanted: Fate): number {
  return state.domains.filter(({ fate }) => fate === wanted).length;
}

/** `struck` and `restored` follow the sentence of a choose and an undo. Where no value changes they are empty. */
export const propagationEn = {
  terms: {
    propagate: "propagation",
    none: "no propagation",
    forward: "forward checking",
    arc: "arc consistency",
  },
  mistakes: { "no-restore": "What propagation strikes out is never restored" },
  struck(facts: Facts, noun: string): string {
    const count = tally(facts, "struck");
    return count ? ` That strikes out ${plural(count, noun)}.` : "";
  },
  restored(facts: Facts, noun: string): string {
    const count = tally(facts, "restored");
    return count ? ` That restores ${plural(count, noun)}.` : "";
  },
};

export const propagationZh: typeof propagationEn = {
  terms: { propagate: "约束传播", none: "不做传播", forward: "前向检查", arc: "弧相容" },
  mistakes: { "no-restore": "约束传播划掉的值没有恢复" },
  struck(facts, noun) {
    const count = tally(facts, "struck");
    return count ? `随之划掉 ${count} 个${noun}。` : "";
  },
  restored(facts, noun) {
    const count = tally(facts, "restored");
    return count ? `恢复 ${count} 个${noun}。` : "";
  },
};
