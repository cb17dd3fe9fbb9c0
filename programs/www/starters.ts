// The built-in listings, as programs that a learner can start from.
import type { PanelHost } from "../../www/addon";
import type { LanguageName } from "./language";

export interface Starter {
  title: string;
  source(): string;
}

/** The line that prints the results. C++ has its own among the lines that a listing hides. */
const PRINTING = { python: "print(results)\n", javascript: "console.log(results);\n", cpp: "" };

export function starters(host: PanelHost, language: LanguageName): Starter[] {
  return host
    .listings(language)
    .map(({ title, text }) => ({ title, source: () => text(language === "cpp") + PRINTING[language] }));
}
