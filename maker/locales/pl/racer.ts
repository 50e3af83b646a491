import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Polish. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'Kod z tablicy',
  racerJoin: 'Dołącz',
  racerConnecting: 'Łączenie…',
  racerJoined: 'Jesteś w grze, {name}!',
  racerWait: 'Poczekaj na nauczyciela.',
  racerTeam: 'Drużyna {number}',
  racerListen: 'Słuchaj nauczyciela.',
  racerAnswered: 'Twoja odpowiedź dotarła.',
  racerOver: 'Wyścig się skończył.',
  racerTally: 'Dobrze: {won} z {played}',
  racerRight: 'Dobrze',
  racerWrong: 'Źle',
  racerOffline: 'Brak połączenia. Łączenie ponownie…',
  racerReplaced: 'Grasz teraz w innej karcie lub na innym urządzeniu.',
  racerPlayHere: 'Graj tutaj',
  racerRemoved: 'Nauczyciel usunął cię z wyścigu.',
  racerAsk: 'To ja, {name}: poproś nauczyciela o ponowne wpuszczenie',
  racerAsking: 'Poczekaj, aż nauczyciel cię wpuści…',
  racerNoRoom: 'Nie ma wyścigu z tym kodem. Sprawdź go i spróbuj ponownie.',
  racerLocked: 'Ten wyścig nie przyjmuje nowych graczy.',
  racerNameTaken: 'To imię jest zajęte. Jeśli to nie ty, dodaj literę nazwiska.',
  racerBadToken: 'Podaj imię jeszcze raz, aby grać dalej.',
  racerRefused: 'Nie wpuszczono cię. Zapytaj nauczyciela.',
  racerFull: 'Brak wolnych miejsc. Powiedz nauczycielowi.',
  racerTooFast: 'Za dużo prób. Poczekaj chwilę i spróbuj ponownie.',
  racerInvalid: 'Nie udało się. Sprawdź wpisany tekst.',
  racerUnreachable: 'Nie można połączyć się z wyścigiem. Sprawdź połączenie.',
};
