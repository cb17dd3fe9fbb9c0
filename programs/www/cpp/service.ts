// The worker's side of compiler.ts. Each tool runs in a fresh instance, so one program leaves nothing for the next.
import { unpack } from "../../../www/engine/unpack";
import type { Compiled, Request } from "./compile";

/** The pieces of the compiler's files all come before the first request. */
export type Message = { name: string; index: number; piece: string } | { request: Request };
export type Reply = { compiled: Compiled } | { crash: string };

export function serveCompiler(port: MessagePort): void {
  const pieces = new Map<string, string[]>();
  const take = (name: string): Promise<ArrayBuffer> => {
    const packed = pieces.get(name)?.join("") ?? "";
    pieces.delete(name);
    return unpack(packed);
  };
  // The package asks for its files with the `fetch` that there is when it is imported.
  globalThis.fetch = async (url) =>
    new Response(await take(String(url).split("/").at(-1) ?? ""), { headers: { "content-type": "application/wasm" } });
  const start = async (): Promise<(request: Request) => Promise<Compiled>> => {
    const { compile } = await import("./compile");
    const prelude = {
      precompiled: new Uint8Array(await take("prelude.pch")),
      macros: new Uint8Array(await take("macros.h")),
    };
    return (request) => compile(request, prelude);
  };

  let compiler: ReturnType<typeof start> | undefined;
  port.onmessage = async ({ data }: MessageEvent<Message>) => {
    if ("piece" in data) {
      pieces.set(data.name, Object.assign(pieces.get(data.name) ?? [], { [data.index]: data.piece }));
      return;
    }
    try {
      compiler ??= start();
      port.postMessage({ compiled: await (await compiler)(data.request) } satisfies Reply);
    } catch (error) {
      port.postMessage({ crash: String(error).slice(0, 200) } satisfies Reply);
    }
  };
}
