/** As g++ has it on Linux. The stack lies at the bottom of memory, so any greater address is a global's or the heap's. */
export const STACK_BYTES = 8 * 2 ** 20;
export const MEMORY_BYTES = 512 * 2 ** 20;
