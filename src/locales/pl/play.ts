import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Polish. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Graj dalej',
  oldBrowser: 'Ta przeglądarka jest za stara dla tej gry. Zaktualizuj ją lub użyj innej.',
  clickToType: 'Kliknij grę, aby pisać.',
  imageClue: 'Podpowiedź obrazkowa',
  reveal: 'Odkryj literę ({count})',
  lastLetter: 'Ostatnią literę znajdź samodzielnie.',
  timeUp: 'Koniec czasu!',
  timeLeft: 'Pozostało: {time}',
  paused: 'Pauza',
  listen: 'Posłuchaj',
  tapToListen: 'Dotknij, aby posłuchać',
  noVoice: 'Brak tu głosu dla tego słowa.',
  mute: 'Wycisz',
  inARow: '{count} z rzędu!',
  write: 'Napisz słowo.',
  youWrote: 'Twoja odpowiedź:',
  missedWords: 'Nieodgadnięte słowa',
  errorPart: 'Nie udało się wczytać części gry. Sprawdź połączenie.',
};
