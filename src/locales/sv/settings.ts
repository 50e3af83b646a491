import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Gissa ordet: välj eller skriv en bokstav i taget, eller gissa hela ordet. Varje fel kostar ett liv.',
  rulesGuesses: 'Här räknas varje försök, rätt eller fel.',
  pageKeys: 'Skriv var som helst på sidan',
  lives: 'Liv',
  wordLength: 'Ordlängd',
  category: 'Kategori',
  difficulty: 'Nivå',
  easy: 'Lätt',
  medium: 'Medel',
  hard: 'Svår',
  language: 'Språk',
  any: 'Alla',
  ownList: 'Klistra in egna ord eller släpp en fil här',
  useList: 'Använd dessa ord',
  chooseFile: 'Välj en fil',
  resetList: 'Originalord',
  leaveQuestion: 'Avsluta nu? Den här rundan går förlorad.',
  leave: 'Avsluta',
  leaveSeries: 'Avsluta nu? Dina framsteg går förlorade.',
  timeLimit: 'Tidsgräns',
};
