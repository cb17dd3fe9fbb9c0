// Serves the built page on this computer only, and opens it.
import { createServer } from "node:http";
import open from "open";
import sirv from "sirv";

const files = sirv(".", { dev: true });
const server = createServer((request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const isPublic = /^\/(index\.html)?$|^\/dist\/[\w./-]+$/.test(pathname);
  request.url = pathname;
  if (isPublic) files(request, response);
  else response.writeHead(404).end("Not found");
});

server.once("error", () => server.listen(0, "127.0.0.1"));
server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1", async () => {
  const address = `http://127.0.0.1:${server.address().port}/`;
  console.log(`backtrack-viz is at ${address} (Ctrl+C stops it)`);
  if (!process.env.CI) await open(address);
});
