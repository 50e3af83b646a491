import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Odgadnij słowo: wybieraj lub wpisuj po jednej literze albo wpisz całe słowo. Każdy błąd kosztuje życie.',
  rulesGuesses: 'Tu liczy się każda próba, dobra czy zła.',
  pageKeys: 'Pisanie na całej stronie',
  lives: 'Życia',
  wordLength: 'Długość słowa',
  category: 'Kategoria',
  difficulty: 'Poziom',
  easy: 'Łatwy',
  medium: 'Średni',
  hard: 'Trudny',
  language: 'Język',
  any: 'Dowolnie',
  ownList: 'Wklej swoje słowa lub upuść tu plik',
  useList: 'Użyj tych słów',
  chooseFile: 'Wybierz plik',
  resetList: 'Oryginalne słowa',
  leaveQuestion: 'Wyjść teraz? Ta runda przepadnie.',
  leave: 'Wyjdź',
  leaveSeries: 'Wyjść teraz? Dotychczasowy postęp przepadnie.',
  timeLimit: 'Limit czasu',
};
