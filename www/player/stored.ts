// What outlives a visit, where the browser allows it.

export function readStored(key: string): string | undefined {
  try {
    return localStorage.getItem(`backtrack-viz ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was kept. Storage is denied in a sandboxed frame. */
export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(`backtrack-viz ${key}`, text);
    return true;
  } catch {
    return false;
  }
}
