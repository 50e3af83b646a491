import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** German. Model-written. */
export const play: Translation<typeof english> = {
  leaveQuestion: 'Jetzt aufhören? Diese Runde geht verloren.',
  leave: 'Aufhören',
  stay: 'Weiterspielen',
  leaveSeries: 'Jetzt aufhören? Dein Fortschritt geht verloren.',
  oldBrowser: 'Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder verwende einen anderen.',
  imageClue: 'Bildtipp',
  reveal: 'Buchstaben zeigen ({count})',
  lastLetter: 'Den letzten Buchstaben findest du selbst.',
  timeUp: 'Die Zeit ist um!',
  timeLeft: 'Restzeit: {time}',
  timeLimit: 'Zeitlimit',
  paused: 'Pause',
  listen: 'Anhören',
  tapToListen: 'Zum Anhören tippen',
  noVoice: 'Für dieses Wort gibt es hier keine Stimme.',
  mute: 'Ton aus',
  inARow: '{count} in Folge!',
  errorPart: 'Ein Teil des Spiels lässt sich nicht laden. Prüfe die Verbindung.',
  errorHan:
    'Chinesische Zeichen (Kanji) wie in „{subject}“ lassen sich nicht raten. Nimm die Lesung als Wort und die Zeichen als Hinweis.',
};
