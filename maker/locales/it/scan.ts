import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Italian. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Scansiona consegne',
  scanStop: 'Ferma la scansione',
  scanHelp: 'Mostra alla fotocamera il codice QR di ogni alunno. Nessuna immagine viene salvata o inviata.',
  scanAdded: 'Consegna aggiunta: {name}',
  scanRepeated: 'Già presente: {name}',
  scanElsewhere: 'Salvata, ma per un altro compito: {name}',
  scanNotKept: 'Non salvata: {name}. Allontana il codice e mostralo di nuovo.',
  scanNotHandIn: 'Questo codice QR non è una consegna.',
  scanNoCamera: 'Nessuna fotocamera trovata. Collegane una o incolla le consegne.',
  scanDenied: 'La fotocamera è bloccata. Consentila nelle impostazioni del browser per questo sito e riprova.',
  scanInsecure: 'La fotocamera funziona solo a un indirizzo https. Incolla invece le consegne.',
  scanCameraFailed: 'La fotocamera non risponde. Chiudi le altre app che la usano e riprova.',
  scanNotLoaded: 'Impossibile caricare lo scanner. Controlla la connessione e ricarica la pagina.',
};
