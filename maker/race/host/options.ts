// From an assignment and the teacher's choices to what the server is asked for.
import type { RaceOptions } from 'hangman-elements-server/client';
import type { Game } from '../../game.js';
import { sessionOptions, wordsOf } from '../../rules.js';

export interface Choices {
  readonly test: boolean;
  readonly teams?: number;
}

/** Whether pupils must hear the words: she has chosen dictation, or a word to spell has no other clue. */
export function isDictated(game: Game): boolean {
  const lacksClue = sessionOptions(game).activity === 'spell' && game.words.some(({ hint, image }) => !hint && !image);
  return game.speak === 'start' || (!!game.speak && lacksClue);
}

/** A pupil's device never has the word, so the projector says it to all, and all must be at the same word. */
export function raceOptions(game: Game, { test, teams }: Choices): RaceOptions {
  const { title, lang, picture, hints, sounds, accent, paper, pupils } = game;
  const dictated = isDictated(game);
  return {
    ...sessionOptions(game),
    words: wordsOf(game),
    test: test || dictated,
    teams,
    names: pupils,
    look: { title, lang, picture, hints, sounds, accent, paper, dictated },
  };
}
