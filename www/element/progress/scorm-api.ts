// A wrapper for the SCORM 1.2 API of a course platform (a learning management system).

/** The part of the platform's `API` object that a tour uses. Each call answers `"true"` if it succeeded. */
interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

function findApi(from: Window | null): Api | undefined {
  if (!from) return undefined;
  try {
    const { API } = from as Window & { API?: Api };
    if (API) return API;
  } catch {
    // A cross-origin window cannot be read, but its parent may be readable.
  }
  return findApi(from.parent === from ? from.opener : from.parent);
}

/** Some platforms answer with a boolean, and one that has lost its connection may throw. */
function succeeds(call: () => string): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

export class Platform {
  private constructor(private readonly api: Api) {}

  /** Begins a SCORM session. Returns nothing if no platform is found, or if the platform refuses. */
  static connect(): Platform | undefined {
    const api = findApi(window);
    return api && succeeds(() => api.LMSInitialize("")) ? new Platform(api) : undefined;
  }

  read(name: string): string {
    return String(this.api.LMSGetValue(`cmi.${name}`) ?? "");
  }

  /** Returns whether the platform accepted and committed every value. */
  write(values: Record<string, string>): boolean {
    const accepted = Object.entries(values).map(([name, value]) =>
      succeeds(() => this.api.LMSSetValue(`cmi.${name}`, value)),
    );
    return succeeds(() => this.api.LMSCommit("")) && accepted.every(Boolean);
  }

  finish(): void {
    this.api.LMSFinish("");
  }
}
