/** The part of SCORM 1.2's run-time API that is used. Some platforms answer with booleans or numbers, not the standard's text. */
interface Api {
  LMSInitialize(empty: ''): string | boolean;
  LMSGetValue(name: string): string | number;
  LMSSetValue(name: string, value: string): string | boolean;
  LMSCommit(empty: ''): string | boolean;
  LMSFinish(empty: ''): string | boolean;
}

const succeeded = (answer: string | boolean): boolean => String(answer) === 'true';

function apiAbove(frame: Window): Api | undefined {
  try {
    const { API } = frame as { API?: Partial<Api> };
    if (API?.LMSInitialize) return API as Api;
  } catch {
    // A frame from another site cannot be read, but one above it may be the platform's.
  }
  return frame.parent === frame ? undefined : apiAbove(frame.parent);
}

function findApi(): Api | undefined {
  const opener = (window.opener ?? window.top?.opener) as Window | null | undefined;
  return apiAbove(window) ?? (opener && !opener.closed ? apiAbove(opener) : undefined);
}

/** `HH:MM:SS`, with the two to four hour digits that the standard allows. */
export function timespan(milliseconds: number): string {
  const seconds = Math.min(Math.round(milliseconds / 1000), 10_000 * 3600 - 1);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

/** One sitting with a learning platform. */
export class Lms {
  readonly #api: Api;
  readonly #start = performance.now();

  private constructor(api: Api) {
    this.#api = api;
  }

  static connect(): Lms | undefined {
    const api = findApi();
    return api && succeeded(api.LMSInitialize('')) ? new Lms(api) : undefined;
  }

  get(name: string): string {
    return String(this.#api.LMSGetValue(`cmi.${name}`));
  }

  /** Tries every value, and tells whether all were taken. */
  set(values: Readonly<Record<string, string>>): boolean {
    return Object.entries(values)
      .map(([name, value]) => this.#api.LMSSetValue(`cmi.${name}`, value))
      .every(succeeded);
  }

  commit(values: Readonly<Record<string, string>> = {}): boolean {
    const wereTaken = this.set({ ...values, 'core.session_time': timespan(performance.now() - this.#start) });
    return succeeded(this.#api.LMSCommit('')) && wereTaken;
  }

  finish(): void {
    this.commit();
    this.#api.LMSFinish('');
  }
}
