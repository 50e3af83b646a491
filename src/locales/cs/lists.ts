import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Czech. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Slova: {count}',
  listWord: 'Slovo',
  listImage: 'Obrázek',
  listAudio: 'Zvuk',
  listUnused: 'Nepoužito',
  listSwap: 'Prohodit slovo a nápovědu',
  listCancel: 'Zrušit',
  listGarbled: 'Některá písmena nelze přečíst. Co je správně?',
  listSkip: 'Vynechat tato slova',
  listLine: 'řádek {number}',
  listSkipped: 'Vynecháno: {subject}',
  listSplit: 'Rozděleno: {subject}',
  listHeading: 'Přečteno jako nadpis: {subject}',
  listCheck: 'Zkontroluj: {subject}',
  listNotKept: 'Seznam je na uložení moc dlouhý. Platí jen pro tuto návštěvu.',
  errorPicture: 'To je obrázek. Napiš nebo vlož slova.',
  errorOldOffice: 'Ulož soubor jako .xlsx nebo .docx, nebo vlož slova.',
  errorLocked: 'Soubor má heslo. Odstraň ho, nebo vlož slova.',
  errorCopyWords: 'Otevři soubor ({subject}), zkopíruj a vlož slova.',
  errorDamaged: 'Soubor je poškozený. Ulož ho znovu, nebo vlož slova.',
};
