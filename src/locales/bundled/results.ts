// Written by `npm run locales`.
import { results as ar_results } from '../ar/results.js';
import { results as cs_results } from '../cs/results.js';
import { results as de_results } from '../de/results.js';
import { results as el_results } from '../el/results.js';
import { results as es_results } from '../es/results.js';
import { results as fr_results } from '../fr/results.js';
import { results as he_results } from '../he/results.js';
import { results as hi_results } from '../hi/results.js';
import { results as it_results } from '../it/results.js';
import { results as ja_results } from '../ja/results.js';
import { results as ko_results } from '../ko/results.js';
import { results as nl_results } from '../nl/results.js';
import { results as pl_results } from '../pl/results.js';
import { results as pt_results } from '../pt/results.js';
import { results as ru_results } from '../ru/results.js';
import { results as sv_results } from '../sv/results.js';
import { results as th_results } from '../th/results.js';
import { results as tr_results } from '../tr/results.js';
import { results as uk_results } from '../uk/results.js';

export const RESULTS_TEXT = {
  ar: { ...ar_results },
  cs: { ...cs_results },
  de: { ...de_results },
  el: { ...el_results },
  es: { ...es_results },
  fr: { ...fr_results },
  he: { ...he_results },
  hi: { ...hi_results },
  it: { ...it_results },
  ja: { ...ja_results },
  ko: { ...ko_results },
  nl: { ...nl_results },
  pl: { ...pl_results },
  pt: { ...pt_results },
  ru: { ...ru_results },
  sv: { ...sv_results },
  th: { ...th_results },
  tr: { ...tr_results },
  uk: { ...uk_results },
};
