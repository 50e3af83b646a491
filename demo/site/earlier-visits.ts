// The front page once played words.txt in English. A game forgets a choice when the attribute under it changes,
// so what a player stored then is carried over here, before the game starts.
import { hash } from '../../src/core/random.js';
import { gameMemory, remember, setGameMemory, siteChoices } from './storage.js';

export const STORAGE_KEY = 'demo';

const OLD_LIST = 'words.txt';
/** How the name of a stored round of that list starts. */
const OLD_FINGERPRINT = '295566009|';

/** What a player's own list is stored as overriding: the game's `src` and `words`. */
const OVER_OLD_LIST = String(hash(`${OLD_LIST} undefined`));
const OVER_PACKS = String(hash('undefined undefined'));

/** Keeps the language that a choice was made over, and moves a list of the player's own over the packs. */
export function carryOverChoices(): void {
  const memory = gameMemory(STORAGE_KEY);
  const { lang, list } = memory.settings ?? {};
  const hasOldList = list?.over === OVER_OLD_LIST;
  const baseLanguage = siteChoices().baseLanguage ?? lang?.over ?? (hasOldList ? 'en' : undefined);
  if (baseLanguage) remember({ baseLanguage });
  if (hasOldList)
    setGameMemory(STORAGE_KEY, { ...memory, settings: { ...memory.settings, list: { ...list, over: OVER_PACKS } } });
}

function hasOldRound(): boolean {
  const { round, sessions, settings } = gameMemory(STORAGE_KEY);
  const saves = Object.entries(sessions ?? {}).map(([key, session]) => ({ key, game: session?.round?.game }));
  const isBegun = (save?: { key?: string; game?: unknown }): boolean =>
    String(save?.key).startsWith(OLD_FINGERPRINT) && !!(save?.game as { guesses?: unknown[] } | undefined)?.guesses?.length;
  return !settings?.list && [round, ...saves].some(isBegun);
}

/** Lets a round that was begun in the old list be finished. The next one comes from the packs. */
export function finishOldRound(game: HTMLElement): void {
  if (!hasOldRound()) return;
  game.setAttribute('src', OLD_LIST);
  game.addEventListener('hangman-start', ({ detail }) => {
    if (!detail.state.guesses.length && !gameMemory(STORAGE_KEY).settings?.list) game.removeAttribute('src');
  });
}
