import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'Impossibile caricare {subject}. Controlla nome e cartella.',
  errorNetwork: 'Impossibile raggiungere {subject}. Controlla connessione e permessi del sito (CORS).',
  errorFilePage: 'Una pagina aperta come file non può caricare liste. Usa words="…" o un server web.',
  errorSource: 'Errore nella fonte delle parole: {subject}',
  errorSheet: 'Impossibile aprire il foglio. Condividilo con «Chiunque abbia il link».',
  errorUnreadable: 'Il file ({subject}) non è leggibile come lista. Salvalo come testo o CSV.',
  errorEmpty: 'La lista non ha parole. Scrivi una parola per riga.',
  errorEncoding: 'Le parole illeggibili sono ignorate. Salva la lista come UTF-8 o usa encoding="…".',
  errorTooLarge: 'La lista supera {subject}. Accorciala.',
  errorNoMatch: 'Nessuna parola corrisponde a {subject}. Cambia questo o la lista.',
  errorOption: '{subject} non è permesso. Correggilo o toglilo.',
  errorWord: '«{subject}» non ha lettere da indovinare. Cambia la parola o usa alphabet="…".',
  errorHan: 'I caratteri cinesi di «{subject}» non si possono indovinare. Scrivi la lettura.',
  errorPicture: 'È un’immagine. Scrivi o incolla le parole.',
  errorLocked: 'Il file ha una password. Toglila o incolla le parole.',
  errorCopyWords: 'Apri il file ({subject}), copia e incolla le parole.',
  errorTooDeep: 'Il file ha troppi livelli annidati. Usa una lista semplice.',
  errorNoClue: 'Questa parola non ha indizio né immagine, quindi il turno non può iniziare.',
  errorDamaged: 'Il file è danneggiato. Salvalo di nuovo o incolla le parole.',
};
