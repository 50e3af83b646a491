// Written by `npm run locales`.
import { pupil as ar_pupil } from '../ar/pupil.js';
import { pupil as cs_pupil } from '../cs/pupil.js';
import { pupil as de_pupil } from '../de/pupil.js';
import { pupil as el_pupil } from '../el/pupil.js';
import { pupil as es_pupil } from '../es/pupil.js';
import { pupil as fr_pupil } from '../fr/pupil.js';
import { pupil as he_pupil } from '../he/pupil.js';
import { pupil as hi_pupil } from '../hi/pupil.js';
import { pupil as it_pupil } from '../it/pupil.js';
import { pupil as ja_pupil } from '../ja/pupil.js';
import { pupil as ko_pupil } from '../ko/pupil.js';
import { pupil as nl_pupil } from '../nl/pupil.js';
import { pupil as pl_pupil } from '../pl/pupil.js';
import { pupil as pt_pupil } from '../pt/pupil.js';
import { pupil as ru_pupil } from '../ru/pupil.js';
import { pupil as sv_pupil } from '../sv/pupil.js';
import { pupil as th_pupil } from '../th/pupil.js';
import { pupil as tr_pupil } from '../tr/pupil.js';
import { pupil as uk_pupil } from '../uk/pupil.js';

export const PUPIL_TEXT = {
  ar: { ...ar_pupil },
  cs: { ...cs_pupil },
  de: { ...de_pupil },
  el: { ...el_pupil },
  es: { ...es_pupil },
  fr: { ...fr_pupil },
  he: { ...he_pupil },
  hi: { ...hi_pupil },
  it: { ...it_pupil },
  ja: { ...ja_pupil },
  ko: { ...ko_pupil },
  nl: { ...nl_pupil },
  pl: { ...pl_pupil },
  pt: { ...pt_pupil },
  ru: { ...ru_pupil },
  sv: { ...sv_pupil },
  th: { ...th_pupil },
  tr: { ...tr_pupil },
  uk: { ...uk_pupil },
};
