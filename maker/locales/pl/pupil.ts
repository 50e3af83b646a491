import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Polish. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'Wisielec',
  pupilLanguage: 'Język',
  pupilMakeOwn: 'Stwórz własną grę',
  pupilName: 'Twoje imię',
  pupilNameWhy: 'Nauczyciel zobaczy je przy twoim wyniku.',
  pupilNameAgain: 'Jeśli masz tu już zaczętą grę, wpisz to samo imię, aby grać dalej.',
  pupilNameNeeded: 'Wpisz imię, aby zacząć.',
  pupilNameKnown: 'Ktoś już tu grał jako {name}. Czy to ty?',
  pupilNameMine: 'Tak, to ja',
  pupilNameShared: 'Nie, mam tak samo na imię',
  pupilNameInitial: 'Dodaj pierwszą literę swojego nazwiska.',
  pupilStart: 'Start',
  pupilPlayingAs: 'Grasz jako {name}',
  pupilContinueAs: 'Graj dalej jako {name}',
  pupilSomeoneElse: 'Zacznij jako ktoś inny',
  pupilSomeoneElseAsk: 'Zacząć od pierwszego słowa jako ktoś inny?',
  pupilPlaceLost: 'Rozpoczęta gra przepadnie.',
  pupilCancel: 'Anuluj',
  pupilReading: 'Łatwiejsze czytanie',
  pupilLarger: 'Większy tekst',
  pupilSpaced: 'Szersze odstępy',
  pupilEarlyFont: 'Litery do nauki czytania',
  pupilClose: 'Zamknij',
  pupilWriteIt: 'Zakryj i napisz',
  pupilFirstTries: 'Dobrze za pierwszym razem: {won} z {played}',
  pupilReview: 'Słowa do powtórki: {count}',
  pupilBack: 'Wróć do gry',
};
