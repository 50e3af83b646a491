import { initialState } from '@lit/task';
import type { ReactiveElement } from 'lit';
import type { LocalStore, ScoreStore } from '../../../scores.js';
import { Job } from '../../shared/job.js';
import { announceChange } from '../shared/open-store.js';

type Step = () => Promise<number | undefined>;

export function isLocal(store: ScoreStore | undefined): store is LocalStore {
  return !!store && 'exportJson' in store;
}

async function download(store: LocalStore, format: 'json' | 'csv'): Promise<undefined> {
  // The browser's language, not the game's, since it is the computer's spreadsheet program that reads the file.
  const text = await (format === 'json' ? store.exportJson() : store.exportCsv(navigator.language));
  const href = URL.createObjectURL(new Blob([text], { type: format === 'json' ? 'application/json' : 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: `hangman-scores.${format}` }).click();
  // The download may start a moment after the click.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

async function upload(store: LocalStore, file: File, onProgress: (share: number) => void): Promise<number> {
  const { results } = await store.importJson(await file.text(), onProgress);
  announceChange();
  return results;
}

/** Moves a local store's content to and from files. Its `result` is the number of results imported. */
export class BackupController extends Job<[Step?], number | undefined> {
  /** An import's progress from 0 to 1, if the store reports it. */
  share?: number;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    super(host, { task: ([step]) => step?.() ?? initialState });
    this.#host = host;
  }

  export(store: LocalStore, format: 'json' | 'csv'): void {
    this.share = undefined;
    void this.run([(): Promise<undefined> => download(store, format)]);
  }

  import(store: LocalStore, file: File): void {
    const onProgress = (share: number): void => {
      this.share = share;
      this.#host.requestUpdate();
    };
    this.share = undefined;
    void this.run([(): Promise<number> => upload(store, file, onProgress)]);
  }

  /** Clears the last message. */
  leave(): void {
    void this.run([]);
  }
}
