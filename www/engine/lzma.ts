import decoder from "../../build/unpack.wasm.gz";
import { fromBase64, unpack } from "./unpack";

const PAGE = 65_536;
/** Where an LZMA file says how long it is unpacked. */
const LENGTH_OFFSET = 5;

/** The bytes of a file that `tools/pack` has compressed, and the build has written in base64. */
export async function unpackLzma(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const loading = unpack(decoder).then((bytes) => WebAssembly.instantiate(bytes));
  const packed = fromBase64(base64);
  const length = new DataView(packed.buffer).getUint32(LENGTH_OFFSET, true);
  const { memory, unpack: decode } = (await loading).instance.exports as {
    memory: WebAssembly.Memory;
    unpack(start: number, packed: number, unpacked: number): void;
  };
  const start = PAGE * memory.grow(Math.ceil((packed.length + length) / PAGE));
  new Uint8Array(memory.buffer).set(packed, start);
  decode(start, packed.length, length);
  return new Uint8Array(memory.buffer, start + packed.length, length);
}
