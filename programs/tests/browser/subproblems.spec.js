// Repeated subproblems in a learner's program.
import { expect, test } from "../../../tests/browser/support.js";

const PROGRAMS = {
  "equal arguments": ["const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nfib(6);", 25, 7],
  "copies of one list": [
    "function go(left) {\n  for (const x of left) go(left.filter((y) => y !== x));\n}\ngo([1, 2, 3]);",
    16,
    8,
  ],
  "a shared value that is read, beside one that is only written": [
    `let sum = 0, ways = 0;
function go(i) {
  if (i === 3) { if (sum === 2) ways++; return; }
  sum++; go(i + 1); sum--;
  go(i + 1);
}
go(0);`,
    15,
    10,
  ],
};

for (const [name, [source, calls, different]] of Object.entries(PROGRAMS)) {
  test(`subproblems: ${name}`, async ({ page, open }) => {
    await open(`problem=javascript&subproblems&step=9999&source=${encodeURIComponent(source)}`);
    await page.getByRole("button", { name: "Run", exact: true }).click();
    await expect(page.locator(".counters")).toContainText(`${calls} calls${different} different subproblems`);
    await expect(page.locator(".node .backlink").first()).toBeVisible();
  });
}
