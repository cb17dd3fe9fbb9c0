/** Where the classic script was loaded from; empty for the module and for an inline script. */
export const SCRIPT_URL = (globalThis.document?.currentScript as HTMLScriptElement | null | undefined)?.src ?? "";
