// Sends a hand-in to the teacher's class sheet, through the store's outbox.
import { SheetStore } from 'hangman-elements/scores';
import type { ClassSheet, Game } from '../game.js';
import type { HandIn } from './hand-in.js';

export type SendStatus = 'saved' | 'waiting' | 'old-script' | 'wrong-class-code' | 'sheet-not-set-up' | 'failed';

/** Each stays open with the page, and keeps trying. */
const stores = new Map<string, SheetStore>();

/** Opening a sheet's store also sends what earlier visits left waiting. */
export function openSheet({ url, classCode }: ClassSheet): SheetStore {
  const key = JSON.stringify([url, classCode]);
  const store = stores.get(key) ?? new SheetStore(url, { classCode });
  stores.set(key, store);
  return store;
}

/** Safe to repeat. `onStatus` hears of each change, and last of `'saved'` or `'failed'`. A game with no sheet sends nothing. */
export function sendHandIn(game: Game, { results, ...handIn }: HandIn, onStatus: (status: SendStatus) => void): void {
  if (!game.sheet) return;
  const store = openSheet(game.sheet);
  const texts = new Map(game.words.map(({ key, text }) => [key, text]));
  const words = results.map(({ key, won, misses }) => ({ text: texts.get(key) ?? '', won, misses }));
  let told: SendStatus | undefined;

  const tell = (status: SendStatus): void => {
    if (told === status || told === 'saved' || told === 'failed') return;
    told = status;
    onStatus(status);
  };
  const stopListening = store.onSettled((id, outcome) => {
    if (id !== handIn.id) return;
    stopListening();
    tell(outcome);
  });
  store.handIn({ ...handIn, title: game.title, words }).then(
    (status) => tell(status === 'unavailable' ? 'waiting' : status),
    () => tell('failed'),
  );
}
