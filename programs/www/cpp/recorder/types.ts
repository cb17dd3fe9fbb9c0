// Reads a program's memory, by the descriptions of include/types.h.

export enum Kind {
  Opaque,
  Signed,
  Unsigned,
  Real,
  Flag,
  Letter,
  Text,
  Pointer,
  Array,
  Vector,
  Bits,
  List,
  Set,
  Map,
  Tuple,
  Struct,
}

export interface Type {
  kind: Kind;
  size: number;
  item?: Type;
  /** Indexes of C++ functions, or 0. */
  parts: number;
  revert: number;
}

/** `count` values that lie side by side. A struct's first part has only a name: that of the struct. */
export interface Part {
  type: Type;
  address: number;
  count: number;
  name: string;
}

export type Scalar = number | bigint | boolean | string;

const OPAQUE: Type = { kind: Kind.Opaque, size: 0, parts: 0, revert: 0 };
const decoder = new TextDecoder();

export const isScalar = ({ kind }: Type): boolean => kind >= Kind.Signed && kind <= Kind.Letter;

export class Memory {
  #view: DataView = new DataView(new ArrayBuffer(0));
  #types = new Map<number, Type>([[0, OPAQUE]]);
  #arrays = new Map<Type, Map<number, Type>>();
  #names = new Map<number, string>([[0, ""]]);
  #parts: Part[] = [];

  /** The program is made after its imports, so `program` may not be called before it runs. */
  constructor(
    private readonly program: () => { memory: WebAssembly.Memory; __indirect_function_table: WebAssembly.Table },
  ) {}

  get view(): DataView {
    // Memory that grows leaves its old buffer empty.
    if (this.#view.buffer.byteLength === 0) this.#view = new DataView(this.program().memory.buffer);
    return this.#view;
  }

  /** The description at an address. One type is always one object. */
  type(address: number): Type {
    const known = this.#types.get(address);
    if (known) return known;
    const [kind = 0, size = 0, item = 0, parts = 0, revert = 0] = new Int32Array(this.view.buffer, address, 5);
    const type =
      kind === Kind.Array
        ? this.arrayOf(this.type(item), size / this.type(item).size)
        : { kind, size, item: item ? this.type(item) : undefined, parts, revert };
    this.#types.set(address, type);
    return type;
  }

  arrayOf(item: Type, length: number): Type {
    const byLength = this.#arrays.get(item) ?? new Map<number, Type>();
    const type = byLength.get(length) ?? { ...OPAQUE, kind: Kind.Array, size: item.size * length, item };
    this.#arrays.set(item, byLength.set(length, type));
    return type;
  }

  /** Has the program list what a container holds. */
  parts(type: Type, address: number): Part[] {
    this.#parts = [];
    this.program().__indirect_function_table.get(type.parts)(address);
    return this.#parts;
  }

  /** The program calls this once for each part that it lists. */
  notePart(type: number, address: number, count: number, name: number): void {
    this.#parts.push({ type: this.type(type), address, count, name: this.#name(name) });
  }

  revert(type: Type, container: number, key: number): void {
    this.program().__indirect_function_table.get(type.revert)(container, key);
  }

  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.view.buffer, address, length);
  }

  text(address: number, length = this.bytes(address, this.view.byteLength - address).indexOf(0)): string {
    return decoder.decode(this.bytes(address, length));
  }

  #name(address: number): string {
    const name = this.#names.get(address) ?? this.text(address);
    this.#names.set(address, name);
    return name;
  }

  pointer(address: number): number {
    return this.view.getUint32(address, true);
  }

  /** A `char` is a text of one letter, or an empty one if it is 0. Other control codes are numbers. */
  scalar({ kind, size }: Type, address: number): Scalar {
    const { view } = this;
    if (kind === Kind.Real)
      return size === 4 ? Number(view.getFloat32(address, true).toPrecision(7)) : view.getFloat64(address, true);
    if (size === 8) {
      const whole = kind === Kind.Signed ? view.getBigInt64(address, true) : view.getBigUint64(address, true);
      return Number.isSafeInteger(Number(whole)) ? Number(whole) : whole;
    }
    const signed =
      size === 4 ? view.getInt32(address, true) : size === 2 ? view.getInt16(address, true) : view.getInt8(address);
    if (kind === Kind.Flag) return signed !== 0;
    if (kind === Kind.Letter) return signed === 0 ? "" : signed < 32 ? signed : String.fromCharCode(signed);
    return kind === Kind.Unsigned && signed < 0 ? signed + 2 ** (8 * size) : signed;
  }

  setScalar({ kind, size }: Type, address: number, value: Scalar): void {
    const { view } = this;
    if (kind === Kind.Real) view[size === 4 ? "setFloat32" : "setFloat64"](address, Number(value), true);
    else if (size === 8) view.setBigInt64(address, BigInt(value), true);
    else {
      const number = typeof value === "string" ? value.charCodeAt(0) || 0 : Number(value);
      view[size === 4 ? "setInt32" : size === 2 ? "setInt16" : "setInt8"](address, number, true);
    }
  }
}
