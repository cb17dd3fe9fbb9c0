function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** The bytes of a file that the build has gzipped and written in base64. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  return new Response(
    new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}
