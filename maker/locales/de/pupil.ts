import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** German. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'Galgenmännchen',
  pupilLanguage: 'Sprache',
  pupilMakeOwn: 'Eigenes Spiel erstellen',
  pupilName: 'Dein Vorname',
  pupilNameWhy: 'Deine Lehrkraft sieht ihn bei deinem Ergebnis.',
  pupilNameAgain: 'Wenn du hier schon gespielt hast, geht es mit demselben Namen weiter.',
  pupilNameNeeded: 'Gib zum Starten deinen Vornamen ein.',
  pupilNameKnown: '{name} hat hier schon gespielt. Bist du das?',
  pupilNameMine: 'Ja, das war ich',
  pupilNameShared: 'Nein, ich heiße nur auch so',
  pupilNameInitial: 'Ergänze den ersten Buchstaben deines Nachnamens.',
  pupilStart: 'Start',
  pupilPlayingAs: 'Du spielst als {name}',
  pupilContinueAs: 'Weiter als {name}',
  pupilSomeoneElse: 'Als jemand anderes starten',
  pupilSomeoneElseAsk: 'Als jemand anderes beim ersten Wort beginnen?',
  pupilPlaceLost: 'Das laufende Spiel geht verloren.',
  pupilCancel: 'Abbrechen',
  pupilReading: 'Leichter lesen',
  pupilLarger: 'Größere Schrift',
  pupilSpaced: 'Mehr Abstand',
  pupilEarlyFont: 'Schrift für Leseanfänger',
  pupilClose: 'Schließen',
  pupilWriteIt: 'Verdecken und schreiben',
  pupilFirstTries: 'Gleich richtig: {won} von {played}',
  pupilReview: 'Wörter zum Wiederholen: {count}',
  pupilBack: 'Zurück zum Spiel',
};
