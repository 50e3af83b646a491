// Written by `npm run locales`.
import { site as ar_site } from '../ar/site.js';
import { site as cs_site } from '../cs/site.js';
import { site as de_site } from '../de/site.js';
import { site as el_site } from '../el/site.js';
import { site as es_site } from '../es/site.js';
import { site as fr_site } from '../fr/site.js';
import { site as he_site } from '../he/site.js';
import { site as hi_site } from '../hi/site.js';
import { site as it_site } from '../it/site.js';
import { site as ja_site } from '../ja/site.js';
import { site as ko_site } from '../ko/site.js';
import { site as nl_site } from '../nl/site.js';
import { site as pl_site } from '../pl/site.js';
import { site as pt_site } from '../pt/site.js';
import { site as ru_site } from '../ru/site.js';
import { site as sv_site } from '../sv/site.js';
import { site as th_site } from '../th/site.js';
import { site as tr_site } from '../tr/site.js';
import { site as uk_site } from '../uk/site.js';

export const SITE_TEXT = {
  ar: { ...ar_site },
  cs: { ...cs_site },
  de: { ...de_site },
  el: { ...el_site },
  es: { ...es_site },
  fr: { ...fr_site },
  he: { ...he_site },
  hi: { ...hi_site },
  it: { ...it_site },
  ja: { ...ja_site },
  ko: { ...ko_site },
  nl: { ...nl_site },
  pl: { ...pl_site },
  pt: { ...pt_site },
  ru: { ...ru_site },
  sv: { ...sv_site },
  th: { ...th_site },
  tr: { ...tr_site },
  uk: { ...uk_site },
};
