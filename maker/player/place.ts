// A pupil's places in one game. They fit each link to that game, whichever words it has.
import type { SavedSession } from 'hangman-elements';
import type { Game } from '../game.js';
import type { HandIn, WordResult } from '../homework/hand-in.js';
import { marksOf, roundsOf } from '../rules.js';

type Played = SavedSession['played'];

export interface Places {
  /** The try that counts: her first, or the one that she handed in last. */
  readonly place?: SavedSession;
  /** Practice, or another try, after that one was complete. */
  readonly replay?: SavedSession;
}

const hasWord = ({ words }: Game, id: unknown): boolean => words.some(({ key }) => key === id);

/** What is stored may be damaged. */
export function playedIn(place?: SavedSession): Played {
  const played: unknown = place?.played;
  return Array.isArray(played) ? (played as Played).filter((result: Partial<Played[0]> | null) => result?.word) : [];
}

const playedOfGame = (game: Game, place?: SavedSession): Played => playedIn(place).filter(({ word }) => hasWord(game, word.id));

/** False again once the teacher has added a word. */
export function isComplete(game: Game, place?: SavedSession): boolean {
  return !place?.practice && new Set(playedOfGame(game, place).map(({ word }) => word.id)).size >= roundsOf(game);
}

/** Whether the rows that she played all hold other words now. */
export function isOtherList(game: Game, place?: SavedSession): boolean {
  const played = playedOfGame(game, place);
  const texts = new Set(played.map(({ word }) => word.text));
  return texts.size > 1 && !game.words.some(({ text }) => texts.has(text));
}

export function resultsOf(game: Game, place?: SavedSession): WordResult[] {
  // A place of version 1 has no tries.
  const results = playedOfGame(game, place).map(({ word, ...figures }) => Object.assign({ tries: [] }, word, figures));
  return marksOf(game, results).map(({ id, won, misses, tries }) => ({ key: Number(id), won, misses, tries }));
}

/** Words that still count come before any replay. */
export function placeOnShow(game: Game, { place, replay }: Places): SavedSession | undefined {
  return (isComplete(game, place) ? replay : undefined) ?? place;
}

/** What a save of the session on show changes. Results of words that only another link has are kept. */
export function placesAfter(game: Game, { place, replay }: Places, saved: SavedSession): Places {
  const added = (old?: SavedSession): SavedSession => ({
    ...saved,
    played: [...playedIn(old).filter(({ word }) => !hasWord(game, word.id)), ...saved.played],
  });
  if (!isComplete(game, place)) return { place: added(place), replay: undefined };
  if (replay ?? !isComplete(game, saved)) return { replay: saved.played.length ? added(replay) : saved };
  const isAtOtherWord = place?.round && !hasWord(game, place.round.game.word.id);
  return isAtOtherWord && saved.played.length === playedOfGame(game, place).length ? {} : { place: added(place) };
}

/** Up to version 2 of the record a replay took the place of the try that was handed in, so that try is made from its hand-in. */
export function placesOfVersion2(game: Game, place: SavedSession, { id, results }: HandIn): Places {
  if (!place.practice && place.round?.id.startsWith(id)) return { place };
  const played = results.map(({ key, tries = [], ...figures }) => {
    const text = game.words.find((row) => row.key === key)?.text ?? String(key);
    return { word: { text, id: key }, seconds: 0, tries, ...figures };
  });
  return { place: { ...place, played, practice: undefined, round: undefined }, replay: place };
}
