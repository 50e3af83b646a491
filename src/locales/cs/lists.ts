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
  listCheck: 'Zkontroluj: {subject}',
  listNotKept: 'Seznam je na uložení moc dlouhý. Platí jen pro tuto návštěvu.',
};
