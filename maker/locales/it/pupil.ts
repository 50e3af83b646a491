import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Italian. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'L’impiccato',
  pupilLanguage: 'Lingua',
  pupilMakeOwn: 'Crea il tuo gioco',
  pupilName: 'Il tuo nome',
  pupilNameWhy: 'L’insegnante lo vedrà con il tuo risultato.',
  pupilNameAgain: 'Se hai già giocato qui, usa lo stesso nome per continuare.',
  pupilNameNeeded: 'Scrivi il tuo nome per iniziare.',
  pupilNameKnown: '{name} ha già giocato qui. Sei tu?',
  pupilNameMine: 'Sì, sono io',
  pupilNameShared: 'No, ho lo stesso nome',
  pupilNameInitial: 'Aggiungi la prima lettera del tuo cognome.',
  pupilStart: 'Inizia',
  pupilPlayingAs: 'Giochi come {name}',
  pupilContinueAs: 'Continua come {name}',
  pupilSomeoneElse: 'Inizia con un altro nome',
  pupilSomeoneElseAsk: 'Ricominciare dalla prima parola con un altro nome?',
  pupilPlaceLost: 'La partita in corso andrà persa.',
  pupilCancel: 'Annulla',
  pupilReading: 'Lettura più facile',
  pupilLarger: 'Testo più grande',
  pupilSpaced: 'Più spazio',
  pupilEarlyFont: 'Lettere per primi lettori',
  pupilClose: 'Chiudi',
  pupilWriteIt: 'Coprila e scrivila',
  pupilFirstTries: 'Giuste al primo colpo: {won} su {played}',
  pupilReview: 'Parole da ripassare: {count}',
  pupilBack: 'Torna al gioco',
};
