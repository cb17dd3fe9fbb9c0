// A judge's example, as it is copied from its page.
const STRING = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/;

/** Removes the headings and the output from an example, and converts full-width punctuation to ASCII. */
export function bareExample(text: string): string {
  const straight = /["']/.test(text) ? text : text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  const pieces = straight.split(STRING).map((piece, index) => {
    if (index % 2) return piece;
    return piece.normalize("NFKC").replace(/(\bOutput|\bExplanation|输出|解释)\s*:/, "\0");
  });
  const [beforeOutput = ""] = pieces.join("").split("\0");
  return beforeOutput.replace(/^\s*((Example|示例)\s*\d*\s*:\s*)?((Input|输入)\s*:)?/i, "");
}
