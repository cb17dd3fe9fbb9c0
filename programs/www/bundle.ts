// A language's whole folder as one script, for a page that works offline.
import type { Bundle, Piece } from "../../www/addon";
import type { Language } from "./language";
import { loadPart, MissingPart } from "./parts";
import { loadFailure } from "./registration/words";

/** Rejects if the language's files cannot be loaded. */
export async function bundle({ name, runtime }: Language): Promise<Bundle> {
  const load = (part: number | "sandbox"): Promise<string> =>
    loadPart(name, part).catch((error: Error) => {
      const messages = loadFailure(name, error.message);
      throw error instanceof MissingPart ? Object.assign(new Error(messages.en), { messages }) : error;
    });
  // In a page, the text `</script>` would end the script.
  const sandbox = JSON.stringify(await load("sandbox")).replaceAll("<", "\\u003c");
  const source = String(backtrackVizAddon);
  return {
    megabytes: (source.length + sandbox.length) / 1e6 + (runtime?.megabytes ?? 0),
    async script() {
      // Encoding each part as it arrives spares the download one long task.
      const encoder = new TextEncoder();
      const pieces: Piece[] = [`(${source})({sandbox:${sandbox}`];
      for (const index of runtime?.names.keys() ?? []) pieces.push(encoder.encode(`,${index}:"${await load(index)}"`));
      return [...pieces, "});"];
    },
  };
}
