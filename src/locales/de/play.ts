import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** German. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Weiterspielen',
  oldBrowser: 'Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder verwende einen anderen.',
  clickToType: 'Klicke zum Tippen auf das Spiel.',
  imageClue: 'Bildtipp',
  reveal: 'Buchstaben zeigen ({count})',
  lastLetter: 'Den letzten Buchstaben findest du selbst.',
  timeUp: 'Die Zeit ist um!',
  timeLeft: 'Restzeit: {time}',
  paused: 'Pause',
  listen: 'Anhören',
  tapToListen: 'Zum Anhören tippen',
  noVoice: 'Für dieses Wort gibt es hier keine Stimme.',
  mute: 'Ton aus',
  inARow: '{count} in Folge!',
  write: 'Schreib das Wort.',
  youWrote: 'Deine Antwort:',
  missedWords: 'Nicht erraten',
  errorPart: 'Ein Teil des Spiels lässt sich nicht laden. Prüfe die Verbindung.',
};
