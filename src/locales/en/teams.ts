import type { Messages } from '../message.js';

/** The text of a class that plays in teams, beyond the arcade's. */
export const teams = {
  teamGame: 'Play in teams',
  teamRules: 'Teams take turns, one guess each. Each letter found scores 1 point. Finishing the word scores {bonus} more.',
  // The label of a choice from 2 to 6.
  teamCount: 'Teams',
  teamName: 'Team {number}',
  // The teams' default names, after their colours. At most 20 characters.
  teamRed: 'Red',
  teamBlue: 'Blue',
  teamGreen: 'Green',
  teamOrange: 'Orange',
  teamPurple: 'Purple',
  teamPink: 'Pink',
  sameTeam: 'Give each team a different name.',
  // The label of a choice of how many words to play.
  teamWords: 'Words',
  teamClock: 'Time for a word',
  noClock: 'No clock',
  // Stands by a team's name. Very short.
  teamTurn: 'Your turn',
  teamScored: { one: '{count} point for {name}.', other: '{count} points for {name}.' },
  teamSolved: '{name} got it!',
  wordSkipped: 'Word skipped',
  moveUndone: 'Undone.',
  // A button that ends the game early.
  finishGame: 'Finish',
  fullScreen: 'Full screen',
  seeWinner: 'See who won',
  // In this file a {name} may be singular or plural, as Red and Penguins are, so no verb may agree with it.
  teamWon: '{name} won!',
  // {names} is a list of two or more teams.
  teamsTie: 'A tie! {names} win!',
  allTie: 'Everyone wins!',
  eraseQuestion: 'Start a new game? These points will be erased.',
  keepPoints: 'Keep the points',
} as const satisfies Messages;
