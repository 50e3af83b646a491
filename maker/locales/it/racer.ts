import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Italian. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'Il codice sulla lavagna',
  racerJoin: 'Entra',
  racerConnecting: 'Connessione…',
  racerJoined: 'Ci sei, {name}!',
  racerWait: 'Aspetta l’insegnante.',
  racerTeam: 'Squadra {number}',
  racerListen: 'Ascolta l’insegnante.',
  racerAnswered: 'La tua risposta è arrivata.',
  racerOver: 'La gara è finita.',
  racerTally: 'Giuste: {won} su {played}',
  racerRight: 'Giusto',
  racerWrong: 'Sbagliato',
  racerOffline: 'Sei offline. Riconnessione…',
  racerReplaced: 'Ora giochi in un’altra scheda o su un altro dispositivo.',
  racerPlayHere: 'Gioca qui',
  racerRemoved: 'L’insegnante ha tolto il tuo nome dalla gara.',
  racerAsk: 'Sono {name}: chiedi all’insegnante di farmi rientrare',
  racerAsking: 'Aspetta che l’insegnante ti faccia entrare…',
  racerNoRoom: 'Nessuna gara ha questo codice. Controllalo e riprova.',
  racerLocked: 'Questa gara non accetta altri giocatori.',
  racerNameTaken: 'Questo nome è già preso. Se non sei tu, aggiungi una lettera del cognome.',
  racerBadToken: 'Scrivi di nuovo il tuo nome per continuare.',
  racerRefused: 'La richiesta è stata rifiutata. Chiedi all’insegnante.',
  racerFull: 'La gara è al completo. Dillo all’insegnante.',
  racerTooFast: 'Troppi tentativi. Aspetta un momento e riprova.',
  racerInvalid: 'Non ha funzionato. Controlla che cosa hai scritto.',
  racerUnreachable: 'La gara non è raggiungibile. Controlla la connessione.',
};
