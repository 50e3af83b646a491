import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Italian. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Apri la stanza',
  raceTeams: 'Squadre',
  raceTeam: 'Squadra {number}',
  raceTest: 'Verifica: parola per parola, senza voti fino alla fine',
  raceDictated: 'Questo computer dice ogni parola alla classe, quindi il ritmo lo decidi tu.',
  raceLock: 'Blocca la stanza',
  raceRemove: 'Rimuovi {name}',
  raceAdmit: 'Fai rientrare {name}',
  raceNext: 'Parola successiva',
  raceSay: 'Ripetila',
  raceNoVoice: 'Nessuna voce può dire questa parola. Copri il proiettore, apri qui e dilla tu.',
  raceEnd: 'Termina la gara',
  raceAgain: 'Nuova gara',
  raceNeedsServer:
    'Una gara richiede un server. Esegui questo comando in una copia del progetto e inserisci l’indirizzo che mostra.',
  raceServer: 'Indirizzo del server della gara',
  raceOffline: 'Il server della gara non risponde.',
  raceGone: 'Questa stanza è chiusa.',
  racePictureLeftOut:
    'Un’immagine il cui indirizzo contiene la sua parola viene esclusa, perché gli alunni potrebbero leggerla. Usa una tua immagine al suo posto.',
  raceNoClue: 'Una parola resterebbe senza indizi. Aggiungi un suggerimento o un’altra immagine.',
  raceRefused: 'Il server ha rifiutato. Forse è pieno, o la lista è troppo grande.',
};
