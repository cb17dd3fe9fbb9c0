// Measures how much of each array and string a search uses. A dry run collects this, so that the real run can trim
// them.
import { Kind, type Memory, type Type } from "./types";

/** In an array longer than this, trailing items that equal the last one count as padding, such as `memset` leaves. */
const SHORT = 16;
/** An array of up to this many items is never trimmed. */
const TINY = 4;

export class Usage {
  /** The strings whose letters the search sets one by one. They are drawn as lists. */
  readonly spelled = new Set<number>();
  /** One past the greatest index that the search used, by the size of an item and the address of its array. */
  #reached = new Map<number, Map<number, number>>();

  reach(item: Type, array: number, index: number): void {
    const byAddress = this.#reached.get(item.size) ?? new Map<number, number>();
    if (index >= (byAddress.get(array) ?? 0)) this.#reached.set(item.size, byAddress.set(array, index + 1));
  }

  /** For each dimension of an array, the length that takes in all that the search uses and all that is not blank. */
  lengths(type: Type, address: number, memory: Memory): number[] {
    let cell = type;
    while (cell.kind === Kind.Array && cell.item) cell = cell.item;
    const bytes = memory.bytes(address, type.size);
    const filler = type.size > SHORT * cell.size ? type.size - cell.size : -1;
    const isBlank = (at: number): boolean => {
      let [isZero, isFiller] = [true, filler >= 0];
      for (let byte = 0; byte < cell.size; byte++) {
        isZero &&= bytes[at + byte] === 0;
        isFiller &&= bytes[at + byte] === bytes[filler + byte];
      }
      return isZero || isFiller;
    };

    const lengths: number[] = [];
    const isUsed = ({ size, item }: Type, at: number, depth: number): boolean => {
      if (!item?.size) return false;
      let length = this.#reached.get(item.size)?.get(address + at) ?? 0;
      for (let index = 0; index < size / item.size; index++) {
        const start = at + index * item.size;
        if (item === cell ? !isBlank(start) : isUsed(item, start, depth + 1)) length = Math.max(length, index + 1);
      }
      lengths[depth] = Math.max(lengths[depth] ?? 0, size <= TINY * item.size ? size / item.size : length);
      return length > 0;
    };
    isUsed(type, 0, 0);
    return lengths;
  }
}
