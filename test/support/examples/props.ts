// Compiled against the packed package by examples.test.js.
import type {} from 'hangman-elements/arcade';
import type { HangmanProps } from 'hangman-elements/elements';

type Same<One, Other> = [One, Other] extends [Other, One] ? true : false;
type Holds<Claim extends true> = Claim;

export type Claims = [
  Holds<Same<keyof HangmanProps<'hangman-health'>, 'state' | 'picture'>>,
  // An accessor is an input; a getter, a method and what every element has are not.
  Holds<Same<keyof HangmanProps<'hangman-game'> & ('state' | 'game' | 'report' | 'focus' | 'renderOptions' | 'id'), 'state'>>,
  // `player` is an input of the campaign, and a getter of the arcade.
  Holds<Same<keyof HangmanProps<'hangman-campaign'> & ('player' | 'run'), 'player'>>,
  Holds<Same<keyof HangmanProps<'hangman-arcade'> & ('player' | 'store'), 'store'>>,
  Holds<object extends HangmanProps<'hangman-game'> ? true : false>,
];
