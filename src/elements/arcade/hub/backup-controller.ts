import type { LocalStore, ScoreStore } from '../../../scores.js';
import { announceChange } from '../shared/open-store.js';
import { TaskController } from '../shared/task-controller.js';

export function isLocal(store: ScoreStore | undefined): store is LocalStore {
  return !!store && 'exportJson' in store;
}

/** Moves a local store's content to and from files. The task's value is the number of results imported. */
export class BackupController extends TaskController<number | undefined> {
  export(store: LocalStore, format: 'json' | 'csv'): void {
    this.run(async () => {
      const text = await (format === 'json' ? store.exportJson() : store.exportCsv());
      const href = URL.createObjectURL(new Blob([text], { type: format === 'json' ? 'application/json' : 'text/csv' }));
      Object.assign(document.createElement('a'), { href, download: `hangman-scores.${format}` }).click();
      // The download may start a moment after the click.
      setTimeout(() => URL.revokeObjectURL(href), 10_000);
      return undefined;
    });
  }

  import(store: LocalStore, file: File): void {
    this.run(async () => {
      const { results } = await store.importJson(await file.text());
      announceChange();
      return results;
    });
  }
}
