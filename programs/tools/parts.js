// Cuts a language's runtime into the classic scripts that programs/www/parts.ts loads.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** Small enough to parse within a frame, and to show progress by. */
const PIECE = 700_000;

/**
 * `makeFiles` gives the runtime's files by name. That is slow, so it is only called when a file among `sources` has changed.
 */
export async function buildParts(language, sources, makeFiles) {
  const folder = `build/${language}`;
  const hash = [...sources, "programs/tools/parts.js"]
    .reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256"))
    .digest("hex");
  const list = `${folder}/parts.json`;
  if (!existsSync(list) || JSON.parse(readFileSync(list)).hash !== hash) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(`${folder}/parts`, { recursive: true });
    const pack = async ([name, bytes]) => [name, (await promisify(gzip)(bytes)).toString("base64")];
    const names = [];
    let bytes = 0;
    for (const [name, packed] of await Promise.all(Object.entries(await makeFiles()).map(pack))) {
      bytes += packed.length;
      for (let start = 0; start < packed.length; start += PIECE) {
        const index = names.push(name) - 1;
        const script = `BacktrackVizParts["${language}/${index}"]="${packed.slice(start, start + PIECE)}";\n`;
        writeFileSync(`${folder}/parts/part-${index}.js`, script);
      }
    }
    writeFileSync(list, JSON.stringify({ hash, names, megabytes: Math.round(bytes / 1e6) }));
  }
  cpSync(`${folder}/parts`, `dist/${language}`, { recursive: true });
}
