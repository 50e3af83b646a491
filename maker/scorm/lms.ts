import type { Api } from './api.js';

/** Names under `cmi.`, and their values. */
export type Values = Readonly<Record<string, string>>;

/** What has been set since the last commit that went through. */
export interface Unsent {
  readonly values: Values;
  readonly interactions: readonly Values[];
  /** The number of the first of those, which is fixed so that sending them again doubles nothing. */
  readonly firstInteraction: number;
}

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
  /** Called whenever what is held changes, and with nothing once all is sent. */
  onUnsent?: (unsent?: Unsent) => void;
  readonly #api: Api;
  readonly #isOnline: () => boolean;
  readonly #start = performance.now();
  #unsent: Unsent;

  private constructor(api: Api, isOnline: () => boolean) {
    this.#api = api;
    this.#isOnline = isOnline;
    this.#unsent = { values: {}, interactions: [], firstInteraction: parseInt(this.#read('interactions._count')) };
  }

  static connect(api: Api | undefined, isOnline: () => boolean): Lms | undefined {
    return api && succeeds(() => api.LMSInitialize('')) ? new Lms(api, isOnline) : undefined;
  }

  /** The number that the next interaction gets. `NaN` where the platform keeps none, which the standard allows. */
  get nextInteraction(): number {
    return this.#unsent.firstInteraction + this.#unsent.interactions.length;
  }

  get(name: string): string {
    return this.#unsent.values[name] ?? this.#read(name);
  }

  /** For the next commit, which may be the platform's own. */
  set(values: Values): void {
    this.#hold({ values: { ...this.#unsent.values, ...values } });
    if (this.status === 'sent' && this.#isOnline()) this.#put(values);
  }

  addInteractions(added: readonly Values[]): void {
    if (!Number.isNaN(this.nextInteraction)) this.#hold({ interactions: [...this.#unsent.interactions, ...added] });
  }

  commit(): void {
    const isSent = this.#isOnline() && this.#send();
    if (this.#isOnline()) this.status = isSent ? 'sent' : 'failed';
    else this.status = 'offline';
    if (this.status !== 'sent') return;
    this.#unsent = { values: {}, interactions: [], firstInteraction: this.nextInteraction };
    this.onUnsent?.();
  }

  /** The last chance, so it is taken offline too: some platforms' apps store lessons on the device. */
  finish(): void {
    if (this.#isOnline()) this.commit();
    else this.#send();
    succeeds(() => this.#api.LMSFinish(''));
  }

  #hold(change: Partial<Unsent>): void {
    this.#unsent = { ...this.#unsent, ...change };
    this.onUnsent?.(this.#unsent);
  }

  #read(name: string): string {
    try {
      return String(this.#api.LMSGetValue(`cmi.${name}`));
    } catch {
      return '';
    }
  }

  /** Tries every value, and tells whether all were taken. */
  #put(values: Values, prefix: string = ''): boolean {
    return Object.entries(values)
      .map(([name, value]) => succeeds(() => this.#api.LMSSetValue(`cmi.${prefix}${name}`, value)))
      .every(Boolean);
  }

  #send(): boolean {
    const { values, interactions, firstInteraction } = this.#unsent;
    // A platform may keep only some fields of an interaction, and the score is none the worse for that.
    interactions.forEach((fields, index) => this.#put(fields, `interactions.${firstInteraction + index}.`));
    const isTaken = this.#put({ ...values, 'core.session_time': timespan(performance.now() - this.#start) });
    return succeeds(() => this.#api.LMSCommit('')) && isTaken;
  }
}
