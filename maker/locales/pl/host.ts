import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Polish. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Otwórz pokój',
  raceTeams: 'Drużyny',
  raceTeam: 'Drużyna {number}',
  raceTest: 'Sprawdzian: słowo po słowie, oceny dopiero na końcu',
  raceDictated: 'Ten komputer czyta klasie każde słowo, więc to ty nadajesz tempo.',
  raceLock: 'Zablokuj pokój',
  raceRemove: 'Usuń: {name}',
  raceAdmit: 'Wpuść ponownie: {name}',
  raceNext: 'Następne słowo',
  raceSay: 'Powtórz',
  raceNoVoice: 'Żaden głos nie przeczyta tego słowa. Zasłoń projektor, otwórz to i przeczytaj je samodzielnie.',
  raceEnd: 'Zakończ wyścig',
  raceAgain: 'Nowy wyścig',
  raceNeedsServer: 'Wyścig wymaga serwera. Uruchom to polecenie w kopii projektu i wpisz wyświetlony adres.',
  raceServer: 'Adres serwera wyścigu',
  raceOffline: 'Serwer wyścigu nie odpowiada.',
  raceGone: 'Ten pokój został zamknięty.',
  racePictureLeftOut:
    'Obraz, którego adres zawiera jego słowo, zostanie pominięty, bo uczniowie mogliby je odczytać. Użyj zamiast niego własnego obrazu.',
  raceNoClue: 'Jedno słowo zostałoby bez wskazówki. Dodaj do niego podpowiedź lub inny obraz.',
  raceRefused: 'Serwer odmówił. Może być pełny albo lista jest za duża.',
};
