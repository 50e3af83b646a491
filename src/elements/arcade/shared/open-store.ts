import { IndexedDbStore, MemoryStore, SheetStore, type ScoreStore } from '../../../scores.js';
import { given } from '../../shared/attribute-values.js';

/** The attributes that say where results live. */
export interface StoreChoice {
  readonly store?: ScoreStore;
  readonly sheet?: string;
  readonly classCode?: string;
  readonly storageKey?: string;
}

export interface OpenStore {
  readonly store: ScoreStore;
  /** False where storage is blocked. */
  readonly keeps: boolean;
}

/** Shared, so that all tags on a page see one store even where it is only in memory. */
const opened = new Map<string, Promise<OpenStore>>();

/** Called when any tag on the page has changed a store. */
export const storeWatchers = new Set<() => void>();

export function announceChange(): void {
  for (const watcher of storeWatchers) watcher();
}

async function open(sheet?: string, classCode?: string, storageKey?: string): Promise<OpenStore> {
  if (sheet) {
    const store = new SheetStore(sheet.trim(), { classCode });
    return { store, keeps: await store.durable };
  }
  return IndexedDbStore.open(storageKey && `hangman-elements:${storageKey}`).then(
    (store) => ({ store, keeps: true }),
    () => ({ store: new MemoryStore(), keeps: false }),
  );
}

export function openStore({ store, sheet, classCode, storageKey }: StoreChoice): Promise<OpenStore> {
  if (store) return Promise.resolve({ store, keeps: true });
  const choice = [given(sheet), given(classCode), given(storageKey)] as const;
  const key = JSON.stringify(choice);
  const opening = opened.get(key) ?? open(...choice);
  opened.set(key, opening);
  return opening;
}
