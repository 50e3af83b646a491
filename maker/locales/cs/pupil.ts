import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Czech. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'Šibenice',
  pupilLanguage: 'Jazyk',
  pupilMakeOwn: 'Vytvoř si vlastní hru',
  pupilName: 'Tvoje křestní jméno',
  pupilNameWhy: 'Učitel ho uvidí u tvého výsledku.',
  pupilNameAgain: 'Pokud už tu máš rozehranou hru, napiš stejné jméno a pokračuj.',
  pupilNameNeeded: 'Nejdřív napiš své jméno.',
  pupilNameKnown: 'Pod jménem {name} už tu někdo hrál. Jsi to ty?',
  pupilNameMine: 'Ano, to jsem já',
  pupilNameShared: 'Ne, jen se jmenuji stejně',
  pupilNameInitial: 'Přidej první písmeno svého příjmení.',
  pupilStart: 'Začít',
  pupilPlayingAs: 'Hraješ jako {name}',
  pupilContinueAs: 'Pokračovat jako {name}',
  pupilSomeoneElse: 'Začít jako někdo jiný',
  pupilSomeoneElseAsk: 'Začít od prvního slova jako někdo jiný?',
  pupilPlaceLost: 'Rozehraná hra se ztratí.',
  pupilCancel: 'Zrušit',
  pupilReading: 'Snazší čtení',
  pupilLarger: 'Větší text',
  pupilSpaced: 'Širší mezery',
  pupilEarlyFont: 'Písmo pro začínající čtenáře',
  pupilClose: 'Zavřít',
  pupilWriteIt: 'Zakrýt a napsat',
  pupilFirstTries: 'Správně napoprvé: {won} z {played}',
  pupilReview: 'Slova k opakování: {count}',
  pupilBack: 'Zpět ke hře',
};
