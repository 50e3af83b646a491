// Written by `npm run locales`.
import { library as ar_library } from '../ar/library.js';
import { library as cs_library } from '../cs/library.js';
import { library as de_library } from '../de/library.js';
import { library as el_library } from '../el/library.js';
import { library as es_library } from '../es/library.js';
import { library as fr_library } from '../fr/library.js';
import { library as he_library } from '../he/library.js';
import { library as hi_library } from '../hi/library.js';
import { library as it_library } from '../it/library.js';
import { library as ja_library } from '../ja/library.js';
import { library as ko_library } from '../ko/library.js';
import { library as nl_library } from '../nl/library.js';
import { library as pl_library } from '../pl/library.js';
import { library as pt_library } from '../pt/library.js';
import { library as ru_library } from '../ru/library.js';
import { library as sv_library } from '../sv/library.js';
import { library as th_library } from '../th/library.js';
import { library as tr_library } from '../tr/library.js';
import { library as uk_library } from '../uk/library.js';

export const LIBRARY_TEXT = {
  ar: { ...ar_library },
  cs: { ...cs_library },
  de: { ...de_library },
  el: { ...el_library },
  es: { ...es_library },
  fr: { ...fr_library },
  he: { ...he_library },
  hi: { ...hi_library },
  it: { ...it_library },
  ja: { ...ja_library },
  ko: { ...ko_library },
  nl: { ...nl_library },
  pl: { ...pl_library },
  pt: { ...pt_library },
  ru: { ...ru_library },
  sv: { ...sv_library },
  th: { ...th_library },
  tr: { ...tr_library },
  uk: { ...uk_library },
};
