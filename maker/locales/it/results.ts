import type { results as english } from '../en/results.js';
import type { Translation } from '../message.js';

/** Italian. Model-written. */
export const results: Translation<typeof english> = {
  resultsTitle: 'Risultati del compito',
  resultsPaste: 'Incolla i messaggi degli alunni',
  resultsPasteHelp: 'Incolla un link o un’intera chat. Si conservano solo le consegne.',
  resultsAdd: 'Aggiungi consegne',
  resultsNew: { one: '{count} nuova consegna.', other: '{count} nuove consegne.' },
  resultsRepeated: { one: '{count} consegna era già qui.', other: '{count} consegne erano già qui.' },
  resultsElsewhere: {
    one: '{count} consegna è di un altro tuo gioco ed è conservata lì.',
    other: '{count} consegne sono di altri tuoi giochi e sono conservate lì.',
  },
  resultsUnknownGame: {
    one: '{count} consegna è di un gioco che non è in questo browser. Apri il suo link nell’editor per vederla.',
    other: '{count} consegne sono di giochi che non sono in questo browser. Apri i loro link nell’editor per vederle.',
  },
  resultsCutOff: {
    one: '{count} consegna è troncata. Chiedi di nuovo il link intero.',
    other: '{count} consegne sono troncate. Chiedi di nuovo i link interi.',
  },
  resultsNoneFound: 'Questo testo non contiene consegne. Una consegna è il link che l’alunno riceve alla fine del compito.',
  resultsNotKept: 'Il browser non è riuscito a salvare. Riprova.',
  resultsEmpty: 'Ancora nessuna consegna',
  resultsStepSet: 'Assegna questo gioco come compito.',
  resultsStepShare: 'Dai agli alunni il link del gioco.',
  resultsStepPlay: 'Ogni alunno gioca e ti invia un breve link.',
  resultsStepPaste: 'Apri quei link o incolla qui i messaggi.',
  resultsCount: { one: '{count} consegna', other: '{count} consegne' },
  resultsPupil: 'Alunno',
  resultsScore: 'Punteggio',
  resultsTime: 'Consegnato',
  resultsAttemptHeading: 'Tentativo',
  resultsOutOf: 'Parole giocate',
  resultsSolved: 'Indovinate',
  resultsMissed: 'Sbagliate',
  resultsNotPlayed: 'Non giocate',
  resultsMisses: { one: '{count} errore', other: '{count} errori' },
  resultsLegend: 'Il numero piccolo indica gli errori.',
  resultsSameName: '{number} di {total} con questo nome',
  resultsSameNameHelp:
    'Un nome ripetuto è un secondo tentativo, o due alunni con lo stesso nome. Contano entrambi finché non ne rimuovi uno.',
  resultsOldWords: 'I punteggi includono parole che hai poi tolto dal gioco.',
  resultsRemove: 'Rimuovi la consegna di {name}',
  resultsRemoved: 'Consegna di {name} rimossa.',
  resultsUndo: 'Annulla',
  resultsMostMissed: 'Parole più sbagliate',
  resultsMissedBy: 'sbagliata da {missed} su {total}',
  resultsNoneMissed: 'Nessuno ha sbagliato una parola.',
  resultsPractise: 'Crea un gioco con le parole sbagliate',
  resultsPractiseTitle: '{title}: parole da ripassare',
  resultsPractiseUntitled: 'Parole da ripassare',
  resultsCsv: 'Scarica per un foglio di calcolo (CSV)',
  resultsForgery:
    'Un alunno che sa programmare potrebbe falsificare una consegna. Usa questi risultati per esercizio, non per le verifiche.',
  resultsSheet: 'Il tuo foglio di classe',
  resultsSheetHelp:
    'Le consegne arrivano da sole nella scheda «Homework» del foglio. Questa pagina mostra solo quelle che apri o incolli.',
  resultsSheetCheck: 'Controlla il mio foglio',
  resultsSheetChecking: 'Contatto il foglio…',
  resultsSheetSlow: 'Il foglio tarda a rispondere. Ancora in attesa…',
  resultsSheetReady: 'Il foglio è pronto per i compiti.',
  resultsSheetWrongCode:
    'Il codice della classe è errato. Quello nella scheda «Settings» del foglio e quello del gioco devono coincidere. Se modifichi il gioco, condividi il nuovo link.',
  resultsSheetNotSetUp:
    'Il foglio non è configurato. Esegui «setup» nel suo editor Apps Script. Se la scheda «Homework» ha altre colonne, rinominala.',
  resultsSheetUnavailable:
    'Il foglio non ha risposto. Controlla la connessione, che l’indirizzo finisca con /exec e che chiunque abbia accesso all’app web.',
  resultsSheetOld:
    'Lo script del foglio va aggiornato per i compiti. Fino ad allora le consegne restano sui dispositivi degli alunni e partono quando riaprono il gioco.',
  resultsSheetStepCode: 'Nel foglio scegli Estensioni > Apps Script. Sostituisci il codice con il nuovo script e salva.',
  resultsSheetStepDeploy:
    'Scegli Esegui il deployment > Gestisci deployment, modifica il tuo, scegli Nuova versione e premi Esegui il deployment.',
  resultsSheetScript: 'Scarica il nuovo script',
};
