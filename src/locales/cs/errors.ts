import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'Nelze načíst {subject}. Zkontroluj název a složku.',
  errorNetwork: 'Nelze se připojit k {subject}. Zkontroluj připojení a oprávnění webu (CORS).',
  errorFilePage: 'Stránka otevřená ze souboru nenačte seznam. Použij words="…" nebo webový server.',
  errorSource: 'Chyba zdroje slov: {subject}',
  errorSheet: 'Nelze otevřít tabulku. Sdílej ji jako „Všichni, kdo mají odkaz“.',
  errorUnreadable: 'Soubor ({subject}) nelze načíst jako seznam. Ulož ho jako text nebo CSV.',
  errorEmpty: 'Seznam nemá slova. Napiš jedno na každý řádek.',
  errorEncoding: 'Nečitelná slova se vynechají. Ulož seznam jako UTF-8 nebo použij encoding="…".',
  errorTooLarge: 'Seznam je větší než {subject}. Použij menší.',
  errorNoMatch: 'Žádné slovo neodpovídá {subject}. Změň to nebo seznam.',
  errorOption: '{subject} nelze použít. Změň to nebo smaž.',
  errorWord: '„{subject}“ nemá písmena k hádání. Změň to nebo použij alphabet="…".',
  errorHan: 'Čínské znaky v „{subject}“ nelze hádat. Napiš jejich čtení.',
  errorPicture: 'To je obrázek. Napiš nebo vlož slova.',
  errorLocked: 'Soubor má heslo. Odstraň ho, nebo vlož slova.',
  errorCopyWords: 'Otevři soubor ({subject}), zkopíruj a vlož slova.',
  errorTooDeep: 'Soubor má příliš mnoho vnořených úrovní. Použij prostý seznam.',
  errorNoClue: 'Toto slovo nemá nápovědu ani obrázek, takže kolo nemůže začít.',
  errorDamaged: 'Soubor je poškozený. Ulož ho znovu, nebo vlož slova.',
};
