// Import this with `import()`: fflate fills its tables as it loads, which would hold up the first frame.
import { strToU8, zipSync } from "fflate/browser";

export function zip(texts: Record<string, string>): Uint8Array<ArrayBuffer> {
  const files = Object.entries(texts).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(files), { level: 0 }) as Uint8Array<ArrayBuffer>;
}
