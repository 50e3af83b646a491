import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'Nie można wczytać {subject}. Sprawdź nazwę i folder.',
  errorNetwork: 'Brak dostępu do {subject}. Sprawdź połączenie i uprawnienia strony (CORS).',
  errorFilePage: 'Strona otwarta z pliku nie wczyta listy. Użyj words="…" lub serwera WWW.',
  errorSource: 'Błąd źródła słów: {subject}',
  errorSheet: 'Nie można otworzyć arkusza. Udostępnij go jako „Każda osoba mająca link”.',
  errorUnreadable: 'Nie można wczytać pliku ({subject}) jako listy. Zapisz go jako tekst lub CSV.',
  errorEmpty: 'Lista nie ma słów. Wpisz po jednym w wierszu.',
  errorEncoding: 'Pominięto nieczytelne słowa. Zapisz listę jako UTF-8 lub użyj encoding="…".',
  errorTooLarge: 'Lista przekracza {subject}. Użyj mniejszej.',
  errorNoMatch: 'Żadne słowo nie pasuje do {subject}. Zmień to lub listę.',
  errorOption: '{subject} nie jest dozwolone. Zmień to lub usuń.',
  errorWord: '„{subject}” nie ma liter do odgadnięcia. Zmień to lub użyj alphabet="…".',
  errorHan: 'Znaków chińskich w „{subject}” nie można odgadnąć. Wpisz ich wymowę.',
  errorPicture: 'To jest obraz. Wpisz lub wklej słowa.',
  errorLocked: 'Plik ma hasło. Usuń je lub wklej słowa.',
  errorCopyWords: 'Otwórz plik ({subject}), skopiuj i wklej słowa.',
  errorTooDeep: 'Plik ma za dużo poziomów zagnieżdżenia. Użyj prostej listy.',
  errorNoClue: 'To słowo nie ma podpowiedzi ani obrazka, więc runda nie może się zacząć.',
  errorDamaged: 'Plik jest uszkodzony. Zapisz go ponownie lub wklej słowa.',
};
