const FEWEST_LINES = 3;

/** Removes line numbers from code that was copied together with them. Other text is left unchanged. */
export function withoutLineNumbers(pasted: string): string {
  const lines = pasted.replace(/\s+$/, "").split(/\r?\n/);
  const numbers = lines.map((line) => /^\s*(\d+)[.:|]?(?=\s|$)/.exec(line));
  const first = Number(numbers[0]?.[1]);
  const areNumbered = lines.length >= FEWEST_LINES && numbers.every((it, index) => Number(it?.[1]) === first + index);
  if (!areNumbered || !/[(){}]/.test(pasted)) return pasted;
  // Where the numbers are set flush left, the code of line 9 begins in the same column as that of line 10.
  const keepsColumns = /^\s*\d+[.:|]?\s\s/.test(lines[0] ?? "") && !pasted.includes("\t");
  const bare = lines.map((line, index) => {
    const { length } = numbers[index]?.[0] ?? "";
    return (keepsColumns ? " ".repeat(length) : "") + line.slice(length);
  });
  const margin = Math.min(...bare.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return `${bare.map((line) => line.slice(margin)).join("\n")}\n`;
}
