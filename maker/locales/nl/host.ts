import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Dutch. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Kamer openen',
  raceTeams: 'Teams',
  raceTeam: 'Team {number}',
  raceTest: 'Toets: woord voor woord, uitslag pas aan het eind',
  raceDictated: 'Deze computer zegt elk woord tegen de klas, dus jij bepaalt het tempo.',
  raceLock: 'Kamer op slot',
  raceRemove: '{name} verwijderen',
  raceAdmit: '{name} weer binnenlaten',
  raceNext: 'Volgend woord',
  raceSay: 'Nog eens zeggen',
  raceNoVoice: 'Geen stem kan dit woord zeggen. Dek de beamer af, open dit en zeg het zelf.',
  raceEnd: 'Race beëindigen',
  raceAgain: 'Nieuwe race',
  raceNeedsServer:
    'Een race heeft een server nodig. Voer deze opdracht uit in een kopie van het project en vul het getoonde adres in.',
  raceServer: 'Adres van de raceserver',
  raceOffline: 'De raceserver antwoordt niet.',
  raceGone: 'Deze kamer is gesloten.',
  racePictureLeftOut:
    'Een afbeelding waarvan het adres het woord bevat, wordt weggelaten, omdat leerlingen het kunnen lezen. Gebruik een eigen afbeelding.',
  raceNoClue: 'Een woord zou geen aanwijzing hebben. Geef het een hint of een andere afbeelding.',
  raceRefused: 'De server weigert dit. Misschien is hij vol, of is de lijst te groot.',
};
