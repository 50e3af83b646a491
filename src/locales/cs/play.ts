import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Czech. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Hrát dál',
  oldBrowser: 'Tento prohlížeč je pro hru příliš starý. Aktualizuj ho, nebo použij jiný.',
  clickToType: 'Chceš-li psát, klikni na hru.',
  imageClue: 'Obrázková nápověda',
  reveal: 'Odkrýt písmeno ({count})',
  lastLetter: 'Poslední písmeno je na tobě.',
  timeUp: 'Čas vypršel!',
  timeLeft: 'Zbývá: {time}',
  paused: 'Pozastaveno',
  listen: 'Poslechnout',
  tapToListen: 'Klepni a poslouchej',
  noVoice: 'Pro toto slovo tu není hlas.',
  mute: 'Ztlumit',
  inARow: '{count} v řadě!',
  write: 'Napiš slovo.',
  youWrote: 'Tvoje odpověď:',
  missedWords: 'Neuhodnutá slova',
  errorPart: 'Část hry se nepodařilo načíst. Zkontroluj připojení.',
};
