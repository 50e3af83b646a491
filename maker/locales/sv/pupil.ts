import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Swedish. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'Hänga gubbe',
  pupilLanguage: 'Språk',
  pupilMakeOwn: 'Gör ett eget spel',
  pupilName: 'Ditt förnamn',
  pupilNameWhy: 'Din lärare ser det med ditt resultat.',
  pupilNameAgain: 'Om du har spelat här förut, skriv samma namn för att fortsätta.',
  pupilNameNeeded: 'Skriv ditt förnamn för att starta.',
  pupilNameKnown: '{name} har spelat här förut. Är det du?',
  pupilNameMine: 'Ja, det var jag',
  pupilNameShared: 'Nej, jag heter likadant',
  pupilNameInitial: 'Lägg till första bokstaven i ditt efternamn.',
  pupilStart: 'Starta',
  pupilPlayingAs: 'Du spelar som {name}',
  pupilContinueAs: 'Fortsätt som {name}',
  pupilSomeoneElse: 'Starta som någon annan',
  pupilSomeoneElseAsk: 'Börja från första ordet som någon annan?',
  pupilPlaceLost: 'Det pågående spelet försvinner.',
  pupilCancel: 'Avbryt',
  pupilReading: 'Lättare att läsa',
  pupilLarger: 'Större text',
  pupilSpaced: 'Större mellanrum',
  pupilEarlyFont: 'Bokstäver för nya läsare',
  pupilClose: 'Stäng',
  pupilWriteIt: 'Dölj och skriv',
  pupilFirstTries: 'Rätt på första försöket: {won} av {played}',
  pupilReview: 'Ord att repetera: {count}',
  pupilBack: 'Tillbaka till spelet',
};
