import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'Kan inte ladda {subject}. Kolla namn och mapp.',
  errorNetwork: 'Kan inte nå {subject}. Kolla anslutningen och att sidan tillåter åtkomst (CORS).',
  errorFilePage: 'En sida som öppnas som fil kan inte ladda listor. Använd words="…" eller en webbserver.',
  errorSource: 'Fel i ordkällan: {subject}',
  errorSheet: 'Kan inte öppna arket. Dela det med ”Alla med länken”.',
  errorUnreadable: 'Filen ({subject}) kan inte läsas som lista. Spara den som text eller CSV.',
  errorEmpty: 'Listan har inga ord. Skriv ett ord per rad.',
  errorEncoding: 'Oläsliga ord hoppas över. Spara listan som UTF-8 eller använd encoding="…".',
  errorTooLarge: 'Listan är större än {subject}. Använd en mindre.',
  errorNoMatch: 'Inga ord passar {subject}. Ändra det eller listan.',
  errorOption: '{subject} tillåts inte. Ändra eller ta bort det.',
  errorWord: '”{subject}” har inga bokstäver att gissa. Ändra det eller använd alphabet="…".',
  errorHan: 'Kinesiska tecken som ”{subject}” går inte att gissa. Skriv uttalet.',
  errorPicture: 'Det är en bild. Skriv eller klistra in orden.',
  errorLocked: 'Filen har ett lösenord. Ta bort det eller klistra in orden.',
  errorCopyWords: 'Öppna filen ({subject}), kopiera och klistra in orden.',
  errorTooDeep: 'Filen har för många nivåer. Använd en enkel ordlista.',
  errorNoClue: 'Ordet har ingen ledtråd eller bild, så omgången kan inte börja.',
  errorDamaged: 'Filen är skadad. Spara den igen eller klistra in orden.',
};
