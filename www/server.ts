// Servers import the module too. The build puts this in the place of the global, so that the element can extend it.
export const HTMLElement = globalThis.HTMLElement ?? Object;
