import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Swedish. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'Koden på tavlan',
  racerJoin: 'Gå med',
  racerConnecting: 'Ansluter …',
  racerJoined: 'Du är med, {name}!',
  racerWait: 'Vänta på din lärare.',
  racerTeam: 'Lag {number}',
  racerListen: 'Lyssna på din lärare.',
  racerAnswered: 'Ditt svar har kommit fram.',
  racerOver: 'Tävlingen är slut.',
  racerTally: 'Rätt: {won} av {played}',
  racerRight: 'Rätt',
  racerWrong: 'Fel',
  racerOffline: 'Du är offline. Ansluter igen …',
  racerReplaced: 'Du spelar nu i en annan flik eller på en annan enhet.',
  racerPlayHere: 'Spela här',
  racerRemoved: 'Din lärare har tagit bort dig från tävlingen.',
  racerAsk: 'Jag är {name}: be läraren släppa in mig igen',
  racerAsking: 'Väntar på att din lärare ska släppa in dig …',
  racerNoRoom: 'Ingen tävling har den koden. Kontrollera den och försök igen.',
  racerLocked: 'Tävlingen tar inte emot fler spelare.',
  racerNameTaken: 'Namnet är upptaget. Om det inte är du, lägg till en bokstav ur ditt efternamn.',
  racerBadToken: 'Skriv ditt namn igen för att fortsätta.',
  racerRefused: 'Du blev inte insläppt. Fråga din lärare.',
  racerFull: 'Tävlingen är full. Säg till din lärare.',
  racerTooFast: 'För många försök. Vänta en stund och försök igen.',
  racerInvalid: 'Det gick inte. Kontrollera vad du skrev.',
  racerUnreachable: 'Tävlingen går inte att nå. Kontrollera din anslutning.',
};
