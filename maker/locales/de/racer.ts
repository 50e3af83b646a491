import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** German. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'Der Code an der Tafel',
  racerJoin: 'Mitmachen',
  racerConnecting: 'Verbinden …',
  racerJoined: 'Du bist dabei, {name}!',
  racerWait: 'Warte auf deine Lehrkraft.',
  racerTeam: 'Team {number}',
  racerListen: 'Hör deiner Lehrkraft zu.',
  racerAnswered: 'Deine Antwort ist angekommen.',
  racerOver: 'Das Rennen ist vorbei.',
  racerTally: 'Richtig: {won} von {played}',
  racerRight: 'Richtig',
  racerWrong: 'Falsch',
  racerOffline: 'Du bist offline. Neue Verbindung wird aufgebaut …',
  racerReplaced: 'Du spielst jetzt in einem anderen Tab oder auf einem anderen Gerät.',
  racerPlayHere: 'Hier spielen',
  racerRemoved: 'Deine Lehrkraft hat dich aus dem Rennen genommen.',
  racerAsk: 'Ich bin {name}: Lehrkraft bitten, mich wieder hereinzulassen',
  racerAsking: 'Warte, bis deine Lehrkraft dich hereinlässt …',
  racerNoRoom: 'Kein Rennen hat diesen Code. Prüfe ihn und versuche es noch einmal.',
  racerLocked: 'Dieses Rennen nimmt niemanden mehr auf.',
  racerNameTaken: 'Der Name ist vergeben. Wenn du das nicht bist, ergänze einen Buchstaben deines Nachnamens.',
  racerBadToken: 'Gib deinen Namen noch einmal ein, um weiterzumachen.',
  racerRefused: 'Du wurdest nicht hereingelassen. Frag deine Lehrkraft.',
  racerFull: 'Das Rennen ist voll. Sag es deiner Lehrkraft.',
  racerTooFast: 'Zu viele Versuche. Warte kurz und versuche es noch einmal.',
  racerInvalid: 'Das hat nicht geklappt. Prüfe deine Eingabe.',
  racerUnreachable: 'Das Rennen ist nicht erreichbar. Prüfe deine Verbindung.',
};
