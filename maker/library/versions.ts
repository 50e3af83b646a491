// Names, copies and comparisons of games.
import { MAX_TITLE_LENGTH, newGameId, type Game } from '../game.js';
import { fingerprint } from './merge/parts.js';
import { t } from './text.js';

const WORDS_IN_NAME = 3;

export const typedWords = ({ words }: Game): string[] => words.map(({ text }) => text.trim()).filter(Boolean);

/** A game with no title goes by its first words. */
export function nameOf(game: Game): string {
  return game.title.trim() || typedWords(game).slice(0, WORDS_IN_NAME).join(', ') || t('untitledGame');
}

/** Pupils see the title, so a game without one gets none: its name would give answers away. */
export function copyOf(game: Game): Game {
  const room = MAX_TITLE_LENGTH - t('copyOfGame', { title: game.title }).length + game.title.length;
  const title = game.title.trim() && t('copyOfGame', { title: game.title.slice(0, room) });
  return { ...game, id: newGameId(), title };
}

export const isSame = (one: Partial<Game> | undefined, other: Partial<Game> | undefined): boolean =>
  fingerprint(one) === fingerprint(other);
