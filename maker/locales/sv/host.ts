import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Swedish. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Öppna rummet',
  raceTeams: 'Lag',
  raceTeam: 'Lag {number}',
  raceTest: 'Prov: ord för ord, rättning först i slutet',
  raceDictated: 'Den här datorn säger varje ord till klassen, så du bestämmer takten.',
  raceLock: 'Lås rummet',
  raceRemove: 'Ta bort {name}',
  raceAdmit: 'Släpp in {name} igen',
  raceNext: 'Nästa ord',
  raceSay: 'Säg det igen',
  raceNoVoice: 'Ingen röst kan säga ordet. Täck projektorn, öppna det här och säg det själv.',
  raceEnd: 'Avsluta loppet',
  raceAgain: 'Nytt lopp',
  raceNeedsServer: 'Ett lopp behöver en server. Kör kommandot i en kopia av projektet och ange adressen som visas.',
  raceServer: 'Adress till loppets server',
  raceOffline: 'Loppets server svarar inte.',
  raceGone: 'Rummet har stängts.',
  racePictureLeftOut:
    'En bild vars adress innehåller ordet utelämnas, eftersom eleverna kan läsa det. Använd en egen bild i stället.',
  raceNoClue: 'Ett ord skulle sakna ledtråd. Ge det en ledtråd eller en annan bild.',
  raceRefused: 'Servern nekade. Den kan vara full, eller så är listan för stor.',
};
