// Local storage, which all of a site's tabs share. If the browser denies it, values are kept in memory until the page
// closes.

const PREFIX = "backtrack-viz ";
/** What the browser refused to store. `undefined` stands for a removal. */
const memoryFallback = new Map<string, string | undefined>();

export function readStored(key: string): string | undefined {
  try {
    return memoryFallback.has(key) ? memoryFallback.get(key) : (localStorage.getItem(PREFIX + key) ?? undefined);
  } catch {
    return undefined;
  }
}

/** Stores a text, or removes it. Returns whether the change will outlive the page. */
export function store(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    memoryFallback.delete(key);
    return true;
  } catch {
    memoryFallback.set(key, text);
    return false;
  }
}

/** The value of some JSON, or nothing if it is missing or damaged. */
export function parsed<T>(json: string | null | undefined): T | undefined {
  try {
    return JSON.parse(json ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Calls `listener` with the new text each time that another tab stores one under `key`. */
export function watchStored(key: string, listener: (text: string) => void): void {
  addEventListener("storage", (event) => event.key === PREFIX + key && event.newValue && listener(event.newValue));
}
