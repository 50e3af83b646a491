import type { Api } from './api.js';

/** Names under `cmi.`, and their values. */
export type Values = Readonly<Record<string, string>>;

/** How the last commit went. */
export type CommitStatus = 'sent' | 'offline' | 'failed';

/** Whether a call of the platform's says that it worked. One that throws did not. */
function succeeds(call: () => string | boolean): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

/** `HH:MM:SS`, with the two to four hour digits that the standard allows. */
export function timespan(milliseconds: number): string {
  const seconds = Math.min(Math.round(milliseconds / 1000), 10_000 * 3600 - 1);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

/**
 * One visit with a learning platform. Values are held until a commit has gone through. None is handed over offline,
 * where Moodle would answer "true", lose it, and leave it out of later commits.
 */
export class Lms {
  status: CommitStatus = 'sent';
  readonly #api: Api;
  readonly #isOnline: () => boolean;
  readonly #start = performance.now();
  readonly #held = new Map<string, string>();
  /** `NaN` where the platform keeps no interactions, which the standard allows. */
  #interactions: number;

  private constructor(api: Api, isOnline: () => boolean) {
    this.#api = api;
    this.#isOnline = isOnline;
    this.#interactions = parseInt(this.get('interactions._count'));
  }

  static connect(api: Api | undefined, isOnline: () => boolean): Lms | undefined {
    return api && succeeds(() => api.LMSInitialize('')) ? new Lms(api, isOnline) : undefined;
  }

  get(name: string): string {
    try {
      return String(this.#api.LMSGetValue(`cmi.${name}`));
    } catch {
      return '';
    }
  }

  /** For the next commit, which may be the platform's own. */
  set(values: Values): void {
    for (const [name, value] of Object.entries(values)) {
      this.#held.set(name, value);
      if (this.status === 'sent' && this.#isOnline()) this.#put(name, value);
    }
  }

  /** Its number is fixed here, so that sending it again doubles nothing. */
  addInteraction(fields: Values): void {
    if (Number.isNaN(this.#interactions)) return;
    const number = this.#interactions++;
    for (const [name, value] of Object.entries(fields)) this.#held.set(`interactions.${number}.${name}`, value);
  }

  commit(): void {
    const isSent = this.#isOnline() && this.#send();
    if (this.#isOnline()) this.status = isSent ? 'sent' : 'failed';
    else this.status = 'offline';
    if (this.status === 'sent') this.#held.clear();
  }

  /** The last chance, so it is taken offline too: some platforms' apps store lessons on the device. */
  finish(): void {
    this.#send();
    succeeds(() => this.#api.LMSFinish(''));
  }

  #put(name: string, value: string): boolean {
    return succeeds(() => this.#api.LMSSetValue(`cmi.${name}`, value));
  }

  #send(): boolean {
    this.#held.set('core.session_time', timespan(performance.now() - this.#start));
    const refused = [...this.#held].filter(([name, value]) => !this.#put(name, value));
    // A platform may keep only some fields of an interaction, and the score is none the worse for that.
    return succeeds(() => this.#api.LMSCommit('')) && refused.every(([name]) => name.startsWith('interactions.'));
  }
}
