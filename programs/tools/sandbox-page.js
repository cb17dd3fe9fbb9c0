import { readFileSync } from "node:fs";

/** An add-on's sandbox.html, with the code of its worker inside. */
export function sandboxPage(workerCode) {
  const workerUrl = `data:text/javascript;base64,${Buffer.from(workerCode).toString("base64")}`;
  return readFileSync("programs/www/sandbox.html", "utf8").replace("WORKER_URL", JSON.stringify(workerUrl));
}
