// Written by `npm run locales`.
import { arcade as ar_arcade } from '../ar/arcade.js';
import { arcade as cs_arcade } from '../cs/arcade.js';
import { arcade as de_arcade } from '../de/arcade.js';
import { arcade as el_arcade } from '../el/arcade.js';
import { arcade as es_arcade } from '../es/arcade.js';
import { arcade as fr_arcade } from '../fr/arcade.js';
import { arcade as he_arcade } from '../he/arcade.js';
import { arcade as it_arcade } from '../it/arcade.js';
import { arcade as nl_arcade } from '../nl/arcade.js';
import { arcade as pl_arcade } from '../pl/arcade.js';
import { arcade as pt_arcade } from '../pt/arcade.js';
import { arcade as ru_arcade } from '../ru/arcade.js';
import { arcade as sv_arcade } from '../sv/arcade.js';
import { arcade as tr_arcade } from '../tr/arcade.js';
import { arcade as uk_arcade } from '../uk/arcade.js';

export const ARCADE_TEXT = {
  ar: { ...ar_arcade },
  cs: { ...cs_arcade },
  de: { ...de_arcade },
  el: { ...el_arcade },
  es: { ...es_arcade },
  fr: { ...fr_arcade },
  he: { ...he_arcade },
  it: { ...it_arcade },
  nl: { ...nl_arcade },
  pl: { ...pl_arcade },
  pt: { ...pt_arcade },
  ru: { ...ru_arcade },
  sv: { ...sv_arcade },
  tr: { ...tr_arcade },
  uk: { ...uk_arcade },
};
