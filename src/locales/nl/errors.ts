import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'Kan {subject} niet laden. Controleer de naam en de map.',
  errorNetwork: 'Kan {subject} niet bereiken. Controleer de verbinding en of de site toegang geeft (CORS).',
  errorFilePage: 'Een als bestand geopende pagina kan geen lijst laden. Gebruik words="…" of een webserver.',
  errorSource: 'Fout in de woordenbron: {subject}',
  errorSheet: 'Kan de spreadsheet niet openen. Deel die met ‘Iedereen met de link’.',
  errorUnreadable: 'Het bestand ({subject}) is onleesbaar als lijst. Sla het op als tekst of CSV.',
  errorEmpty: 'De lijst heeft geen woorden. Typ één woord per regel.',
  errorEncoding: 'Onleesbare woorden vallen weg. Sla de lijst op als UTF-8 of gebruik encoding="…".',
  errorTooLarge: 'De lijst is groter dan {subject}. Kort die in.',
  errorNoMatch: 'Geen woord past bij {subject}. Wijzig dat of de lijst.',
  errorOption: '{subject} mag niet. Wijzig of verwijder het.',
  errorWord: '‘{subject}’ heeft geen letters om te raden. Wijzig het of gebruik alphabet="…".',
  errorHan: 'De Chinese karakters in ‘{subject}’ zijn niet te raden. Gebruik de uitspraak.',
  errorPicture: 'Dit is een afbeelding. Typ of plak de woorden.',
  errorLocked: 'Het bestand heeft een wachtwoord. Verwijder het of plak de woorden.',
  errorCopyWords: 'Open het bestand ({subject}), kopieer en plak de woorden.',
  errorTooDeep: 'Dit bestand is te diep genest. Gebruik een gewone woordenlijst.',
  errorNoClue: 'Dit woord heeft geen hint of plaatje, dus de ronde kan niet beginnen.',
  errorDamaged: 'Het bestand is beschadigd. Sla het opnieuw op of plak de woorden.',
};
