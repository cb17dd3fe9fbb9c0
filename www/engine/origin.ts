/** Where this script was loaded from; empty if it is written in the page. */
export const SCRIPT_URL = moduleUrl ?? (globalThis.document?.currentScript as HTMLScriptElement | null)?.src ?? "";
