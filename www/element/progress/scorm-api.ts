// A course platform, as a SCORM 1.2 package sees it.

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
    // A window of another origin cannot be read, but one above it may be.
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

  /** Begins a session. There is none if no platform is found, or if it refuses. */
  static connect(): Platform | undefined {
    const api = findApi(window);
    return api && succeeds(() => api.LMSInitialize("")) ? new Platform(api) : undefined;
  }

  read(name: string): string {
    return String(this.api.LMSGetValue(`cmi.${name}`) ?? "");
  }

  /** Returns whether the platform took every value, and committed them. */
  write(values: Record<string, string>): boolean {
    const taken = Object.entries(values).map(([name, value]) =>
      succeeds(() => this.api.LMSSetValue(`cmi.${name}`, value)),
    );
    return succeeds(() => this.api.LMSCommit("")) && taken.every(Boolean);
  }

  finish(): void {
    this.api.LMSFinish("");
  }
}
