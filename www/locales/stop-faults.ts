import { QUESTIONS } from "../engine/marking";
import type { Subject } from "../engine/subjects";
import type { VariantFault } from "../player/tour/faults";
import { explain, type Words } from ".";

/** What is wrong with a stop, for its author. */
export function describeFault(fault: VariantFault, subject: Subject, t: Words): string {
  const words = t.tours.faults;
  const prefix = fault.variant === undefined ? "" : words.variant(fault.variant);
  switch (fault.kind) {
    case "unknownQuestion":
      return words.unknownQuestion(fault.typed, QUESTIONS.join(", "));
    case "notRecorded":
      return words.notRecorded;
    case "untilUnreadable":
      return words.untilUnreadable(fault.typed);
    case "untilTooEarly":
    case "pastTheEnd":
      return prefix + words[fault.kind](fault.step);
    case "refused":
      return prefix + explain(fault.error, subject, t);
  }
}
