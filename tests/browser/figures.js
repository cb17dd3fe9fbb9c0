// The figures of the textbooks, and what makes one fit for a slide.

/** By name: its settings, and how many calls it has. */
export const FIGURES = {
  "three items": ["problem=permutations", 16],
  "four items": ["problem=permutations&items=2,3,5,4", 65],
  "by swapping": ["problem=permutations-swap&items=2,3,5,4", 41],
  repeats: ["problem=permutations&items=1,1,2", 9],
  words: ["problem=permutations&items=apple,banana,cherry", 16],
  combinations: ["problem=combinations&n=5&k=3", 26],
  subsets: ["problem=subsets&items=1,2,3,4&form=binary", 31],
  "take or skip": ["problem=subset-sum&items=3,5,6,7&target=15&form=binary", 28],
  "with reuse": ["problem=subset-sum&items=2,3,6,7&target=7&reuse", 10],
  "with duplicates": ["problem=subset-sum&items=10,1,2,7,6,1,5&target=8", 17],
  parentheses: ["problem=parentheses&n=4", 64],
  palindromes: ["problem=palindromes&text=aabaa", 15],
  "four queens": ["n=4", 17],
  "five queens": ["n=5", 54],
  "six queens, first": ["n=6&limit=1", 32],
  "a cycle": ["problem=hamiltonian&edges=a-b,a-c,a-d,b-c,b-f,c-d,c-e,d-e,e-f&limit=1", 13],
  colouring: ["problem=coloring&edges=1-2,2-3,3-4,4-1&colors=3", 40],
  Australia: ["problem=coloring&edges=WA-NT,WA-SA,NT-SA,NT-Q,SA-Q,SA-NSW,SA-V,Q-NSW,NSW-V&propagate=forward", 34],
  "five items": ["problem=knapsack&weights=8,5,7,12,9&values=17,27,28,5,30&capacity=20&bound=remaining", 15],
  "seven items": ["problem=knapsack&weights=2,2,6,5,4,3,7&values=6,3,5,4,6,4,9&capacity=14", 16],
  "five cities": ["problem=tsp&edges=a-b:3,a-c:1,a-d:5,a-e:8,b-c:6,b-d:7,b-e:9,c-d:4,c-e:2,d-e:3", 22],
  "within reach": ["problem=subset-sum&items=3,5,6,7&target=15&form=binary&reachable", 11],
  "sorted, with a break": ["problem=subset-sum&items=6,2,7,3&target=7&reuse&sorted", 10],
  "earlier items": ["problem=subset-sum&items=3,4,5&target=9&reuse&cuts=all", 10],
  "repeated subproblems": ["problem=parentheses&n=4&subproblems", 21],
  "one-way distances": ["problem=tsp&edges=[[0,2,9,10],[1,0,6,4],[15,7,0,8],[6,3,12,0]]", 9],
  decimals: ["problem=knapsack&weights=2.5,1.2,3.3,0.8&values=4.5,2.1,6.4,1.3&capacity=4.5", 10],
  "a sudoku of six": ["problem=sudoku&grid=12345. 4.61.3 23.564 5642.1 .12645 64.31.", 9],
  "a maze": ["problem=maze", 10],
  "a word": ["problem=word-search", 8],
  "a sudoku": ["problem=sudoku", 12],
};

/** What `inspect` finds in a figure that is whole. */
export const WHOLE = {
  callsWithoutState: 0,
  cutsWithoutReason: 0,
  overlaps: [],
  shortened: [],
  beyondSides: 0,
  beyondEnds: 0,
};

/** Runs in the page, on a tree's viewport. It measures what a reader sees, and knows nothing of the layout. */
export function inspect(viewport) {
  const room = viewport.getBoundingClientRect();
  const texts = [...viewport.querySelectorAll("svg text")].filter((text) => text.textContent.trim());
  const sizeOf = (text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
  // A line's box is taller than its letters.
  const inkOf = (text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    const [middle, half] = [(top + bottom) / 2, 0.42 * sizeOf(text)];
    const [box, scale] = [text.getBBox(), text.getScreenCTM().a];
    const [centre, reach] = [(left + right) / 2, (box.width * scale) / 2];
    return {
      left: centre - reach,
      right: centre + reach,
      top: middle - half,
      bottom: middle + half,
      text: text.textContent,
    };
  };
  // Nodes that are scrolled up pass behind the captions' opaque strip.
  const strip = viewport.querySelector(".gutter")?.getBoundingClientRect();
  const isCovered = (text) => {
    const { left, top } = text.getBoundingClientRect();
    return strip && !text.closest(".levels") && left < strip.right && top < strip.bottom;
  };
  const inks = texts.filter((text) => !isCovered(text)).map(inkOf);
  const meet = (a, b) => a.left < b.right - 0.5 && b.left < a.right - 0.5 && a.top < b.bottom && b.top < a.bottom;
  // Nodes that have scrolled under the captions are hidden by their background.
  const cover = viewport.querySelector(".gutter")?.getBoundingClientRect();
  const seen = inks.filter((ink, at) => !cover || texts[at].closest(".levels") || !meet(ink, cover));
  const boxes = [...viewport.querySelectorAll(".node > .halo, .node .star")].map((it) => it.getBoundingClientRect());
  const isOutside = ({ left, right }) => left < room.left - 1 || right > room.right + 1;
  const isAboveOrBelow = ({ top, bottom }) => top < room.top - 1 || bottom > room.bottom + 1;
  const calls = [...viewport.querySelectorAll(".node:not(.rejected)")];
  return {
    calls: calls.length,
    callsWithoutState: calls.filter((call) => !call.querySelector(".state, .note, .small, .slot")).length,
    smallestText: Math.min(...texts.map(sizeOf)),
    overlaps: seen.flatMap((a, at) => seen.slice(at + 1).flatMap((b) => (meet(a, b) ? `${a.text} / ${b.text}` : []))),
    beyondSides: [...inks, ...boxes].filter(isOutside).length,
    beyondEnds: [...inks, ...boxes].filter(isAboveOrBelow).length,
    shortened: texts.map((text) => text.textContent).filter((text) => text.includes("…")),
    cutsWithoutReason: viewport.querySelectorAll(".node.rejected:not(.inset, .beside, :has(.note))").length,
  };
}
